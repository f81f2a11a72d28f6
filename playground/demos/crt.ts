// The CRT demo. The source picture is centred on a low-resolution "screen" with the output's aspect
// ratio, and the CRT enlarges that screen by `zoom` to fill the output.
import type { Size } from 'blitfx';
import { Crt, type Pixels } from 'blitfx';
import { scaleSize, scaleToFit } from '../../src/bake/fit.js';
import { frameIndexAt, wholeCycles } from '../../src/bake/timing.js';
import { titleScreen } from '../art/backdrops.js';
import { RIPPLE_SECONDS } from '../art/landscape.js';
import { cssColor, rasterize, toCanvas } from '../art/paint.js';
import type { ScenePainter } from '../painters/painter.js';
import { type Clip, durationOf, fitClip } from '../pictures/clip.js';
import { SAFE_FLICKER } from '../settings/flashing.js';
import type { Backdrop } from '../settings/link.js';
import type { Demo, DrawScene } from './demo.js';

const POSTER_TIME = 1.95;
const MAX_AUTO_SIDE = 1280;
const SLOT_BOUNDS = { width: 640, height: 640 };
/** The size of the built-in title screen, and of the screen on which typed text is centred. */
const SCREEN_SIZE = { width: 320, height: 180 };
const MAX_SCREEN_SIDE = 4096;
const SCREEN_COLOR = 0x1a1142;
/**
 * The preview cannot resolve more scanlines than this. Unless the visitor sets `pitch` or `lines`,
 * the demo uses the smallest pitch that stays within this limit. The snippets state that pitch, so
 * that every host draws the same lines.
 */
const MAX_SCANLINES = 180;
/** The library fades out scanlines that are closer together than this, in output pixels. */
const MIN_SCANLINE_SPACING = 2.75;
const MAX_PITCH = 256;
/** The share of the output's height that a `bezel` of 1 takes from the picture. */
const BEZEL_SHARE = 0.15;

/** Returns a function that centres a picture on a screen, and caches its latest result. */
function createCentrer({ width, height }: Size, backdrop: Backdrop): (picture: Pixels) => Pixels {
  let last: [picture: Pixels, centred: Pixels] | undefined;
  const centre = (picture: Pixels): Pixels =>
    rasterize(width, height, (context) => {
      context.fillStyle = cssColor(typeof backdrop === 'number' ? backdrop : SCREEN_COLOR);
      if (backdrop !== 'clear') context.fillRect(0, 0, width, height);
      context.drawImage(
        toCanvas(picture),
        (width - picture.width) >> 1,
        (height - picture.height) >> 1,
      );
    });
  return (picture) => {
    if (last?.[0] !== picture) last = [picture, centre(picture)];
    return last[1];
  };
}

/**
 * Shrinks a clip that is too large, but never enlarges one. The CRT does the enlarging, and looks
 * best with a small source.
 */
function shrinkToFit(clip: Clip, isText = false): Clip {
  const bounds = isText ? scaleSize(SCREEN_SIZE, 0.8) : SLOT_BOUNDS;
  return scaleToFit(clip, bounds) < 1 ? fitClip(clip, bounds) : clip;
}

export const crt: Demo = {
  title: 'CRT',
  summary: 'An old screen: drifting colour, scanlines, curved glass, glow and interference.',
  presets: {
    Arcade: {},
    Cabinet: { bezel: 1 },
    'Old TV': {
      offsetX: [-0.6, 0, 0.6],
      sharpness: 0.2,
      mask: 0.35,
      maskType: 'slot',
      bezel: 1,
      curvature: 0.55,
      vignette: 0.6,
      glow: 0.6,
      glowRadius: 14,
      noise: 0.04,
      bar: 0.18,
    },
    Monitor: {
      offsetX: [0, 0, 0],
      scanlines: 0.9,
      mask: 0.4,
      maskType: 'dot',
      curvature: 0,
      vignette: 0.1,
      brightness: 0.4,
      bar: 0,
    },
    Terminal: { preset: 'terminal' },
    Amber: { preset: 'terminal', phosphor: 'amber', bezel: 1 },
    Composite: { preset: 'composite' },
    VHS: { preset: 'vhs' },
    'Worn tape': { preset: 'vhs', tapeSpeed: 'ep', snow: 0.6, wobble: 0.6, dropouts: 0.8 },
    Glitch: { preset: 'glitch' },
    Classic: { preset: 'classic', flicker: SAFE_FLICKER },
  },
  slots: [{ label: 'Picture', file: 'picture.png', bounds: SLOT_BOUNDS, fillsScreen: true }],
  featured: ['feed', 'scanlines', 'curvature', 'glow', 'bezel', 'power'],
  sliders: {
    seed: [0, 100],
    loop: [1, 12],
    scaleX: [0.95, 1.05],
    scaleY: [0.95, 1.05],
    swayX: [0, 0.03],
    swayY: [0, 0.03],
    period: [0.1, 6],
    offsetX: [-4, 4],
    offsetY: [-4, 4],
    pitch: [1, 12],
    lines: [60, 480],
    glowRadius: [1, 40],
    barPeriod: [0.5, 12],
    tear: [0, 0.3],
    split: [0, 0.1],
    burstInterval: [0.2, 6],
    burstDuration: [0.1, 3],
  },
  createScene(options, { size: chosenSize, backdrop, clips: [visitorClip], isText }) {
    const clip = visitorClip && shrinkToFit(visitorClip, isText);
    const art = clip && !isText ? clip : SCREEN_SIZE;
    const size =
      chosenSize ?? scaleSize(art, Math.floor(MAX_AUTO_SIDE / Math.max(art.width, art.height)));
    // A very narrow output would need a huge screen to contain the whole picture. The lower limit
    // on the zoom caps the screen's size, and crops the picture instead.
    const zoom = Math.max(
      scaleToFit(art, size),
      Math.max(size.width, size.height) / MAX_SCREEN_SIDE,
    );
    const screen = scaleSize(size, 1 / zoom);
    const centre = createCentrer(screen, backdrop);
    function pictureAt(seconds: number): Pixels {
      if (clip) return centre(clip.frames[frameIndexAt(clip.endTimes, seconds)]);
      return chosenSize ? centre(titleScreen()(seconds)) : titleScreen()(seconds);
    }
    const tubeZoom = zoom * (1 - BEZEL_SHARE * Number(options.bezel ?? 0));
    // The library's default pitch depends on the size of its render target, which differs between
    // hosts, so the demo chooses a pitch itself.
    const pitch = Math.min(
      MAX_PITCH,
      Math.ceil(Math.max(screen.height / MAX_SCANLINES, MIN_SCANLINE_SPACING / tubeZoom)),
    );
    const pinnedOptions = options.lines || options.pitch ? {} : { pitch };
    function createDraw<Image>(painter: ScenePainter<Image>, effect: Crt): DrawScene {
      const draw = painter.crt(effect);
      return (seconds) => {
        painter.fill(backdrop === 'clear' ? undefined : 0);
        draw(pictureAt(seconds), seconds);
      };
    }
    return {
      size,
      backdrop,
      zoom,
      pinnedOptions,
      computedOptions: pinnedOptions,
      seconds: wholeCycles(RIPPLE_SECONDS, durationOf(clip)),
      posterTime: POSTER_TIME,
      inputs: [pictureAt(clip ? 0 : POSTER_TIME)],
      after: (painter) => createDraw(painter, new Crt({ ...options, ...pinnedOptions })),
      before: (painter) => createDraw(painter, new Crt({ intensity: 0 })),
    };
  },
};
