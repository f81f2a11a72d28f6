import type { CrtFrame } from '../frame.js';

/** The same hash as in kernels/crt/hash.ts. */
export function hash12(value: number): number {
  const low = value & 4095;
  return (((low * low) >> 6) + low * 1237) & 4095;
}

/** A row's random number in this tick, from 0 to 4095. */
export function rowKeyOf(row: number, { noiseKeys }: CrtFrame): number {
  return hash12(hash12(row + noiseKeys[0]) + noiseKeys[1]);
}
