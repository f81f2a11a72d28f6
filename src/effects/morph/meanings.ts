import type { Meanings } from '../../core/options/spec.js';
import type { MorphOptions } from './options.js';

export const MORPH_MEANINGS: Meanings<MorphOptions> = {
  seed: 'Picks the random pattern; the same seed gives the same frames.',
  fromAt: 'The top left of the first image.',
  toAt: 'The top left of the last image; centred on the first if absent.',
  particleSize: 'The side of the block that a particle carries; fitted to the budget if absent.',
  maxParticles: 'The budget that picks the particle size when none is given.',
  scatter: 'How far particles fly out; suited to the images if absent.',
  shape: 'The way in which particles fly out.',
  windAngle: 'Where the wind blows, clockwise from the right.',
  stagger: 'How far apart in time particles leave.',
  sweep: 'The direction of release; any but none makes the default stagger 0.65.',
  easing: 'How particles gather; back overshoots and settles.',
  pairing: 'How each particle finds its partner in the next image.',
  colorBlend: 'When in its flight a particle takes on its new colour.',
  shrink: 'How much particles larger than a pixel shrink in the cloud.',
  fade: 'How much particles fade in the cloud.',
  pointerRadius: 'How far the pointer reaches; suited to the images if absent.',
};
