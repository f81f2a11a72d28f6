import type { Box } from '../../../core/math/box.js';
import type { PointLike } from '../../../core/math/point.js';
import { clamp } from '../../../core/math/scalar.js';
import type { MorphSettings } from '../options.js';
import { assignArcsAndWaves } from './assign-arcs.js';
import { type Cells, orderInRows, type PaddedImage } from './cells.js';
import { buildCloud, type Cloud, fliesAsCloud } from './cloud/build.js';
import { type CloudPlan, planCloud } from './cloud/plan.js';
import { type Flight, type LegTraits, planFlight } from './flight.js';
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
  /** Both are null if the particles themselves fly, as in `classic`. */
  readonly cloud: Cloud | null;
  readonly cloudPlan: CloudPlan | null;
  readonly fromAt: PointLike;
  readonly toAt: PointLike;
  /** The bounds of the particles in each image, relative to that image's top left. */
  readonly boxes: readonly [Box, Box];
  /** The two images from which blocks take their patches. It is null for one-pixel particles. */
  readonly images: readonly [PaddedImage, PaddedImage] | null;
}

/** The index of the leg that is playing at a morph's progress. */
export function legAt(legs: readonly Leg[], progress: number): number {
  return Math.min(Math.floor(clamp(progress, 0, 1) * legs.length), legs.length - 1);
}

/** Adds, or replaces, the parts of a leg that follow from the options and are quick to compute. */
export function planLeg(leg: Omit<Leg, 'flight' | 'cloudPlan'>, settings: MorphSettings): Leg {
  const { cloud, fromAt, toAt } = leg;
  const shift = { x: toAt.x - fromAt.x, y: toAt.y - fromAt.y };
  return {
    ...leg,
    flight: planFlight(settings, leg),
    cloudPlan: cloud && planCloud(cloud, settings, leg, shift),
  };
}

export function* buildLeg(
  start: PlacedImage,
  end: PlacedImage,
  settings: MorphSettings,
  seed: number,
): Steps<Leg> {
  const dissolves = !end.cells.count;
  const assembles = !dissolves && !start.cells.count;
  // An empty image is replaced by the other image's cells, whose colours are then cleared.
  const { cells: from, at: fromAt } = assembles ? end : start;
  const { cells: to, at: toAt } = dissolves ? start : end;
  const particles = createParticles(Math.max(from.count, to.count));
  let staysInPlace = true;
  if (from === to) {
    yield* orderInRows(particles.xs, from);
    particles.ys.set(particles.xs);
  } else {
    staysInPlace = yield* pairCells(particles.xs, particles.ys, from, to, settings.pairing, seed);
  }
  yield* assignEnds(particles, from, to);
  if (dissolves) particles.toColors.fill(0);
  if (assembles) particles.fromColors.fill(0);
  const traits = { dissolves, assembles };
  let cloud: Cloud | null = null;
  if (particles.count && fliesAsCloud(settings)) {
    cloud = yield* buildCloud(particles, from, to, { ...traits, staysInPlace }, settings, seed);
  } else if (particles.count) {
    yield* assignArcsAndWaves(particles, from.box, to.box, settings, seed);
  }
  const boxes = [from.box, to.box] as const;
  const images = particles.count && from.padded && to.padded && ([from.padded, to.padded] as const);
  yield;
  return planLeg(
    { ...traits, particles, cloud, fromAt, toAt, boxes, images: images || null },
    settings,
  );
}
