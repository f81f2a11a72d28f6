// The workspace is one block of scratch memory that every Crt shares, and that is divided up anew
// for each frame. Nothing is cached in it, so switching between models and sizes costs nothing.
import { allocate, type Block, free } from '../../../cpu/wasm/heap.js';

/**
 * After this many draws in a row that use less than half of the block, a smaller one replaces it.
 */
const SHRINK_AFTER_DRAWS = 120;

let block: Block | undefined;
let capacity = 0;
let smallDraws = 0;

/** The address of at least `bytes` bytes, whose contents are undefined. May grow the memory. */
export function reserveWorkspace(bytes: number): number {
  smallDraws = bytes < capacity / 2 ? smallDraws + 1 : 0;
  if (block && (bytes > capacity || smallDraws > SHRINK_AFTER_DRAWS)) {
    free(block);
    block = undefined;
  }
  if (!block) {
    block = allocate(bytes);
    capacity = bytes;
    smallDraws = 0;
  }
  return block.address;
}

/** A width rounded up to the eight pixels that the kernels take at a time. */
export function paddedWidth(width: number): number {
  return (width + 7) & ~7;
}
