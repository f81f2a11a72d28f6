// The random numbers that make grains differ. Each grain has an index into one shared table.
import { random } from '../../../../core/math/random.js';
import { roundToTable } from './table-format.js';

export const JITTERS = 2048;
/**
 * The fields of an entry are:
 * - x and y of the direction in which the grain strays, each roughly normal;
 * - its rarity, which is near 0 for most grains and lets a few stray far;
 * - its lag, which is near 0 for most grains and holds a few back on their paths;
 * - its brightness, which is roughly log-normal with a mean of 1;
 * - its delay in leaving, from 0 to 1;
 * - two uniform numbers from 0 to 1, its chance and its phase.
 */
export const JITTER_FLOATS = 8;

/** This multiplies, because JavaScript engines differ in the last bit of `**`. */
function power(base: number, exponent: number): number {
  return exponent ? base * power(base, exponent - 1) : 1;
}

function buildEntry(index: number): number[] {
  let drawn = 0;
  const next = (): number => random(index, drawn++, 5);
  const normal = (): number => (next() + next() + next() + next() - 2) * Math.sqrt(3);
  return [
    normal(),
    normal(),
    power(next(), 18),
    power(next(), 8),
    power(1 + normal() / 8, 8) / 1.48,
    power(next(), 2),
    next(),
    next(),
  ];
}

let table: Float32Array | undefined;

export function jitterTable(): Float32Array {
  if (table) return table;
  table = new Float32Array(JITTERS * JITTER_FLOATS);
  for (let index = 0; index < JITTERS; index++) table.set(buildEntry(index), index * JITTER_FLOATS);
  return roundToTable(table);
}
