// An operation of several stages runs them on a few rows at a time, in a strip that stays in cache.
import { MAX_SIDE } from '../math/pixels.js';
import { Scratch } from '../wasm/scratch.js';

/** The sampler writes whole vectors, so it may run this far past a strip's last pixel. */
const SPARE_PIXELS = 3;

const scratch = new Scratch();

/** The strip's address. It holds `stripRows(width)` packed rows of any width that a bitmap has. */
export function reserveStrip(): number {
  return scratch.reserve((MAX_SIDE + SPARE_PIXELS) * 4);
}

export function stripRows(width: number): number {
  return Math.floor(MAX_SIDE / width);
}
