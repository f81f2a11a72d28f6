import type { PointLike } from '../../math/point.js';
import type { Cells, Sheet } from './cells.js';
import { shapeCloud } from './cloud.js';
import { type Flight, type LegKind, planFlight } from './flight.js';
import type { MorphSettings } from './options.js';
import { pairCells } from './pairing.js';
import { assignEnd, createParticles, type Particles } from './particles.js';

/** An image in its place. */
export interface Stop {
  readonly cells: Cells;
  readonly at: PointLike;
}

/** The passage from one image to the next. */
export interface Leg {
  readonly particles: Particles;
  readonly flight: Flight;
  readonly fromAt: PointLike;
  readonly toAt: PointLike;
  /** The two images that blocks take their patches from. Single pixels need none. */
  readonly sheets: readonly [Sheet, Sheet] | null;
}

function kindOf(from: Stop, to: Stop): LegKind {
  if (to.cells.keys.length === 0) return 'dissolve';
  return from.cells.keys.length === 0 ? 'assembly' : 'morph';
}

export function buildLeg(first: Stop, second: Stop, settings: MorphSettings, seed: number): Leg {
  const kind = kindOf(first, second);
  // An image with nothing in it is played by the other one, made clear.
  const from = kind === 'assembly' ? second : first;
  const to = kind === 'dissolve' ? first : second;
  const [fromKeys, toKeys] =
    kind === 'morph'
      ? pairCells(from.cells, to.cells, settings.pairing, seed)
      : [from.cells.keys, to.cells.keys];
  const particles = createParticles(Math.max(fromKeys.length, toKeys.length));
  assignEnd(particles, 'from', from.cells, fromKeys);
  assignEnd(particles, 'to', to.cells, toKeys);
  if (kind === 'assembly') particles.fromColors.fill(0);
  if (kind === 'dissolve') particles.toColors.fill(0);
  shapeCloud(particles, from.cells.box, to.cells.box, settings, seed);
  return {
    particles,
    flight: planFlight(settings, kind),
    fromAt: from.at,
    toAt: to.at,
    sheets: settings.particleSize > 1 ? [from.cells.sheet, to.cells.sheet] : null,
  };
}
