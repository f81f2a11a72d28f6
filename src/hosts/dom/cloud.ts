// The particles of one effect, on a layer that floats over the page and follows its elements.
import type { PointLike } from '../../core/math/point.js';
import { lerp } from '../../core/math/scalar.js';
import type { Morph } from '../../effects/morph/model/morph.js';
import { lineageOf } from '../page/geometry.js';
import { pageGpu } from '../page/gpu.js';
import { Layer } from '../page/layer.js';
import { type LookOptions, morphBetween } from '../page/snapshot.js';
import { type Capture, sightOf } from './capture.js';
import { takesRoom } from './presence.js';

const NOTHING = { pixels: { width: 0, height: 0, data: new Uint8ClampedArray() }, x: 0, y: 0 };

/** A picture that stays with an element. */
export interface End extends Capture {
  readonly element: Element;
}

export function cornerOf({ element, offset }: End): PointLike {
  const { left, top } = element.getBoundingClientRect();
  return { x: left + offset.x, y: top + offset.y };
}

/** How much of an element's height or width is left in sight, by whatever it scrolls in. */
function shareInSight(element: Element): number {
  const [own, sight] = [element.getBoundingClientRect(), sightOf(element)];
  const across = (Math.min(own.right, sight.right) - Math.max(own.left, sight.left)) / own.width;
  const down = (Math.min(own.bottom, sight.bottom) - Math.max(own.top, sight.top)) / own.height;
  const share = Math.min(across, down);
  return Number.isFinite(share) ? Math.max(0, share) : 1;
}

export class Cloud {
  readonly #layer = new Layer();
  readonly #morph: Morph;
  readonly #ends: readonly End[];
  readonly #density: number;
  /** From the first end's corner to each end's, when the morph was built. */
  readonly #shifts: readonly PointLike[];
  #left = 0;
  #top = 0;
  #firstShare: number | undefined;

  private constructor(
    morph: Morph,
    ends: readonly End[],
    shifts: readonly PointLike[],
    density: number,
  ) {
    this.#morph = morph;
    this.#ends = ends;
    this.#shifts = shifts;
    this.#density = density;
  }

  /** With only one end, it is a dissolve or an assembly. */
  static async create(
    from: End | undefined,
    to: End | undefined,
    density: number,
    look: LookOptions,
    signal: AbortSignal,
  ): Promise<Cloud> {
    const ends = [from ?? to, to ?? from] as End[];
    const [start, finish] = ends.map(cornerOf);
    const [x, y] = [finish.x - start.x, finish.y - start.y].map((length) =>
      Math.round(length * density),
    );
    const first = from ? { pixels: from.pixels, x: 0, y: 0 } : NOTHING;
    const morph = await morphBetween(
      first,
      to ? { pixels: to.pixels, x, y } : NOTHING,
      density,
      look,
      signal,
    );
    return new Cloud(
      morph,
      ends,
      [
        { x: 0, y: 0 },
        { x: x / density, y: y / density },
      ],
      density,
    );
  }

  /** False if the GPU has gone. */
  draw(progress: number): boolean {
    const gpu = pageGpu();
    if (!gpu) return false;
    const { holder } = this.#layer;
    if (!holder.isConnected) this.#mount();
    const origins = this.#ends.flatMap((end, index) => {
      const [{ x, y }, shift] = [cornerOf(end), this.#shifts[index]];
      return takesRoom(end.element) ? [{ x: x - shift.x, y: y - shift.y }] : [];
    });
    const [first, last = first] = origins;
    if (first) {
      // By measuring, which holds whatever the containing block is.
      const found = holder.getBoundingClientRect();
      this.#left += lerp(first.x, last.x, progress) - found.left;
      this.#top += lerp(first.y, last.y, progress) - found.top;
      holder.style.left = `${this.#left}px`;
      holder.style.top = `${this.#top}px`;
    }
    // The layer is not in that scroller, so it fades as its elements are scrolled away.
    const share = Math.max(...this.#ends.map(({ element }) => shareInSight(element)));
    this.#firstShare ||= share;
    holder.style.opacity = `${share / this.#firstShare}`;
    const space = { density: this.#density, x: 0, y: 0, fromScreen: new DOMMatrix() };
    this.#layer.draw(gpu, [{ morph: this.#morph, progress, share: 1 }], space);
    return true;
  }

  dispose(): void {
    if (this.#layer.holder.isConnected) pageGpu()?.release(this.#morph);
    this.#layer.clear();
    this.#layer.holder.remove();
  }

  /**
   * Outside the body, where it upsets no `:last-child` and no framework. It scrolls as its elements
   * do, and takes their `z-index`, so that a header which covers them covers it too.
   */
  #mount(): void {
    const { holder } = this.#layer;
    const lineages = this.#ends.map(({ element }) => lineageOf(element));
    const styles = lineages.map((lineage) => lineage.map((each) => getComputedStyle(each)));
    const levels = styles.map((all) =>
      Number(all.findLast(({ zIndex }) => zIndex !== 'auto')?.zIndex ?? 0),
    );
    const isFixed = styles.every((all) => all.some(({ position }) => position === 'fixed'));
    Object.assign(holder.style, {
      position: isFixed ? 'fixed' : 'absolute',
      left: 0,
      top: 0,
      zIndex: Math.max(...levels),
    });
    document.documentElement.append(holder);
    // Only a popover shows above a modal dialog or a full-screen element.
    if (
      holder.showPopover &&
      lineages.flat().some((each) => each.matches(':modal,:popover-open,:fullscreen'))
    ) {
      holder.popover = 'manual';
      holder.showPopover();
    }
  }
}
