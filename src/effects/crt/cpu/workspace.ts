// All the memory that drawing needs is one block, shared by every Crt and divided anew each frame.
// Nothing is cached in it, so any number of looks and sizes can take turns at no cost.
import { allocate, type Block, free } from '../../../cpu/wasm/heap.js';

/** After this many draws in a row that use less than half of the block, it is given back. */
const PATIENCE = 120;

let block: Block | undefined;
let capacity = 0;
let smallDraws = 0;

/** The address of at least `bytes` bytes, whose contents are undefined. May grow the memory. */
export function reserveWorkspace(bytes: number): number {
  smallDraws = bytes < capacity / 2 ? smallDraws + 1 : 0;
  if (block && (bytes > capacity || smallDraws > PATIENCE)) {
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

/** A width rounded up to whole vectors of four pixels. */
export function padded(width: number): number {
  return (width + 3) & ~3;
}
