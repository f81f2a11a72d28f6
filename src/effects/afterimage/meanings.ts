import type { Meanings } from '../../core/options/spec.js';
import type { GhostOptions } from './options.js';

export const AFTERIMAGE_MEANINGS: Meanings<GhostOptions> = {
  count: 'How many ghosts follow the sprite.',
  interval: 'Time between ghosts. Each lives for count + 1 intervals.',
  spacing: 'Leaves a ghost every so many pixels travelled, instead of every interval.',
  alpha: 'Opacity of a new ghost.',
  falloff: 'Shape of the fade: 1 is linear, more fades sooner, and 0 does not fade.',
  endScale: 'Size that a ghost reaches as it dies, about its pivot.',
  tint: "Multiplies every ghost's colour.",
  ramp: 'Tints that a ghost passes through, from birth to death.',
  silhouette: "Fills each ghost's shape with its tint, instead of multiplying.",
  blendMode: 'How the trail combines with what is behind it.',
  offset: 'Moves every ghost in the world.',
  smoothing: 'Samples bilinearly when scaled or turned. Leave it off for pixel art.',
};
