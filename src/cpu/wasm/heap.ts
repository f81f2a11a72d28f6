// The allocator for the kernels' memory. Its bookkeeping is kept in JavaScript, where a kernel
// cannot corrupt it.
import { FreeList } from './free-list.js';
import { growMemory, memorySize } from './memory.js';
import { addMemoryPressure } from './pressure.js';

const ALIGNMENT = 16;
/**
 * Extra bytes after each block. A kernel may read one vector past the end of its data, and may
 * write those same bytes back unchanged.
 */
const PADDING_BYTES = 16;
/** The limit is one page short of 4 GiB, so that the end of every block is a 32-bit address. */
const MAX_MEMORY = 2 ** 32 - 65_536;

/** A range of memory that stays allocated until it is freed. It is not initialised. */
export interface Block {
  readonly address: number;
  readonly size: number;
}

let freeList: FreeList | undefined;
let finalizer: FinalizationRegistry<Block> | undefined;
let inUse = 0;

export function bytesInUse(): number {
  return inUse;
}

function outOfMemory(size: number): RangeError {
  const megabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20);
  return new RangeError(
    `blitfx is out of memory: ${megabytes(size)} MB more do not fit beside the ` +
      `${megabytes(inUse)} MB in use. Call dispose() on bitmaps that you no longer need, ` +
      'or use smaller ones.',
  );
}

function reclaim({ address, size }: Block): void {
  freeList?.release(address, size);
  inUse -= size;
}

/** Takes `size` bytes from the end of the memory, which grows to hold them. */
function takeFromEnd(list: FreeList, size: number): number {
  const end = memorySize();
  const start = end - list.takeEndingAt(end);
  const needed = start + size - end;
  const maxGrowth = MAX_MEMORY - end;
  // Each growth triggers a garbage collection, so try to grow by at least a quarter.
  const preferredGrowth = Math.min(Math.max(needed, end / 4), maxGrowth);
  const fits =
    needed <= 0 || (needed <= maxGrowth && (growMemory(preferredGrowth) || growMemory(needed)));
  const spareStart = fits ? start + size : start;
  if (spareStart < memorySize()) list.release(spareStart, memorySize() - spareStart);
  if (!fits) throw outOfMemory(size);
  return start;
}

/**
 * Allocates a 16-byte aligned block, which may grow the memory. With an `owner`, the block is also
 * freed when the owner is garbage-collected. That is only a fallback for `free`, because no
 * finalizer runs during synchronous code such as a loop.
 */
export function allocate(bytes: number, owner?: object): Block {
  if (!(bytes >= 0 && bytes < MAX_MEMORY - ALIGNMENT - PADDING_BYTES)) throw outOfMemory(bytes);
  const size = Math.ceil(bytes / ALIGNMENT) * ALIGNMENT + PADDING_BYTES;
  freeList ??= new FreeList();
  const block = { address: freeList.take(size) ?? takeFromEnd(freeList, size), size };
  inUse += size;
  if (owner) {
    finalizer ??= new FinalizationRegistry(reclaim);
    finalizer.register(owner, block, block);
    addMemoryPressure(size);
  }
  return block;
}

/** Frees a block. The caller must not free the same block twice. */
export function free(block: Block): void {
  if (finalizer?.unregister(block)) addMemoryPressure(-block.size);
  reclaim(block);
}
