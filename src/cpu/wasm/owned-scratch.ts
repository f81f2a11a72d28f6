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
  /**
   * Each owner has a token, which lives as long as it does. A `WeakRef` keeps its target alive until
   * the current task ends, so one to the owner itself would retain every owner in a long loop.
   */
  readonly #tokens = new WeakMap<object, object>();
  #lastToken: WeakRef<object> | undefined;

  /** Returns the address of at least `bytes` bytes. This may grow the memory. */
  reserve(bytes: number, owner: object): number {
    const token = this.#tokens.get(owner) ?? {};
    const lastToken = this.#lastToken?.deref();
    this.isIntact = lastToken === token && bytes <= this.#capacity;
    if (!this.isIntact) {
      // The block of an owner that has been collected is freed by the heap's finalizer.
      if (lastToken) free(this.#block as Block);
      this.#lastToken = undefined;
      this.#block = allocate(bytes, token);
      this.#capacity = bytes;
      this.#tokens.set(owner, token);
      this.#lastToken = new WeakRef(token);
    }
    return (this.#block as Block).address;
  }
}
