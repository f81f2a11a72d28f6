// The strip is a shared scratch buffer that holds a few rows of pixels. An operation with several
// stages runs them all on one strip's worth of rows at a time, so that the intermediate pixels stay
// in the CPU cache.
import { MAX_SIDE } from '../../core/math/pixels.js';
import { Scratch } from '../wasm/scratch.js';

/** The sampler writes whole vectors, so it may write this many pixels past the strip's end. */
const SPARE_PIXELS = 3;
const MATRIX_BYTES = 6 * 8;

const scratch = new Scratch();

/** Returns the address of the six doubles of the sampler's matrix, stored just before the strip. */
export function reserveSampleMatrix(): number {
  return scratch.reserve(MATRIX_BYTES + (MAX_SIDE + SPARE_PIXELS) * 4);
}

/**
 * Returns the strip's address. The strip holds `rowsPerStrip(width)` rows without padding, which is
 * at least one row of the widest bitmap.
 */
export function reserveStrip(): number {
  return reserveSampleMatrix() + MATRIX_BYTES;
}

export function rowsPerStrip(width: number): number {
  return Math.floor(MAX_SIDE / width);
}
