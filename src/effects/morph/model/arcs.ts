// How a particle's arc differs from the path that it follows. Each takes one of a few thousand
// quirks from a table, and works in whole numbers, which is several times quicker than rolling its own.
import { random } from '../../../core/math/random.js';
import { SCATTER_STEPS } from './flight.js';
import { PATH_ONE } from './flow.js';

export const JITTER_TABLE_SIZE = 4096;
/** How far a particle strays from its path, in units of `scatter`: most barely, and a few far. */
const STRAY = 0.015;
const FAR_STRAY = 0.45;
/** The table of limits covers squared lengths up to 4, in 512ths. */
const LIMITS = 2048;

/** Four numbers each, in 4096ths: the shares of the path's throw and bend that it throws, and its stray. */
function listQuirks(): Int16Array {
  const quirks = new Int16Array(4 * JITTER_TABLE_SIZE);
  for (let quirk = 0; quirk < JITTER_TABLE_SIZE; quirk++) {
    const lag = (quirk + 0.5) / JITTER_TABLE_SIZE;
    const share = 1 - 0.6 * lag * lag * lag * lag;
    const rarity = random(0, quirk) * random(1, quirk);
    const stray = STRAY + FAR_STRAY * rarity * rarity;
    // The part of a parabola up to `share` is itself a parabola.
    quirks[4 * quirk] = PATH_ONE * share;
    quirks[4 * quirk + 1] = PATH_ONE * 4 * share * (1 - share);
    quirks[4 * quirk + 2] = PATH_ONE * stray * (random(2, quirk) - random(3, quirk));
    quirks[4 * quirk + 3] = PATH_ONE * stray * (random(4, quirk) - random(5, quirk));
  }
  return quirks;
}

/**
 * A soft limit keeps the whole arc within `scatter` without piling particles at that distance. This
 * is the factor for a squared length in 512ths, and it gives steps of scatter in 256ths.
 */
function limitOf(index: number): number {
  const squared = (index + 1) / 512;
  return ((256 * SCATTER_STEPS) / Math.sqrt(Math.sqrt(0.6 + squared * squared))) | 0;
}

let tables: { readonly quirks: Int16Array; readonly limits: Uint16Array } | undefined;

export function arcTables(): NonNullable<typeof tables> {
  tables ??= {
    quirks: listQuirks(),
    limits: new Uint16Array(LIMITS).map((_, index) => limitOf(index)),
  };
  return tables;
}

/** Rounds to a signed byte. Constants, since V8 checks at each call that a declared function is unchanged. */
const toStep = (length: number, limit: number): number =>
  ((Math.imul(length, limit) + 2 ** 19) >> 20) & 255;

/** Packs the arc of a particle that follows the path at `at`. */
export const arcAlong = (
  paths: Int32Array,
  at: number,
  quirks: Int16Array,
  quirk: number,
  limits: Uint16Array,
): number => {
  const share = quirks[4 * quirk];
  const offChord = quirks[4 * quirk + 1];
  const strayX = quirks[4 * quirk + 2];
  const strayY = quirks[4 * quirk + 3];
  const bendShare = Math.imul(share, share) >> 12;
  const x = ((Math.imul(paths[at], share) + Math.imul(paths[at + 2], offChord)) >> 12) + strayX;
  const y = ((Math.imul(paths[at + 1], share) + Math.imul(paths[at + 3], offChord)) >> 12) + strayY;
  const bendX = (Math.imul(paths[at + 2], bendShare) >> 12) - (strayY >> 1);
  const bendY = (Math.imul(paths[at + 3], bendShare) >> 12) + (strayX >> 1);
  const bend = Math.imul(bendX, bendX) + Math.imul(bendY, bendY);
  const index = (Math.imul(x, x) + Math.imul(y, y) + (bend << 2)) >>> 15;
  const limit = index < LIMITS ? limits[index] : limitOf(index);
  return (
    toStep(x, limit) |
    (toStep(y, limit) << 8) |
    (toStep(bendX, limit) << 16) |
    (toStep(bendY, limit) << 24)
  );
};
