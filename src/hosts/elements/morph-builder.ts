import type { Morph } from '../../effects/morph/model/morph.js';
import { nextTask } from '../../effects/morph/model/steps.js';
import { screenTransform, snapToPixel } from '../page/geometry.js';
import type { MorphSpace } from '../page/particle-layer.js';
import { buildSnapshotMorph, type LookOptions } from '../page/snapshot.js';
import { loadRenderer } from './renderers.js';
import type { Area, DisplayItem } from './slide/display-item.js';
import { collectDisplayItems, loadFonts, paintSnapshot } from './slide/snapshot.js';
import type { Slide } from './slide-stack.js';

export interface BuiltMorph {
  readonly morph: Morph;
  readonly space: MorphSpace;
}

/** A slide whose longer side has more device pixels than this is captured at a lower density. */
const MAX_SIDE = 4096;
/** The number of morphs that are cached, so that a short loop of slides is built only once. */
const CACHE_SIZE = 4;

/**
 * Builds the morphs between the slides in a container, and caches the most recently used. The cache
 * key describes all that the two slides paint, so a slide that has changed gets a new morph.
 */
export class MorphBuilder {
  readonly #container: HTMLElement;
  readonly #onError: (slide: Slide, error: unknown) => void;
  readonly #cache = new Map<string, Promise<Morph | undefined>>();
  #abortController = new AbortController();

  constructor(container: HTMLElement, onError: (slide: Slide, error: unknown) => void) {
    this.#container = container;
    this.#onError = onError;
  }

  /** Resolves to undefined if the slides cannot be drawn, or if `clear` is called meanwhile. */
  async build(from: Slide, to: Slide, options: LookOptions): Promise<BuiltMorph | undefined> {
    const { signal } = this.#abortController;
    await Promise.all([...from.nodes, ...to.nodes].map(loadFonts));
    await nextTask();
    const measured = signal.aborted ? undefined : this.#measure([from, to]);
    if (!measured) return undefined;
    const { items, space } = measured;
    const key = JSON.stringify([items, space.density, options]);
    const buildUncached = async (): Promise<Morph | undefined> => {
      // The slide to blame if something throws.
      let slide = from;
      try {
        await loadRenderer();
        const first = await paintSnapshot(items[0], space.density);
        await nextTask();
        slide = to;
        return await buildSnapshotMorph(
          first,
          await paintSnapshot(items[1], space.density),
          space.density,
          options,
          signal,
        );
      } catch (error) {
        if (!signal.aborted) this.#onError(slide, error);
        return undefined;
      }
    };
    const pending = this.#cache.get(key) ?? buildUncached();
    // Inserting the key again moves it to the end of the map, as the most recently used.
    this.#cache.delete(key);
    this.#cache.set(key, pending);
    for (const oldKey of [...this.#cache.keys()].slice(0, -CACHE_SIZE)) this.#cache.delete(oldKey);
    const morph = await pending;
    return morph && { morph, space };
  }

  clear(): void {
    this.#abortController.abort();
    this.#abortController = new AbortController();
    this.#cache.clear();
  }

  /**
   * Measures the slides' display items. The page's transforms are cancelled during the measurement,
   * because the same transforms will apply to the particle layer. Returns undefined if they cannot
   * be inverted, as at a scale of 0.
   */
  #measure(slides: Slide[]): { items: DisplayItem[][]; space: MorphSpace } | undefined {
    const container = this.#container;
    const toScreen = screenTransform(container);
    const fromScreen = toScreen.inverse();
    if (Number.isNaN(fromScreen.a)) return undefined;
    if (!toScreen.isIdentity) container.style.transform = `${fromScreen}`;
    const { left, top, width, height } = container.getBoundingClientRect();
    const [x, y] = [snapToPixel(left), snapToPixel(top)];
    const quantize = (length: number): number => Math.round(length * 64) / 64;
    const toArea = (rect: DOMRect): Area => [
      quantize(rect.x - x),
      quantize(rect.y - y),
      quantize(rect.width),
      quantize(rect.height),
    ];
    const inherited = { scale: 1, opacity: 1, filter: '', toArea };
    const items = slides.map(({ nodes }) =>
      nodes.flatMap((node) => collectDisplayItems(node, inherited)),
    );
    container.style.transform = '';
    const density = Math.min(devicePixelRatio, MAX_SIDE / Math.max(width, height));
    return { items, space: { density, x: x - left, y: y - top, fromScreen } };
  }
}
