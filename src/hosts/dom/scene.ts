// What the page shows during one effect: the two real elements, masked, and a layer of particles
// that follows them. `from` is on show at progress 0 and `to` at 1, and either may be absent.
import { clipBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import { lerp } from '../../core/math/scalar.js';
import { type Copy, CopyJob } from '../page/capture/copy.js';
import { pendingImagesOf, waitForContent } from '../page/capture/resources.js';
import { buildMorph, ElementMorph, type LookOptions, type Pair } from '../page/element-morph.js';
import {
  ancestorClipOf,
  isLaidOut,
  rectOf,
  type StyledElement,
  selfAndAncestors,
} from '../page/geometry.js';
import { pageGpu } from '../page/gpu.js';
import { Layer, type Stacking, stackingOf } from '../page/layer.js';
import type { MorphPlayer } from '../page/player.js';
import { ElementMask } from './mask.js';
import { StandIn, withElementRestored } from './stand-in.js';
import { hideFromLayout, reveal } from './visibility.js';

/** Anything further outside the viewport than this, in CSS pixels, is not captured at first. */
const VIEWPORT_MARGIN = 100;

export type Elements = Pair<StyledElement | undefined>;

/** Returns the share of an element's width or height, whichever is less, that no ancestor clips. */
function unclippedShareOf(element: Element): number {
  const [rect, box] = [rectOf(element), ancestorClipOf(element)];
  if (!clipBox(box, rect.left, rect.top, rect.right, rect.bottom)) return 0;
  return Math.min((box.right - box.left) / rect.width, (box.bottom - box.top) / rect.height);
}

/** Returns the filters of an element's ancestors, except the root's, which a layer also has. */
function ancestorFiltersOf(element: Element): string {
  const ancestors = selfAndAncestors(element).slice(1, -1);
  const filters = ancestors.map((each) => getComputedStyle(each).filter);
  return filters.filter((filter) => filter !== 'none').join(' ');
}

export class Scene {
  readonly morph: ElementMorph;
  readonly #elements: Elements;
  readonly #masks: (ElementMask | undefined)[];
  readonly #layer = new Layer();
  #stacking: Stacking;
  #jobs: (CopyJob | undefined)[] = [];
  /** For each element, the offset from its bounding rectangle to the morph's origin. */
  #toOrigin: (PointLike | undefined)[] = [];
  /** Where the elements were last seen. */
  #rects: (DOMRect | undefined)[] = [];
  #initialShare = 0;
  /** Hides `to` again, and puts `from` back if `to` has taken its place. */
  #undoArrival: (() => void) | undefined;
  #standIn:
    | { readonly view: StandIn; readonly end: number; readonly offset: PointLike }
    | undefined;

  constructor(elements: Elements, duration: number) {
    const [from, to] = elements;
    const wasLaidOut = !!to && isLaidOut(to);
    const undo = to && reveal(to);
    const isInFlow = !!to && !/absolute|fixed/.test(getComputedStyle(to).position);
    // A hidden sibling takes the place of `from`, so only one of them is laid out at a time.
    const isSwap = !!from && !wasLaidOut && isInFlow && to?.parentNode === from.parentNode;
    this.#elements = elements;
    this.morph = new ElementMorph(duration, isSwap);
    this.#masks = elements.map((element) => element && new ElementMask(element));
    this.#masks[1]?.apply({ opacity: 0 });
    this.#stacking = stackingOf([from ?? [], to ?? []].flat());
    this.#undoArrival = undo;
    if (isSwap) this.layOut(0);
  }

  /** Whether some part of the elements was not captured, because it was out of view. */
  get isPartial(): boolean {
    return this.#jobs.some((job) => job && job.copy?.placement.overhang !== 0);
  }

  get hasStandIn(): boolean {
    return !!this.#standIn;
  }

  /** Lays the page out as it is at one end of the effect. */
  layOut(end: number): void {
    const [from, to] = this.#elements;
    if (end === 0) {
      this.#undoArrival?.();
      this.#undoArrival = undefined;
    } else if (to && !this.#undoArrival) {
      const undos = from && this.morph.isExclusive ? [hideFromLayout(from)] : [];
      // Under its mask, the element would seem to be hidden by the page.
      this.#masks[1]?.lift(() => undos.push(reveal(to)));
      this.#undoArrival = () => {
        for (const undo of undos) undo();
      };
    }
  }

  /**
   * Captures the elements and builds their particles. Unless `isWhole`, it captures only what is in
   * view. Rejects with the reason if there can be no particles.
   */
  async prepare(look: LookOptions, isWhole: boolean, signal: AbortSignal): Promise<void> {
    const [from, to] = this.#elements;
    const copyEnd = (element: Element, end: number): Promise<Copy> => {
      const expose = (measure: () => void): void => this.#expose(end, measure);
      let view: ReturnType<typeof ancestorClipOf> | undefined;
      expose(() => {
        view = isWhole ? undefined : ancestorClipOf(element);
      });
      if (view)
        clipBox(
          view,
          -VIEWPORT_MARGIN,
          -VIEWPORT_MARGIN,
          innerWidth + VIEWPORT_MARGIN,
          innerHeight + VIEWPORT_MARGIN,
        );
      this.#jobs[end] = new CopyJob(element, { view, expose, signal });
      return this.#jobs[end].done;
    };
    const first = from && (await copyEnd(from, 0));
    if (!pageGpu()) throw new Error('This browser offers no WebGL2.');
    if (to && (pendingImagesOf(to).length > 0 || document.fonts.status === 'loading'))
      await waitForContent(to);
    signal.throwIfAborted();
    const copies = [first, to && (await copyEnd(to, 1))] as const;
    if (!copies.some((copy) => copy?.placement.width)) throw new Error('It is out of sight.');
    const corners = copies.map((copy, end) => {
      this.#expose(end, () => {});
      const [rect, offset] = [this.#rects[end], copy?.placement.width && copy.placement.offset];
      return rect && offset ? { x: rect.x + offset.x, y: rect.y + offset.y } : undefined;
    });
    const origin = (corners[0] ?? corners[1]) as PointLike;
    const [start, finish] = corners.map(({ x, y } = origin) => ({
      x: x - origin.x,
      y: y - origin.y,
    }));
    const toOrigin = this.#rects.map(
      (rect) => rect && { x: origin.x - rect.x, y: origin.y - rect.y },
    );
    const built = await buildMorph(copies, [start, finish], look, signal);
    signal.throwIfAborted();
    if (built.morph.count === 0) throw new Error('Its picture is blank.');
    this.#toOrigin = toOrigin;
    this.morph.built = built;
  }

  /**
   * Shows a copy in place of an element that the page has removed. Returns false if there is none.
   * `records` are the mutations that include the removal.
   */
  replaceRemoved(end: number, records: MutationRecord[]): boolean {
    const [job, rect] = [this.#jobs[end], this.#rects[end]];
    if (job && !job.copy)
      withElementRestored(this.#elements[end] as Element, records, () => job.run());
    this.#rects[end] = rect;
    if (!job?.copy?.placement.width || !rect) return false;
    const view = new StandIn(job.copy);
    const { placement } = job.copy;
    this.#toOrigin[end] ??= placement.offset;
    // From now on the outline cuts the stand-in, which has exactly the copy's box.
    const toPercent = new DOMMatrix().scale(100 / placement.width, 100 / placement.height);
    placement.cutBoxes &&= [{ element: view.element, toPercent }];
    this.#layer.container.prepend(view.element);
    this.#standIn = { view, end, offset: placement.offset };
    // The particles stay where they were seen, even if a new route scrolls the page to its top.
    this.#stacking = { ...this.#stacking, isFixed: true };
    return true;
  }

  render(player: MorphPlayer, blocksPointer: boolean): void {
    const { morph } = this;
    const { progress } = morph.controller;
    if (morph.isExclusive) this.layOut(progress < 0.5 ? 0 : 1);
    const gpu = morph.built && pageGpu();
    if (!gpu) morph.built = undefined;
    const visibilities = morph.share();
    this.#masks.forEach((mask, end) => {
      mask?.apply(visibilities[end], blocksPointer);
    });
    const present = this.#elements.map((element) =>
      element && isLaidOut(element) ? element : undefined,
    );
    present.forEach((element, end) => {
      if (element) this.#rects[end] = rectOf(element);
    });
    if (!gpu && !this.#standIn) {
      this.#layer.remove();
      return;
    }
    // Each element implies a position for the morph's origin. The two positions differ if one
    // element has moved relative to the other, so the layer goes from one to the other.
    const origins = this.#toOrigin.flatMap((offset, end) => {
      const rect = this.#rects[end];
      const isKnown = present[end] || !present[1 - end] || end === this.#standIn?.end;
      return offset && rect && isKnown ? { x: rect.x + offset.x, y: rect.y + offset.y } : [];
    });
    const [first, last = first] = origins;
    const origin = { x: lerp(first.x, last.x, progress), y: lerp(first.y, last.y, progress) };
    this.#layer.floatAt(origin, this.#stacking);
    this.#fadeLayer(present.filter((element) => !!element));
    if (this.#standIn) {
      const { view, end, offset } = this.#standIn;
      const rect = this.#rects[end] as DOMRect;
      view.apply(visibilities[end], rect.x + offset.x - origin.x, rect.y + offset.y - origin.y);
    }
    if (gpu && morph.built)
      this.#layer.draw(player, gpu, { density: morph.built.density, x: 0, y: 0 });
  }

  dispose(): void {
    for (const mask of this.#masks) mask?.remove();
    this.#layer.remove();
  }

  /** Calls `measure` while an element is laid out and unmasked, and notes where the element is. */
  #expose(end: number, measure: () => void): void {
    const element = this.#elements[end];
    if (!element?.isConnected) return;
    const shownEnd = this.#undoArrival ? 1 : 0;
    if (this.morph.isExclusive) this.layOut(end);
    try {
      this.#rects[end] = rectOf(element);
      this.#masks[end]?.lift(measure);
    } finally {
      this.layOut(shownEnd);
    }
  }

  /**
   * The layer is outside the elements' ancestors. So it takes their opacity and their filters, and
   * it fades as the elements leave the scroll containers that would have clipped it.
   */
  #fadeLayer(elements: readonly Element[]): void {
    if (elements.length === 0) return;
    const share = Math.max(...elements.map(unclippedShareOf));
    const opacities = elements.map((element) =>
      selfAndAncestors(element)
        .slice(1)
        .reduce((product, each) => product * +getComputedStyle(each).opacity, 1),
    );
    this.#layer.container.style.filter = ancestorFiltersOf(elements[0]);
    this.#initialShare ||= share;
    this.#layer.container.style.opacity = `${Math.min(1, share / this.#initialShare || 0) * Math.max(...opacities)}`;
  }
}
