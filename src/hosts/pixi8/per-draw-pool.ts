import type { Renderer } from 'pixi.js';
import { pendingEncoderOf } from './internals.js';

/**
 * Gives each draw in a frame its own buffer or texture, and reuses them in the next frame. WebGPU
 * runs its draws only when the frame is submitted, so draws that shared a buffer would all see the
 * last values written. On WebGL, one item serves every draw.
 */
export class PerDrawPool<Item> {
  readonly items: Item[];
  readonly #renderer: Renderer;
  readonly #create: () => Item;
  #encoder: object | undefined;
  #index = 0;

  constructor(renderer: Renderer, create: () => Item) {
    this.#renderer = renderer;
    this.#create = create;
    this.items = [create()];
  }

  next(): Item {
    const encoder = pendingEncoderOf(this.#renderer);
    this.#index = encoder && encoder === this.#encoder ? this.#index + 1 : 0;
    this.#encoder = encoder;
    this.items[this.#index] ??= this.#create();
    return this.items[this.#index];
  }
}
