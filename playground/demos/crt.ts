// The CRT demo. crt-sources.ts decides what the screen shows, and this file shows it.
import { Crt } from 'blitfx';
import type { ScenePainter } from '../painters/painter.js';
import { SAFE_FLICKER } from '../settings/flashing.js';
import type { Options } from '../settings/options.js';
import { type CrtSource, chooseSource } from './crt-sources.js';
import type { Demo, SceneView } from './demo.js';
import { plainColorOf } from './layout.js';

/**
 * Unless the visitor sets `pitch` or `lines`, the demo uses the smallest pitch that stays within
 * this many scanlines. A picture gets as many as the preview can resolve. A video gets those of a
 * television, because fewer would cost it detail. The snippets state that pitch, so that every host
 * draws the same lines.
 */
const MAX_SCANLINES = { picture: 180, video: 480 };
/** The library fades out scanlines that are closer together than this, in output pixels. */
const MIN_SCANLINE_SPACING = 2.75;
const MAX_PITCH = 256;
/** The share of the output's height that a `bezel` of 1 takes from the picture. */
const BEZEL_SHARE = 0.15;

/**
 * The library's default pitch depends on the size of its render target, which differs between
 * hosts, so the demo chooses a pitch itself.
 */
function choosePitch(
  { firstPicture, footage }: CrtSource,
  zoom: number,
  { bezel = 0 }: Options,
): number {
  const tubeZoom = zoom * (1 - BEZEL_SHARE * Number(bezel));
  const maxLines = MAX_SCANLINES[footage ? 'video' : 'picture'];
  const rows = Math.max(firstPicture.height / maxLines, MIN_SCANLINE_SPACING / tubeZoom);
  return Math.min(MAX_PITCH, Math.ceil(rows));
}

function createView<Image>(
  painter: ScenePainter<Image>,
  source: CrtSource,
  barColor: number | undefined,
  options: Options,
): SceneView {
  const drawScreen = painter.crt(new Crt(options), source.screenSize);
  const { seek, at } = source.open();
  return {
    seek,
    draw(seconds) {
      painter.fill(barColor);
      drawScreen(...at(seconds));
    },
  };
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
  slots: [{ label: 'Picture', file: 'picture.png', fillsScreen: true, movingFile: 'footage' }],
  featured: ['feed', 'phosphor', 'bezel', 'power', 'scanlines', 'curvature'],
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
  createScene(options, setup) {
    const source = chooseSource(setup);
    const { open, firstPicture, isLooped, ...layout } = source;
    const zoom = source.screenSize.width / firstPicture.width;
    const hasSpacing = options.lines || options.pitch;
    const pinnedOptions = {
      ...(!hasSpacing && { pitch: choosePitch(source, zoom, options) }),
      ...(isLooped && { loop: Number(source.seconds.toFixed(4)) }),
    };
    const barColor = plainColorOf(setup.backdrop);
    return {
      ...layout,
      backdrop: setup.backdrop,
      zoom,
      pinnedOptions,
      computedOptions: pinnedOptions,
      inputs: [firstPicture],
      after: (painter) => createView(painter, source, barColor, { ...pinnedOptions, ...options }),
      before: (painter) => createView(painter, source, barColor, { intensity: 0 }),
    };
  },
};
