import type { Morph } from '../../effects/morph/model/morph.js';
import { nextTask } from '../../effects/morph/model/steps.js';
import { screenTransform, snap } from '../page/geometry.js';
import type { Space } from '../page/layer.js';
import { type LookOptions, morphBetween } from '../page/snapshot.js';
import type { Slide } from './deck.js';
import { loadPainter } from './painters.js';
import type { Area, Mark } from './slide/mark.js';
import { fontsOf, marksOf, snapshotOf } from './slide/snapshot.js';

export interface Built {
  readonly morph: Morph;
  readonly space: Space;
}

/** A larger slide is drawn with fewer pixels than the screen has. */
const MAX_SIDE = 4096;
/** So that a short loop is built only once. */
const KEPT = 4;

/** Builds the morphs between the slides in a frame, and keeps the latest. */
export class Builder {
  readonly #frame: HTMLElement;
  readonly #onFault: (slide: Slide, error: unknown) => void;
  readonly #kept = new Map<string, Promise<Morph | undefined>>();
  #builds = new AbortController();

  constructor(frame: HTMLElement, onFault: (slide: Slide, error: unknown) => void) {
    this.#frame = frame;
    this.#onFault = onFault;
  }

  /** Resolves to nothing if the slides cannot be drawn, or if `clear` is called meanwhile. */
  async build(from: Slide, to: Slide, options: LookOptions): Promise<Built | undefined> {
    const { signal } = this.#builds;
    await Promise.all([...from.nodes, ...to.nodes].map(fontsOf));
    await nextTask();
    const measured = signal.aborted ? undefined : this.#measure([from, to]);
    if (!measured) return undefined;
    const { marks, space } = measured;
    const key = JSON.stringify([marks, space.density, options]);
    const make = async (): Promise<Morph | undefined> => {
      let slide = from;
      try {
        await loadPainter();
        const first = await snapshotOf(marks[0], space.density);
        await nextTask();
        slide = to;
        return await morphBetween(
          first,
          await snapshotOf(marks[1], space.density),
          space.density,
          options,
          signal,
        );
      } catch (error) {
        if (!signal.aborted) this.#onFault(slide, error);
        return undefined;
      }
    };
    const pending = this.#kept.get(key) ?? make();
    this.#kept.delete(key);
    this.#kept.set(key, pending);
    for (const old of [...this.#kept.keys()].slice(0, -KEPT)) this.#kept.delete(old);
    const morph = await pending;
    return morph && { morph, space };
  }

  clear(): void {
    this.#builds.abort();
    this.#builds = new AbortController();
    this.#kept.clear();
  }

  /** The page's transforms are undone meanwhile, since the layer will be under them too. */
  #measure(slides: Slide[]): { marks: Mark[][]; space: Space } | undefined {
    const frame = this.#frame;
    const toScreen = screenTransform(frame);
    const fromScreen = toScreen.inverse();
    if (Number.isNaN(fromScreen.a)) return undefined;
    if (!toScreen.isIdentity) frame.style.transform = `${fromScreen}`;
    const { left, top, width, height } = frame.getBoundingClientRect();
    const [x, y] = [snap(left), snap(top)];
    const fine = (length: number): number => Math.round(length * 64) / 64;
    const areaOf = (rect: DOMRect): Area => [
      fine(rect.x - x),
      fine(rect.y - y),
      fine(rect.width),
      fine(rect.height),
    ];
    const setting = { scale: 1, opacity: 1, filter: '', areaOf };
    const marks = slides.map(({ nodes }) => nodes.flatMap((node) => marksOf(node, setting)));
    frame.style.transform = '';
    const density = Math.min(devicePixelRatio, MAX_SIDE / Math.max(width, height));
    return { marks, space: { density, x: x - left, y: y - top, fromScreen } };
  }
}
