import type { Meanings } from '../../core/options/spec.js';
import type { MorphOptions } from './options.js';

export const MORPH_MEANINGS: Meanings<MorphOptions> = {
  preset: 'The look to start from.',
  seed: 'Picks the random pattern; the same seed gives the same frames.',
  fromAt: 'The top left of the first image.',
  toAt: 'The top left of the last image; centred on the first if absent.',
  particleSize: 'The side of the block that a particle carries; fitted to the budget if absent.',
  maxParticles: 'The budget that picks the particle size when none is given.',
  scatter: 'How far particles fly out; suited to the images if absent.',
  shape: 'The way in which particles fly out.',
  windAngle: 'Where the wind blows, clockwise from the right.',
  stagger: 'How far apart in time particles leave.',
  sweep:
    'The direction of release; any but none makes stagger 0.65, unless the preset has its own.',
  easing: 'How particles gather; back overshoots and settles.',
  pairing: 'How each particle finds its partner in the next image.',
  colorBlend: 'When in its flight a particle takes on its new colour.',
  shrink: 'How much particles larger than a pixel shrink in the cloud.',
  fade: 'How much particles fade in the cloud.',
  turbulence: 'How far eddies stir the cloud into wisps.',
  ragged: 'How uneven the front of a sweep is.',
  dwindle: 'How far a dissolve drifts and goes out grain by grain, or an assembly comes in so.',
  roundness: 'How far square particles give way to round grains in flight.',
  variation: 'How much grains differ in size.',
  streaks: 'How far fast grains stretch along their paths.',
  glints: 'How many grains glint.',
  glow: 'The strength of the light around the cloud, in its own colours.',
  heat: 'How far grains burn as they leave, and cool from yellow to red.',
  pointerRadius: 'How far the pointer reaches; suited to the images if absent.',
};
