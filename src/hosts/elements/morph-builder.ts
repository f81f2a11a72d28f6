import { nextTask } from '../../effects/morph/model/steps.js';
import { CopyJob, fingerprintOf } from '../page/capture/copy.js';
import { LOAD_TIMEOUT_MS } from '../page/capture/resources.js';
import {
  type BuiltMorph,
  buildMorph,
  type CaptureError,
  type LookOptions,
} from '../page/element-morph.js';
import { waitAtMost } from '../page/frames.js';
import { measureBox, snapToPixel } from '../page/geometry.js';
import type { LayerSpace } from '../page/layer.js';
import { loadRenderer } from './renderers.js';
import type { Slide, SlideStack } from './slide-stack.js';

export interface SlideMorph extends BuiltMorph {
  readonly space: LayerSpace;
}

/** The number of morphs that are cached, so that a short loop of slides is built only once. */
const CACHE_SIZE = 4;

/**
 * Builds the morphs between the slides of a stack, and caches the most recently used. The cache key
 * describes all that the two slides paint, so a slide that has changed gets a new morph.
 */
export class MorphBuilder {
  readonly #stack: SlideStack;
  readonly #onError: (slide: Slide, error: unknown) => void;
  readonly #cache = new Map<string, Promise<BuiltMorph>>();
  #abortController = new AbortController();

  constructor(stack: SlideStack, onError: (slide: Slide, error: unknown) => void) {
    this.#stack = stack;
    this.#onError = onError;
  }

  /** Resolves to undefined if the slides cannot be drawn, or if `clear` is called meanwhile. */
  async build(from: Slide, to: Slide, look: LookOptions): Promise<SlideMorph | undefined> {
    const { signal } = this.#abortController;
    try {
      await Promise.all([
        loadRenderer(),
        waitAtMost(LOAD_TIMEOUT_MS, document.fonts.ready),
        nextTask(),
      ]);
      signal.throwIfAborted();
      return await this.#build([from, to], look, signal);
    } catch (error) {
      if (!signal.aborted) this.#onError((error as CaptureError).end ? to : from, error);
      return undefined;
    }
  }

  clear(): void {
    this.#abortController.abort();
    this.#abortController = new AbortController();
    this.#cache.clear();
  }

  async #build(
    slides: Slide[],
    look: LookOptions,
    signal: AbortSignal,
  ): Promise<SlideMorph | undefined> {
    const stack = this.#stack;
    const anchor = stack.container;
    const fromScreen = measureBox(anchor).toScreen.inverse();
    // At a scale of 0 the page's transforms cannot be inverted.
    if (Number.isNaN(fromScreen.a)) return undefined;
    const [first, second] = await Promise.all(
      slides.map((slide) => {
        const expose = (measure: () => void): void => stack.expose(slide, fromScreen, measure);
        return new CopyJob(slide.slot, { anchor, expose, signal }).done;
      }),
    );
    // The morph's origin is the first copy's corner, moved by whole pixels to the container's.
    const [x, y] = [first.placement.offset.x, first.placement.offset.y].map(
      (length) => length - snapToPixel(length),
    );
    const [fromAt, toAt] = [first, second].map(({ placement: { offset } }) => ({
      x: offset.x - x,
      y: offset.y - y,
    }));
    const key = JSON.stringify([
      fingerprintOf(first),
      fingerprintOf(second),
      devicePixelRatio,
      look,
    ]);
    const pending =
      this.#cache.get(key) ?? buildMorph([first, second], [fromAt, toAt], look, signal);
    // Inserting the key again moves it to the end of the map, as the most recently used.
    this.#cache.delete(key);
    this.#cache.set(key, pending);
    for (const oldKey of [...this.#cache.keys()].slice(0, -CACHE_SIZE)) this.#cache.delete(oldKey);
    const { morph, density } = await pending;
    const placements = [first.placement, second.placement] as const;
    return { morph, density, placements, space: { density, x, y, fromScreen } };
  }
}
