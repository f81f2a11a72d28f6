import type { Size } from 'blitfx';
import { Crt, type Pixels } from 'blitfx';
import { titleScreen } from '../art/backdrops.js';
import { RIPPLE_SECONDS } from '../art/landscape.js';
import { css, paint, toCanvas } from '../art/paint.js';
import type { ScenePainter } from '../painters/painter.js';
import { type Clip, fitted, indexAt, loopFor, scaledSize, scaleInto } from '../pictures/clip.js';
import { SAFE_FLICKER } from '../settings/flashing.js';
import type { Backdrop } from '../settings/link.js';
import type { Demo, Draw } from './demo.js';

const POSTER = 1.95;
const LONGEST_SIDE = 1280;
const ROOM = { width: 640, height: 640 };
/** The size of the title screen, and of the screen on which text stands. */
const SCREEN = { width: 320, height: 180 };
const LARGEST_SCREEN = 4096;
const DARK = 0x1a1142;
/**
 * More scanlines than this could not be seen in the preview. Unless `pitch` or `lines` is set, the
 * least pitch within it is used, and spelled out in the code so that every host draws the same
 * lines.
 */
const MOST_LINES = 180;
/** The library fades out scanlines that are fewer pixels apart. */
const CLOSEST_LINES = 2.75;
const MOST_PITCH = 256;

/** Returns a function that puts a picture in the middle of a screen. It keeps its last result. */
function mounter({ width, height }: Size, backdrop: Backdrop): (picture: Pixels) => Pixels {
  let last: [picture: Pixels, mounted: Pixels] | undefined;
  const mount = (picture: Pixels): Pixels =>
    paint(width, height, (pen) => {
      pen.fillStyle = css(typeof backdrop === 'number' ? backdrop : DARK);
      if (backdrop !== 'clear') pen.fillRect(0, 0, width, height);
      pen.drawImage(
        toCanvas(picture),
        (width - picture.width) >> 1,
        (height - picture.height) >> 1,
      );
    });
  return (picture) => {
    if (last?.[0] !== picture) last = [picture, mount(picture)];
    return last[1];
  };
}

/** The tube does the enlarging, and is better for a small picture. */
function shrunk(clip: Clip, isText = false): Clip {
  const room = isText ? scaledSize(SCREEN, 0.8) : ROOM;
  return scaleInto(clip, room) < 1 ? fitted(clip, room) : clip;
}

export const crt: Demo = {
  title: 'CRT',
  summary: 'An old screen: drifting colour, scanlines, curved glass, glow and interference.',
  presets: {
    Arcade: {},
    'Old TV': {
      offsetX: [-0.6, 0, 0.6],
      sharpness: 0.2,
      mask: 0.35,
      maskType: 'slot',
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
      curvature: 0,
      vignette: 0.1,
      brightness: 0.4,
      bar: 0,
    },
    Composite: { preset: 'composite' },
    VHS: { preset: 'vhs' },
    'Worn tape': { preset: 'vhs', tapeSpeed: 'ep', snow: 0.6, wobble: 0.6, dropouts: 0.8 },
    Glitch: { preset: 'glitch' },
    Classic: { preset: 'classic', flicker: SAFE_FLICKER },
  },
  slots: [{ label: 'Picture', file: 'picture.png', room: ROOM, fillsScreen: true }],
  featured: ['feed', 'scanlines', 'curvature', 'glow'],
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
  createScene(options, { size: chosen, backdrop, clips: [own], isText }) {
    const clip = own && shrunk(own, isText);
    const art = clip && !isText ? clip : SCREEN;
    const size =
      chosen ?? scaledSize(art, Math.floor(LONGEST_SIDE / Math.max(art.width, art.height)));
    // A very thin output crops the picture, which would otherwise need a screen without end.
    const zoom = Math.max(scaleInto(art, size), Math.max(size.width, size.height) / LARGEST_SCREEN);
    const screen = scaledSize(size, 1 / zoom);
    const mount = mounter(screen, backdrop);
    function pictureAt(seconds: number): Pixels {
      if (clip) return mount(clip.frames[indexAt(clip, seconds)]);
      return chosen ? mount(titleScreen()(seconds)) : titleScreen()(seconds);
    }
    // The library's own pitch follows the size of its target, which differs from host to host.
    const pitch = Math.min(
      MOST_PITCH,
      Math.ceil(Math.max(screen.height / MOST_LINES, CLOSEST_LINES / zoom)),
    );
    const pinned = options.lines || options.pitch ? {} : { pitch };
    function through<Image>(painter: ScenePainter<Image>, tube: Crt): Draw {
      const draw = painter.crt(tube);
      return (seconds) => {
        painter.fill(backdrop === 'clear' ? undefined : 0);
        draw(pictureAt(seconds), seconds);
      };
    }
    return {
      size,
      backdrop,
      zoom,
      pinned,
      workedOut: pinned,
      seconds: loopFor(clip, RIPPLE_SECONDS),
      poster: POSTER,
      inputs: [pictureAt(clip ? 0 : POSTER)],
      after: (painter) => through(painter, new Crt({ ...options, ...pinned })),
      before: (painter) => through(painter, new Crt({ intensity: 0 })),
    };
  },
};
