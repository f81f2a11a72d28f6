import type { Meanings } from '../../core/options/spec.js';
import type { ResidualOptions } from './options.js';

export const RESIDUAL_MEANINGS: Meanings<ResidualOptions> = {
  count: 'How many ghosts an opaque stamp leaves. For fog, how many steps it takes to thicken.',
  fog: 'Makes alpha grow at each step instead of fading. Untouched pixels stay clear.',
  alpha: 'Opacity of the whole surface.',
  fadeTo: 'Colour that pixels turn to as they fade.',
  blendMode: 'How the trail combines with what is behind it.',
  smoothing: 'Samples bilinearly when scaled or turned. Leave it off for pixel art.',
  maxMemory: 'Tiles to keep. Past this, those stamped longest ago are dropped.',
};
