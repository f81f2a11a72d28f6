// Views of the kernels' memory. Growth detaches every view, and writes to a detached view vanish
// without a word, so take a view after the last allocation and never keep it.
import { kernels } from './kernels.js';

const PAGE_BYTES = 65_536;

interface Views {
  readonly bytes: Uint8Array;
  readonly shorts: Uint16Array;
  readonly words: Uint32Array;
  readonly ints: Int32Array;
  readonly floats: Float32Array;
  readonly doubles: Float64Array;
}

let current: Views | undefined;

export function views(): Views {
  if (!current) {
    const { buffer } = kernels().memory;
    current = {
      bytes: new Uint8Array(buffer),
      shorts: new Uint16Array(buffer),
      words: new Uint32Array(buffer),
      ints: new Int32Array(buffer),
      floats: new Float32Array(buffer),
      doubles: new Float64Array(buffer),
    };
  }
  return current;
}

export function memorySize(): number {
  return views().bytes.length;
}

/** Grows the memory by at least `bytes`, and returns whether the JavaScript engine allowed it. */
export function growMemory(bytes: number): boolean {
  try {
    kernels().memory.grow(Math.ceil(bytes / PAGE_BYTES));
  } catch {
    return false;
  }
  current = undefined;
  return true;
}
