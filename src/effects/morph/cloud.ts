// Gives each particle its throw, its bend and its wave. Paths through the flow are traced from a
// coarse grid, and each particle goes a random part of the way along the one where it is.
import type { Box } from '../../core/math/box.js';
import { hash } from '../../core/math/random.js';
import { clamp, lengthOf } from '../../core/math/scalar.js';
import { SCATTER_STEPS, WAVES } from './flight.js';
import { PATH_FIELDS, tracePaths } from './flow.js';
import type { MorphSettings } from './options.js';
import type { Particles } from './particles.js';
import { inRuns, type Steps } from './steps.js';

const MAX_GRID = 96;
/** How far a particle strays from its path, in units of `scatter`: most barely, and a few far. */
const STRAY = 0.015;
const FAR_STRAY = 0.45;
/** The share of a particle's delay that is chance, and the share that comes in patches. */
const SWEEP_CHANCE = 0.12;
const SWEEP_PATCHES = 0.16;
const PATCHES = 0.6;

/** One byte of a random word, as a number between 0 and 1. */
const unitByte = (bits: number, index: number): number =>
  (((bits >> (8 * index)) & 255) + 0.5) / 256;

/** The next of a run of random words (xorshift), far cheaper than a hash for each. */
function nextBits(bits: number): number {
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  return bits ^ (bits << 5);
}

/** Rounds a length from -1 to 1 to a signed byte. */
function toStep(length: number): number {
  return (length * SCATTER_STEPS + 256.5) & 255;
}

/** Packs the arc of a particle that follows the path at `at`, varied by two random words. */
function arcAlong(paths: Float32Array, at: number, bits: number, moreBits: number): number {
  const lag = unitByte(bits, 0);
  const share = 1 - 0.6 * lag * lag * lag * lag;
  const rarity = unitByte(bits, 1) * unitByte(bits, 2);
  const stray = STRAY + FAR_STRAY * rarity * rarity;
  // The part of a parabola up to `share` is itself a parabola.
  const offChord = 4 * share * (1 - share);
  const strayX = stray * (unitByte(moreBits, 0) - unitByte(moreBits, 1));
  const strayY = stray * (unitByte(moreBits, 2) - unitByte(moreBits, 3));
  const x = paths[at] * share + paths[at + 2] * offChord + strayX;
  const y = paths[at + 1] * share + paths[at + 3] * offChord + strayY;
  const bendX = paths[at + 2] * share * share - 0.5 * strayY;
  const bendY = paths[at + 3] * share * share + 0.5 * strayX;
  // A soft limit keeps the whole arc within `scatter` without piling particles at that distance.
  const squared = x * x + y * y + 4 * (bendX * bendX + bendY * bendY);
  const limit = 1 / Math.sqrt(Math.sqrt(0.6 + squared * squared));
  return (
    toStep(x * limit) |
    (toStep(y * limit) << 8) |
    (toStep(bendX * limit) << 16) |
    (toStep(bendY * limit) << 24)
  );
}

/** When the sweep reaches a point, from 0 to 1, for coordinates from 0 to 1. */
function sweepOrder(sweep: MorphSettings['sweep'], x: number, y: number): number {
  if (sweep === 'right') return x;
  if (sweep === 'left') return 1 - x;
  if (sweep === 'down') return y;
  if (sweep === 'up') return 1 - y;
  const radius = lengthOf(x + y - 1, x - y);
  return sweep === 'outward' ? radius : 1 - radius;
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
  let lastBits = hash(seed, 0, 1) | 1;
  yield* inRuns(count, (start, end) => {
    // Declared in here, where V8 can keep them in registers.
    const { xs, ys, arcs, waves } = particles;
    const { sweep } = settings;
    const roughness = 2 * settings.ragged;
    const patchShare = SWEEP_PATCHES * roughness;
    const chanceShare = SWEEP_CHANCE * roughness * roughness;
    // A sum of several chances bunches in the middle, which would leave both ends of the time idle.
    const stretch = 1.2 * Math.max(0, roughness - 1);
    const half = settings.particleSize / 2;
    let bits = lastBits;
    for (let i = start; i < end; i++) {
      const x = (xs[i] & 0xffff) + half;
      const y = (ys[i] & 0xffff) + half;
      const speedBits = nextBits(bits);
      const strayBits = nextBits(speedBits);
      bits = nextBits(strayBits);
      // One of the four paths around, the nearer the likelier: on average, a blend of them.
      const column = ((x + (xs[i] >> 16) + half) / 2 - left) * (side / width) + unitByte(bits, 0);
      const row = ((y + (ys[i] >> 16) + half) / 2 - top) * (side / height) + unitByte(bits, 1);
      const at = ((row | 0) * (side + 1) + (column | 0)) * PATH_FIELDS;
      arcs[i] = arcAlong(paths, at, speedBits, strayBits);
      const patch = clamp(0.5 + 0.6 * paths[at + 4], 0, 1);
      const chance = unitByte(bits, 3);
      let delay = PATCHES * patch + (1 - PATCHES) * chance;
      if (sweep !== 'none') {
        delay = sweepOrder(
          sweep,
          (x - from.left) / (from.right - from.left),
          (y - from.top) / (from.bottom - from.top),
        );
        delay += patchShare * (patch - delay) + chanceShare * (chance - delay);
        delay = clamp(delay + stretch * (delay - 0.42), 0, 1);
      }
      waves[i] = delay * (WAVES - 1) + 0.5;
    }
    lastBits = bits;
  });
}
