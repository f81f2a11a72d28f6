// An operation of several stages runs them on a few rows at a time, in a strip that stays in cache.
import { MAX_SIDE } from '../../core/math/pixels.js';
import { Scratch } from '../wasm/scratch.js';

/** The sampler writes whole vectors, so it may run this far past a strip's last pixel. */
const SPARE_PIXELS = 3;
const MAP_BYTES = 6 * 8;

const scratch = new Scratch();

/** The address of six doubles, just before the strip, that tell the sampler where to sample. */
export function reserveSampleMap(): number {
  return scratch.reserve(MAP_BYTES + (MAX_SIDE + SPARE_PIXELS) * 4);
}

/** The strip's address. It holds `stripRows(width)` packed rows of any width that a bitmap has. */
export function reserveStrip(): number {
  return reserveSampleMap() + MAP_BYTES;
}

export function stripRows(width: number): number {
  return Math.floor(MAX_SIDE / width);
}
