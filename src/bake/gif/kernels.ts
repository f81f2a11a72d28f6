// Loads the GIF encoder's own WebAssembly module. Each user of it has an instance with its own
// memory, which is freed when that user is garbage-collected.
import { loadKernels } from '../../cpu/wasm/kernels.js';
import { BINARY, type Kernels as GifKernels } from '../../generated/kernels/gif.js';

export type { GifKernels };

const PAGE_BYTES = 65_536;

export function loadGifKernels(): GifKernels {
  return loadKernels(BINARY);
}

/** Grows the memory to at least `bytes`, and returns its buffer. Growth detaches earlier views. */
export function reserveMemory({ memory }: GifKernels, bytes: number): ArrayBuffer {
  const missing = bytes - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
  return memory.buffer;
}
