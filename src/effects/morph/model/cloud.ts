// Gives each particle its throw, its bend and its wave. Paths through the flow are traced from a
// coarse grid, and each particle goes a random part of the way along the one where it is.
import type { Box } from '../../../core/math/box.js';
import { hash } from '../../../core/math/random.js';
import { clamp, lengthOf } from '../../../core/math/scalar.js';
import type { MorphSettings } from '../options.js';
import { arcAlong, arcTables, JITTER_TABLE_SIZE } from './arcs.js';
import { WAVES } from './flight.js';
import { PATH_FIELDS, PATH_ONE, tracePaths } from './flow.js';
import type { Particles } from './particles.js';
import { inRuns, type Steps } from './steps.js';

const MAX_GRID = 96;
/** The share of a particle's delay that is chance, and the share that comes in patches. */
const SWEEP_CHANCE = 0.12;
const SWEEP_PATCHES = 0.16;
const PATCHES = 0.6;

/** The next of a run of random words (xorshift), far cheaper than a hash for each. */
const nextBits = (bits: number): number => {
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  return bits ^ (bits << 5);
};

/** When the sweep reaches a point, from 0 to 1, for coordinates from 0 to 1. */
function sweepOrder(sweep: MorphSettings['sweep'], x: number, y: number): number {
  if (sweep === 'right') return x;
  if (sweep === 'left') return 1 - x;
  if (sweep === 'down') return y;
  if (sweep === 'up') return 1 - y;
  const radius = lengthOf(x + y - 1, x - y);
  return sweep === 'outward' ? radius : 1 - radius;
}

/** Paths from the corners of `side` × `side` cells over a rectangle. */
interface Grid {
  readonly paths: Int32Array;
  readonly side: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Takes one random word for each particle, and returns the last. */
function shapeRun(
  { xs, ys, arcs, waves }: Particles,
  start: number,
  end: number,
  bits: number,
  { paths, side, left, top, width, height }: Grid,
  from: Box,
  { sweep, ragged, particleSize }: MorphSettings,
): number {
  const { quirks, limits } = arcTables();
  const roughness = 2 * ragged;
  const patchShare = SWEEP_PATCHES * roughness;
  const chanceShare = SWEEP_CHANCE * roughness * roughness;
  // A sum of several chances bunches in the middle, which would leave both ends of the time idle.
  const stretch = 1.2 * Math.max(0, roughness - 1);
  const sweeps = sweep !== 'none';
  // From the sum of a particle's two ends to the grid, with 20 bits after the point.
  const scaleX = ((side << 19) / width) | 0;
  const scaleY = ((side << 19) / height) | 0;
  const originX = (particleSize - 2 * left) | 0;
  const originY = (particleSize - 2 * top) | 0;
  const stride = (side + 1) | 0;
  const sweepX = from.left - particleSize / 2;
  const sweepY = from.top - particleSize / 2;
  const perWidth = 1 / (from.right - from.left);
  const perHeight = 1 / (from.bottom - from.top);
  // V8 would load and check an imported constant at each use.
  const fields = PATH_FIELDS | 0;
  const lastQuirk = (JITTER_TABLE_SIZE - 1) | 0;
  const lastWave = WAVES - 1;
  const perPath = 1 / PATH_ONE;
  for (let i = start; i < end; i++) {
    const x = xs[i];
    const y = ys[i];
    bits = nextBits(bits);
    // One of the four paths around, the nearer the likelier: on average, a blend of them.
    const column =
      (Math.imul((x & 0xffff) + (x >> 16) + originX, scaleX) + ((bits & 63) << 14)) >> 20;
    const row =
      (Math.imul((y & 0xffff) + (y >> 16) + originY, scaleY) + ((bits & 0xfc0) << 8)) >> 20;
    const at = Math.imul(Math.imul(row, stride) + column, fields);
    arcs[i] = arcAlong(paths, at, quirks, (bits >> 12) & lastQuirk, limits);
    const patch = paths[at + 4] * perPath;
    const chance = (bits >>> 24) / 256 + 1 / 512;
    let delay = PATCHES * patch + (1 - PATCHES) * chance;
    if (sweeps) {
      delay = sweepOrder(
        sweep,
        ((x & 0xffff) - sweepX) * perWidth,
        ((y & 0xffff) - sweepY) * perHeight,
      );
      delay += patchShare * (patch - delay) + chanceShare * (chance - delay);
      delay = clamp(delay + stretch * (delay - 0.42), 0, 1);
    }
    waves[i] = delay * lastWave + 0.5;
  }
  return bits;
}

/** `from` and `to` are the boxes around the particles at each end, of which there are some. */
export function* shapeCloud(
  particles: Particles,
  from: Box,
  to: Box,
  settings: MorphSettings,
  seed: number,
): Steps {
  const { count } = particles;
  // The cloud forms around the points halfway between partners.
  const left = (from.left + to.left) / 2;
  const top = (from.top + to.top) / 2;
  const width = (from.right + to.right) / 2 - left;
  const height = (from.bottom + to.bottom) / 2 - top;
  const side = Math.min(MAX_GRID, Math.ceil(Math.sqrt(count)));
  const paths = yield* tracePaths(settings, seed, width, height, side);
  const grid = { paths, side, left, top, width, height };
  let lastBits = hash(seed, 0, 1) | 1;
  yield* inRuns(count, (start, end) => {
    lastBits = shapeRun(particles, start, end, lastBits, grid, from, settings);
  });
}
