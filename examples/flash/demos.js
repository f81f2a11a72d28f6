// Each demo is a class with a `screen` bitmap, and an `onEnterFrame` method that redraws it.
import CrtColorShift from './crt-color-shift.js';
import Fire from './fire.js';
import ParticleTransition from './particle-transition.js';
import ResidualFrames from './residual-frames.js';
import ResidualLines from './residual-lines.js';
import Water from './water.js';

export const FRAME_RATE = 30;

export const DEMOS = {
  'residual-lines': ResidualLines,
  'residual-frames': ResidualFrames,
  'crt-color-shift': CrtColorShift,
  'particle-transition': ParticleTransition,
  fire: Fire,
  water: Water,
};
