// Gives each particle its throw, its bend and its wave, which together shape the cloud. Paths
// through the flow field are traced from a coarse grid, and each particle goes a random part of the
// way along a nearby path.
import type { Box } from '../../../core/math/box.js';
import { hash } from '../../../core/math/random.js';
import { clamp } from '../../../core/math/scalar.js';
import type { MorphSettings } from '../options.js';
import { PATH_FIELDS, PATH_ONE, tracePaths } from './arc-paths.js';
import { arcTables, JITTER_TABLE_SIZE, packArc } from './arcs.js';
import { WAVES } from './flight.js';
import type { Particles } from './particles.js';
import { inChunks, type Steps } from './steps.js';
import { sweepOrder } from './sweep.js';

const MAX_GRID = 96;
/**
 * A particle's delay mixes its own random number with smooth noise, which makes patches of the
 * image leave together. The first two shares apply with a sweep, and the third without.
 */
const SWEEP_RANDOM_SHARE = 0.12;
const SWEEP_NOISE_SHARE = 0.16;
const NOISE_SHARE = 0.6;

/** The next number of a xorshift sequence, which is far cheaper than a hash for each particle. */
const xorshift = (bits: number): number => {
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  return bits ^ (bits << 5);
};

/** The paths that start at the points of a grid of `side` × `side` squares over a rectangle. */
interface PathGrid {
  readonly paths: Int32Array;
  readonly side: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Assigns arcs and waves from `start` to `end`. `bits` is the xorshift state, which advances once
 * for each particle. Returns the new state.
 */
function assignChunk(
  { xs, ys, arcs, waves }: Particles,
  start: number,
  end: number,
  bits: number,
  { paths, side, left, top, width, height }: PathGrid,
  from: Box,
  { sweep, ragged, particleSize }: MorphSettings,
): number {
  const { jitters, limits } = arcTables();
  const roughness = 2 * ragged;
  const noiseShare = SWEEP_NOISE_SHARE * roughness;
  const randomShare = SWEEP_RANDOM_SHARE * roughness * roughness;
  // A sum of random values clusters in the middle, so the delays are stretched. Otherwise few
  // particles would leave at the start and the end.
  const stretch = 1.2 * Math.max(0, roughness - 1);
  const sweeps = sweep !== 'none';
  // These map the sum of a particle's two end positions to the grid, with 20 fraction bits.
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
  const lastJitter = (JITTER_TABLE_SIZE - 1) | 0;
  const lastWave = WAVES - 1;
  const perPath = 1 / PATH_ONE;
  for (let i = start; i < end; i++) {
    const x = xs[i];
    const y = ys[i];
    bits = xorshift(bits);
    // Pick one of the four surrounding paths at random, favouring the nearer ones. On average, this
    // equals bilinear interpolation.
    const column =
      (Math.imul((x & 0xffff) + (x >> 16) + originX, scaleX) + ((bits & 63) << 14)) >> 20;
    const row =
      (Math.imul((y & 0xffff) + (y >> 16) + originY, scaleY) + ((bits & 0xfc0) << 8)) >> 20;
    const at = Math.imul(Math.imul(row, stride) + column, fields);
    arcs[i] = packArc(paths, at, jitters, (bits >> 12) & lastJitter, limits);
    const noise = paths[at + 4] * perPath;
    const random = (bits >>> 24) / 256 + 1 / 512;
    let delay = NOISE_SHARE * noise + (1 - NOISE_SHARE) * random;
    if (sweeps) {
      delay = sweepOrder(
        sweep,
        ((x & 0xffff) - sweepX) * perWidth,
        ((y & 0xffff) - sweepY) * perHeight,
      );
      delay += noiseShare * (noise - delay) + randomShare * (random - delay);
      delay = clamp(delay + stretch * (delay - 0.42), 0, 1);
    }
    waves[i] = delay * lastWave + 0.5;
  }
  return bits;
}

/**
 * `from` and `to` are the particles' bounds in the two images. There must be at least one particle.
 */
export function* assignArcsAndWaves(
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
  yield* inChunks(count, (start, end) => {
    lastBits = assignChunk(particles, start, end, lastBits, grid, from, settings);
  });
}
