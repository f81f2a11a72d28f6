import { allocate, type Block, free } from './heap.js';

/** Working memory for one operation, kept between calls so that a steady frame allocates nothing. */
export class Scratch {
  #block: Block | undefined;
  #capacity = 0;

  /** The address of at least `bytes` bytes, whose contents last until a call asks for more. May grow the memory. */
  reserve(bytes: number): number {
    if (!this.#block || bytes > this.#capacity) {
      if (this.#block) free(this.#block);
      // Cleared first, so that a failed allocation leaves no freed block behind.
      this.#block = undefined;
      this.#block = allocate(bytes);
      this.#capacity = bytes;
    }
    return this.#block.address;
  }
}
