// Hands out the kernels' memory. The bookkeeping lives in JavaScript, out of any kernel's reach.
import { FreeList } from './free-list.js';
import { growMemory, memorySize } from './memory.js';
import { addPressure } from './pressure.js';

const ALIGNMENT = 16;
/** A kernel may read one vector past the end of a block, but writes there only what it read. */
const SLACK = 16;
/** One page short of 4 GiB, so that the end of every block is a 32-bit address. */
const MAX_MEMORY = 2 ** 32 - 65_536;

/** Memory that is its holder's until freed. Its contents start as anything. */
export interface Block {
  readonly address: number;
  readonly size: number;
}

let unused: FreeList | undefined;
let backstop: FinalizationRegistry<Block> | undefined;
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
  unused?.give(address, size);
  inUse -= size;
}

/** Takes `size` bytes from the end of the memory, which grows to hold them. */
function takeFromEnd(list: FreeList, size: number): number {
  const end = memorySize();
  const start = end - list.takeEndingAt(end);
  const needed = start + size - end;
  const room = MAX_MEMORY - end;
  // Each growth costs a garbage collection, so ask for a quarter more than there is.
  const generous = Math.min(Math.max(needed, end / 4), room);
  const fits = needed <= 0 || (needed <= room && (growMemory(generous) || growMemory(needed)));
  const spareStart = fits ? start + size : start;
  if (spareStart < memorySize()) list.give(spareStart, memorySize() - spareStart);
  if (!fits) throw outOfMemory(size);
  return start;
}

/**
 * Allocates a 16-byte aligned block, which may grow the memory. With an `owner`, the block is also
 * freed once the owner is garbage; that is only a backstop, as no finalizer runs inside a loop.
 */
export function allocate(bytes: number, owner?: object): Block {
  if (!(bytes >= 0 && bytes < MAX_MEMORY - ALIGNMENT - SLACK)) throw outOfMemory(bytes);
  const size = Math.ceil(bytes / ALIGNMENT) * ALIGNMENT + SLACK;
  unused ??= new FreeList();
  const block = { address: unused.take(size) ?? takeFromEnd(unused, size), size };
  inUse += size;
  if (owner) {
    backstop ??= new FinalizationRegistry(reclaim);
    backstop.register(owner, block, block);
    addPressure(size);
  }
  return block;
}

/** Frees a block. The holder must do so once only. */
export function free(block: Block): void {
  if (backstop?.unregister(block)) addPressure(-block.size);
  reclaim(block);
}
