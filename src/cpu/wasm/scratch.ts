import { allocate, type Block, free } from './heap.js';

/**
 * Temporary memory for one operation. The block is kept between calls, so that a frame like the
 * previous one allocates nothing.
 */
export class Scratch {
  #block: Block | undefined;
  #capacity = 0;

  /**
   * Returns the address of at least `bytes` bytes. The contents are kept until a call asks for more
   * than the current capacity. This may grow the memory.
   */
  reserve(bytes: number): number {
    if (!this.#block || bytes > this.#capacity) {
      if (this.#block) free(this.#block);
      // Forget the old block first, so that a failed allocation leaves no reference to freed
      // memory.
      this.#block = undefined;
      this.#block = allocate(bytes);
      this.#capacity = bytes;
    }
    return this.#block.address;
  }
}
