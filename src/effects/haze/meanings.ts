import type { Meanings } from '../../core/options/spec.js';
import type { HazeOptions } from './options.js';

export const HAZE_MEANINGS: Meanings<HazeOptions> = {
  width: 'Width of the layer.',
  height: 'Height of the layer.',
  seed: 'Picks the random pattern; the same seed gives the same frames.',
  density: 'Roughly the mean opacity: 0 is clear and 1 is solid.',
  scale: 'Size of the largest clouds.',
  color: 'Colour of the haze.',
};
