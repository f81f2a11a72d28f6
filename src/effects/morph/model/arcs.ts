// Derives a particle's arc (its throw and bend) from a path through the flow field. Each particle
// goes a random part of the way along the path, and strays from it a little. These random values
// come from a table of a few thousand entries, and the arithmetic is in integers. That is several
// times faster than generating random numbers for each particle.
import { random } from '../../../core/math/random.js';
import { PATH_ONE } from './arc-paths.js';
import { SCATTER_STEPS } from './flight.js';

export const JITTER_TABLE_SIZE = 4096;
/**
 * How far a particle strays from its path, in units of `scatter`. Most barely stray, and a few
 * stray far.
 */
const STRAY = 0.015;
const FAR_STRAY = 0.45;
/** The table of limits covers squared lengths up to 4, in 512ths. */
const LIMIT_TABLE_SIZE = 2048;

/**
 * Each entry has four numbers, in 4096ths: the weights of the path's throw and bend in the
 * particle's throw, and then x and y of the particle's stray.
 */
function buildJitterTable(): Int16Array {
  const jitters = new Int16Array(4 * JITTER_TABLE_SIZE);
  for (let jitter = 0; jitter < JITTER_TABLE_SIZE; jitter++) {
    const lag = (jitter + 0.5) / JITTER_TABLE_SIZE;
    const share = 1 - 0.6 * lag * lag * lag * lag;
    const rarity = random(0, jitter) * random(1, jitter);
    const stray = STRAY + FAR_STRAY * rarity * rarity;
    // The part of a parabola up to `share` is itself a parabola.
    jitters[4 * jitter] = PATH_ONE * share;
    jitters[4 * jitter + 1] = PATH_ONE * 4 * share * (1 - share);
    jitters[4 * jitter + 2] = PATH_ONE * stray * (random(2, jitter) - random(3, jitter));
    jitters[4 * jitter + 3] = PATH_ONE * stray * (random(4, jitter) - random(5, jitter));
  }
  return jitters;
}

/**
 * A soft limit keeps the whole arc within `scatter`, without piling particles up at that distance.
 * `index` is the arc's squared length in 512ths. The result is the factor that scales the arc to
 * `SCATTER_STEPS`, in 256ths.
 */
function softLimit(index: number): number {
  const squared = (index + 1) / 512;
  return ((256 * SCATTER_STEPS) / Math.sqrt(Math.sqrt(0.6 + squared * squared))) | 0;
}

let tables: { readonly jitters: Int16Array; readonly limits: Uint16Array } | undefined;

export function arcTables(): NonNullable<typeof tables> {
  tables ??= {
    jitters: buildJitterTable(),
    limits: new Uint16Array(LIMIT_TABLE_SIZE).map((_, index) => softLimit(index)),
  };
  return tables;
}

/**
 * Scales a length and rounds it to a signed byte. This function and the next are constants, because
 * V8 checks at each call that a declared function has not been reassigned.
 */
const toStep = (length: number, limit: number): number =>
  ((Math.imul(length, limit) + 2 ** 19) >> 20) & 255;

/** Computes the arc of a particle that follows the path at index `at`, in the format of `arcs`. */
export const packArc = (
  paths: Int32Array,
  at: number,
  jitters: Int16Array,
  jitter: number,
  limits: Uint16Array,
): number => {
  const share = jitters[4 * jitter];
  const offChord = jitters[4 * jitter + 1];
  const strayX = jitters[4 * jitter + 2];
  const strayY = jitters[4 * jitter + 3];
  const bendShare = Math.imul(share, share) >> 12;
  const x = ((Math.imul(paths[at], share) + Math.imul(paths[at + 2], offChord)) >> 12) + strayX;
  const y = ((Math.imul(paths[at + 1], share) + Math.imul(paths[at + 3], offChord)) >> 12) + strayY;
  const bendX = (Math.imul(paths[at + 2], bendShare) >> 12) - (strayY >> 1);
  const bendY = (Math.imul(paths[at + 3], bendShare) >> 12) + (strayX >> 1);
  const bend = Math.imul(bendX, bendX) + Math.imul(bendY, bendY);
  const index = (Math.imul(x, x) + Math.imul(y, y) + (bend << 2)) >>> 15;
  const limit = index < LIMIT_TABLE_SIZE ? limits[index] : softLimit(index);
  return (
    toStep(x, limit) |
    (toStep(y, limit) << 8) |
    (toStep(bendX, limit) << 16) |
    (toStep(bendY, limit) << 24)
  );
};
