import type { MorphOptions } from './options.js';

/** How each preset differs from the declared defaults, which are `stardust`. */
export const PRESETS: Record<
  Exclude<MorphOptions['preset'], 'stardust' | undefined>,
  MorphOptions
> = {
  classic: { turbulence: 0.5, roundness: 0, glints: 0, glow: 0 },
  dust: {
    shape: 'wind',
    windAngle: -45,
    sweep: 'right',
    stagger: 0.7,
    ragged: 0.75,
    turbulence: 0.35,
    dwindle: 1,
    roundness: 0.6,
    streaks: 0.1,
    glints: 0,
    glow: 0,
  },
  embers: {
    shape: 'wind',
    windAngle: -85,
    sweep: 'down',
    stagger: 0.7,
    ragged: 0.6,
    turbulence: 0.45,
    dwindle: 1,
    glints: 0.2,
    glow: 0.9,
    heat: 1,
  },
};
