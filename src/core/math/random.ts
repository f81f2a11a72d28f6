// Stateless random numbers. Each value is a hash of a seed and an index, not the next in a
// sequence, so any moment of an effect can be computed without the moments before it.

/** The finaliser of MurmurHash3: every input bit flips about half of the output bits. */
function mix(value: number): number {
  const a = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

/**
 * Hashes its arguments to an unsigned 32-bit number. Different `stream` numbers give independent
 * values for the same seed and index.
 */
export function hash(seed: number, index: number, stream = 0): number {
  return mix(mix(mix(seed + 0x9e3779b9) + (stream | 0)) ^ Math.imul(index, 0x9e3779b1)) >>> 0;
}

/** Returns a uniformly distributed number in [0, 1). */
export function random(seed: number, index: number, stream = 0): number {
  return hash(seed, index, stream) / 2 ** 32;
}
