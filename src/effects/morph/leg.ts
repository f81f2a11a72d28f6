import type { Box } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import type { Cells, PaddedImage } from './cells.js';
import { shapeCloud } from './cloud.js';
import { type Flight, planFlight } from './flight.js';
import { type Grains, pickGrains } from './grains.js';
import type { MorphSettings } from './options.js';
import { pairCells } from './pairing.js';
import { assignEnd, createParticles, type Particles } from './particles.js';
import type { Steps } from './steps.js';

/** An image in its place. */
export interface Stop extends Cells {
  readonly at: PointLike;
}

/** The passage from one image to the next. */
export interface Leg {
  readonly particles: Particles;
  readonly grains: Grains;
  readonly flight: Flight;
  /** Whether the last image is clear, or only the first. */
  readonly dissolves: boolean;
  readonly assembles: boolean;
  readonly fromAt: PointLike;
  readonly toAt: PointLike;
  /** Around the particles in each image, from its top left. */
  readonly boxes: readonly [Box, Box];
  /** The two images that blocks take their patches from. Single pixels need none. */
  readonly images: readonly [PaddedImage, PaddedImage] | null;
}

export function* buildLeg(
  from: Stop,
  to: Stop,
  settings: MorphSettings,
  seed: number,
  span: number,
): Steps<Leg> {
  const dissolves = !to.cellKeys.length;
  const assembles = !dissolves && !from.cellKeys.length;
  // An image with nothing in it is played by the other one, made clear.
  if (dissolves) to = from;
  if (assembles) from = to;
  const [fromKeys, toKeys] =
    from === to ? [from.cellKeys, to.cellKeys] : yield* pairCells(from, to, settings.pairing, seed);
  const particles = createParticles(Math.max(from.cellKeys.length, to.cellKeys.length));
  yield* assignEnd(particles, particles.fromColors, 0, from, fromKeys);
  yield* assignEnd(particles, particles.toColors, 16, to, toKeys);
  if (dissolves) particles.toColors.fill(0);
  if (assembles) particles.fromColors.fill(0);
  if (particles.count) yield* shapeCloud(particles, from.box, to.box, settings, seed);
  const traits = { dissolves, assembles, grains: pickGrains(particles, from, to, span, seed) };
  return {
    ...traits,
    particles,
    flight: planFlight(settings, traits),
    fromAt: from.at,
    toAt: to.at,
    boxes: [from.box, to.box],
    images: particles.count && from.size > 1 ? [from.padded, to.padded] : null,
  };
}
