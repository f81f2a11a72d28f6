import type { Renderer } from 'pixi.js';
import { unsentFrameOf } from './internals.js';

/**
 * WebGPU draws only when the frame is submitted, so each draw in a frame needs a buffer of its own,
 * or all of them would see the last values. On WebGL one item serves every draw.
 */
export class FrameRing<Item> {
  readonly items: Item[];
  readonly #renderer: Renderer;
  readonly #create: () => Item;
  #frame: object | undefined;
  #used = 0;

  constructor(renderer: Renderer, create: () => Item) {
    this.#renderer = renderer;
    this.#create = create;
    this.items = [create()];
  }

  next(): Item {
    const frame = unsentFrameOf(this.#renderer);
    this.#used = frame && frame === this.#frame ? this.#used + 1 : 0;
    this.#frame = frame;
    this.items[this.#used] ??= this.#create();
    return this.items[this.#used];
  }
}
