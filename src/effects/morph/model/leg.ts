import type { Box } from '../../../core/math/box.js';
import type { PointLike } from '../../../core/math/point.js';
import type { MorphSettings } from '../options.js';
import { type Cells, orderInRows, type PaddedImage } from './cells.js';
import { assignArcsAndWaves } from './cloud.js';
import { type Flight, type LegTraits, planFlight } from './flight.js';
import { pickGrains } from './grains.js';
import { pairCells } from './pairing.js';
import { assignEnds, createParticles, type Particles } from './particles.js';
import type { Steps } from './steps.js';

/** The cells of one image, and the position of its top left. */
export interface PlacedImage {
  readonly cells: Cells;
  readonly at: PointLike;
}

/** A leg is the transition from one image to the next. A morph of n images has n - 1 legs. */
export interface Leg extends LegTraits {
  readonly particles: Particles;
  readonly flight: Flight;
  readonly fromAt: PointLike;
  readonly toAt: PointLike;
  /** The bounds of the particles in each image, relative to that image's top left. */
  readonly boxes: readonly [Box, Box];
  /** The two images from which blocks take their patches. It is null for one-pixel particles. */
  readonly images: readonly [PaddedImage, PaddedImage] | null;
}

export function* buildLeg(
  start: PlacedImage,
  end: PlacedImage,
  settings: MorphSettings,
  seed: number,
  span: number,
): Steps<Leg> {
  const dissolves = !end.cells.count;
  const assembles = !dissolves && !start.cells.count;
  // An empty image is replaced by the other image's cells, whose colours are then cleared.
  const { cells: from, at: fromAt } = assembles ? end : start;
  const { cells: to, at: toAt } = dissolves ? start : end;
  const particles = createParticles(Math.max(from.count, to.count));
  if (from === to) {
    yield* orderInRows(particles.xs, from);
    particles.ys.set(particles.xs);
  } else yield* pairCells(particles.xs, particles.ys, from, to, settings.pairing, seed);
  yield* assignEnds(particles, from, to);
  if (dissolves) particles.toColors.fill(0);
  if (assembles) particles.fromColors.fill(0);
  if (particles.count) yield* assignArcsAndWaves(particles, from.box, to.box, settings, seed);
  const traits = { dissolves, assembles, grains: pickGrains(particles, from, to, span, seed) };
  return {
    ...traits,
    particles,
    flight: planFlight(settings, traits),
    fromAt,
    toAt,
    boxes: [from.box, to.box],
    images: particles.count && from.padded && to.padded ? [from.padded, to.padded] : null,
  };
}
