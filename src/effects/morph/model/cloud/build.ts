// Every look but `classic` flies as a cloud. Such a leg is drawn in two layers. Its particles never
// leave their places: they only show the exact pixels that are still, or already, at rest. Above
// them, grains follow the flow field and add up as density. Where a pixel comes loose, its grains
// appear on top of it before it fades, so nothing jumps. Sparks are a few larger grains.
import type { Box } from '../../../../core/math/box.js';
import type { MorphSettings } from '../../options.js';
import type { Cells } from '../cells.js';
import type { LegTraits } from '../flight.js';
import type { Particles } from '../particles.js';
import type { Steps } from '../steps.js';
import { assignWaves, buildFront, type Front } from './front.js';
import { type Grains, pickGrains } from './grains.js';
import { type PathGrid, tracePathGrid } from './paths.js';

const MAX_GRAINS = 2 ** 18;
const MAX_SPARKS = 2400;

/** The parts of a cloud that are slow to build. The rest is in plan.ts. */
export interface Cloud {
  readonly grains: Grains;
  readonly sparks: Grains;
  readonly paths: PathGrid;
  /** When each part of the first image leaves, and when each part of the second lands. */
  readonly fronts: readonly [Front, Front];
  /** The wave in which each particle lands. Its `waves` entry is the one in which it leaves. */
  readonly arrivals: Uint8Array;
  /** The area of each image's visible cells, in pixels. */
  readonly areas: readonly [number, number];
  /** The side of a square with the same area as the larger of the two images' bounds. */
  readonly span: number;
  /** The share of that square which the larger image's cells cover. */
  readonly fill: number;
}

export function fliesAsCloud(settings: MorphSettings): boolean {
  const { scatter, shape, roundness, glints, glow, heat } = settings;
  return scatter > 0 && (shape === 'flow' || roundness + glints + glow + heat > 0);
}

const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

/**
 * Also sets the particles' waves. There must be at least one particle. `staysInPlace` says that
 * each has the same place in both images, as in a dissolve or between photographs of one size.
 */
export function* buildCloud(
  particles: Particles,
  from: Cells,
  to: Cells,
  { dissolves, assembles, staysInPlace }: LegTraits & { readonly staysInPlace: boolean },
  settings: MorphSettings,
  seed: number,
): Steps<Cloud> {
  const { count, waves } = particles;
  const { size } = from;
  const departure = buildFront(from.box, settings, seed);
  yield;
  const arrival = staysInPlace ? departure : buildFront(to.box, settings, seed);
  const arrivals = staysInPlace ? waves : new Uint8Array(waves.length);
  yield* assignWaves(waves, particles, 0, departure, size);
  if (arrivals !== waves) yield* assignWaves(arrivals, particles, 16, arrival, size);
  const source = {
    particles,
    size,
    arrivals,
    from: assembles ? null : from,
    to: dissolves ? null : to,
  };
  // Up to 40,000 pixels all become grains. Past that, more grains add little to the picture.
  const pixels = count * size * size;
  // Large sand and flames are drawn at half resolution, where one grain to a pixel is enough.
  const enough = dissolves || assembles ? Math.max(40_000, pixels / 4) : Infinity;
  const grainCount = Math.ceil(Math.min(pixels, 200 * Math.sqrt(pixels), enough, MAX_GRAINS));
  const sparkCount = Math.ceil(Math.min(9 * Math.sqrt(pixels), pixels / 4, MAX_SPARKS));
  const boxArea = Math.max(areaOf(from.box), areaOf(to.box));
  const homes = {
    left: (from.box.left + to.box.left) / 2,
    top: (from.box.top + to.box.top) / 2,
    right: (from.box.right + to.box.right) / 2,
    bottom: (from.box.bottom + to.box.bottom) / 2,
  };
  return {
    grains: yield* pickGrains(source, grainCount, seed),
    sparks: yield* pickGrains(source, sparkCount, seed + 1),
    paths: yield* tracePathGrid(homes, grainCount, settings, seed),
    fronts: [departure, arrival],
    arrivals,
    areas: [from.count * size * size, to.count * size * size],
    span: Math.sqrt(boxArea),
    fill: pixels / boxArea,
  };
}
