import type { CrtOptions } from './options.js';

/** Aligns the three channels, because an NTSC feed makes colour fringes of its own. */
const CONVERGED: CrtOptions = { swayX: [0, 0, 0], offsetX: [0, 0, 0] };

/** How each preset differs from the declared defaults, which are `arcade`. */
export const PRESETS: Record<Exclude<CrtOptions['preset'], 'arcade' | undefined>, CrtOptions> = {
  // The Flash original has no tube. Each channel's scale swings from 0.99 to 1 horizontally and
  // from 1 to 1.01 vertically, and the channels are 0.2 s apart.
  classic: {
    flicker: 0.2,
    origin: 'corner',
    scaleX: [0.995, 0.995, 0.995],
    scaleY: [1.005, 1.005, 1.005],
    swayX: [0.005, 0.005, 0.005],
    swayY: [0.005, 0.005, 0.005],
    phaseX: [0, 0.4, 0.8],
    phaseY: [0.8, 0.4, 0],
    period: [0.5, 0.5, 0.5],
    offsetX: [0, 0, 0],
    sharpness: 0,
    roundness: 0,
    scanlines: 0,
    mask: 0,
    curvature: 0,
    vignette: 0,
    brightness: 0,
    glow: 0,
    bar: 0,
  },
  glitch: {
    flicker: 0.03,
    swayX: [0.003, 0, 0.003],
    period: [1, 1, 1],
    offsetX: [-0.45, 0, 0.45],
    maskType: 'slot',
    vignette: 0.45,
    noise: 0.12,
    bar: 0.2,
    barPeriod: 3,
    tear: 0.07,
    split: 0.009,
    burstInterval: 1.5,
  },
  composite: { ...CONVERGED, feed: 'composite', curvature: 0.24 },
  vhs: {
    ...CONVERGED,
    feed: 'vhs',
    saturation: 1.2,
    tracking: 0.8,
    burstInterval: 4,
    burstDuration: 1.3,
    scanlines: 0.2,
    mask: 0.06,
    curvature: 0.1,
    vignette: 0.22,
    brightness: 0.1,
    bar: 0,
  },
  terminal: {
    phosphor: 'green',
    scanlines: 0.5,
    mask: 0,
    curvature: 0.22,
    vignette: 0.3,
    brightness: 0.25,
    glow: 0.75,
    bar: 0.08,
  },
};
