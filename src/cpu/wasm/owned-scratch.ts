import { allocate, type Block, free } from './heap.js';

/**
 * Temporary memory that serves one owner at a time, and is freed when that owner is
 * garbage-collected. It suits large working memory for objects that have no `dispose`.
 */
export class OwnedScratch {
  /** Whether the last call of `reserve` kept the contents that the same owner had left. */
  isIntact = false;
  #block: Block | undefined;
  #capacity = 0;
  #owner: WeakRef<object> | undefined;

  /** Returns the address of at least `bytes` bytes. This may grow the memory. */
  reserve(bytes: number, owner: object): number {
    const lastOwner = this.#owner?.deref();
    this.isIntact = lastOwner === owner && bytes <= this.#capacity;
    if (!this.isIntact) {
      // The block of an owner that has been collected is freed by the heap's finalizer.
      if (lastOwner) free(this.#block as Block);
      this.#owner = undefined;
      this.#block = allocate(bytes, owner);
      this.#capacity = bytes;
      this.#owner = new WeakRef(owner);
    }
    return (this.#block as Block).address;
  }
}
