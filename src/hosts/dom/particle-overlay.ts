// Draws the particles of one transition on a layer that floats over the page, and moves the layer
// to follow the transition's elements.
import type { PointLike } from '../../core/math/point.js';
import { lerp } from '../../core/math/scalar.js';
import type { Morph } from '../../effects/morph/model/morph.js';
import { selfAndAncestors } from '../page/geometry.js';
import { pageGpu } from '../page/gpu.js';
import { ParticleLayer } from '../page/particle-layer.js';
import { buildSnapshotMorph, type LookOptions } from '../page/snapshot.js';
import { type Capture, visibleRect } from './capture.js';
import { isLaidOut } from './visibility.js';

const EMPTY_SNAPSHOT = {
  pixels: { width: 0, height: 0, data: new Uint8ClampedArray() },
  x: 0,
  y: 0,
};

/** The start or the end of a transition: captured pixels, and the element that they move with. */
export interface Endpoint extends Capture {
  readonly element: Element;
}

/** Returns the current position of an endpoint's pixels, in viewport coordinates. */
export function captureTopLeft({ element, offset }: Endpoint): PointLike {
  const { left, top } = element.getBoundingClientRect();
  return { x: left + offset.x, y: top + offset.y };
}

/**
 * Returns the fraction of an element's width or height, whichever is less, that lies inside its
 * `visibleRect`.
 */
function visibleFraction(element: Element): number {
  const [rect, visible] = [element.getBoundingClientRect(), visibleRect(element)];
  const fractionX =
    (Math.min(rect.right, visible.right) - Math.max(rect.left, visible.left)) / rect.width;
  const fractionY =
    (Math.min(rect.bottom, visible.bottom) - Math.max(rect.top, visible.top)) / rect.height;
  const fraction = Math.min(fractionX, fractionY);
  return Number.isFinite(fraction) ? Math.max(0, fraction) : 1;
}

export class ParticleOverlay {
  readonly #layer = new ParticleLayer();
  readonly #morph: Morph;
  readonly #endpoints: readonly Endpoint[];
  readonly #density: number;
  /** Each endpoint's offset from the first, in CSS pixels, at the time when the morph was built. */
  readonly #offsets: readonly PointLike[];
  #left = 0;
  #top = 0;
  #initialFraction: number | undefined;

  private constructor(
    morph: Morph,
    endpoints: readonly Endpoint[],
    offsets: readonly PointLike[],
    density: number,
  ) {
    this.#morph = morph;
    this.#endpoints = endpoints;
    this.#offsets = offsets;
    this.#density = density;
  }

  /** Builds the morph. Without `to` the element dissolves, and without `from` it assembles. */
  static async create(
    from: Endpoint | undefined,
    to: Endpoint | undefined,
    density: number,
    look: LookOptions,
    signal: AbortSignal,
  ): Promise<ParticleOverlay> {
    const endpoints = [from ?? to, to ?? from] as Endpoint[];
    const [start, finish] = endpoints.map(captureTopLeft);
    const [x, y] = [finish.x - start.x, finish.y - start.y].map((length) =>
      Math.round(length * density),
    );
    const first = from ? { pixels: from.pixels, x: 0, y: 0 } : EMPTY_SNAPSHOT;
    const morph = await buildSnapshotMorph(
      first,
      to ? { pixels: to.pixels, x, y } : EMPTY_SNAPSHOT,
      density,
      look,
      signal,
    );
    return new ParticleOverlay(
      morph,
      endpoints,
      [
        { x: 0, y: 0 },
        { x: x / density, y: y / density },
      ],
      density,
    );
  }

  /** Draws one frame. Returns false if WebGL is no longer available. */
  draw(progress: number): boolean {
    const gpu = pageGpu();
    if (!gpu) return false;
    const { container } = this.#layer;
    if (!container.isConnected) this.#mount();
    // Each endpoint implies a position for the morph's origin. The two positions differ if one
    // element has moved relative to the other, so the layer goes from one to the other.
    const origins = this.#endpoints.flatMap((endpoint, index) => {
      const [{ x, y }, offset] = [captureTopLeft(endpoint), this.#offsets[index]];
      return isLaidOut(endpoint.element) ? [{ x: x - offset.x, y: y - offset.y }] : [];
    });
    const [first, last = first] = origins;
    if (first) {
      // Correcting by the measured error works whatever the layer's containing block is.
      const actual = container.getBoundingClientRect();
      this.#left += lerp(first.x, last.x, progress) - actual.left;
      this.#top += lerp(first.y, last.y, progress) - actual.top;
      container.style.left = `${this.#left}px`;
      container.style.top = `${this.#top}px`;
    }
    // The elements' scroll containers do not clip the layer, which is outside them. So the layer
    // fades as the elements scroll out of view.
    const fraction = Math.max(...this.#endpoints.map(({ element }) => visibleFraction(element)));
    this.#initialFraction ||= fraction;
    container.style.opacity = `${fraction / this.#initialFraction}`;
    const space = { density: this.#density, x: 0, y: 0, fromScreen: new DOMMatrix() };
    this.#layer.draw(gpu, [{ morph: this.#morph, progress, weight: 1 }], space);
    return true;
  }

  dispose(): void {
    if (this.#layer.container.isConnected) pageGpu()?.release(this.#morph);
    this.#layer.clear();
    this.#layer.container.remove();
  }

  /**
   * Adds the layer outside `<body>`, where it cannot disturb a `:last-child` rule or a framework.
   * The layer scrolls as the elements do and takes their `z-index`, so that a header which covers
   * the elements also covers the particles.
   */
  #mount(): void {
    const { container } = this.#layer;
    const ancestorLists = this.#endpoints.map(({ element }) => selfAndAncestors(element));
    const styles = ancestorLists.map((ancestors) =>
      ancestors.map((each) => getComputedStyle(each)),
    );
    const zIndices = styles.map((all) =>
      Number(all.findLast(({ zIndex }) => zIndex !== 'auto')?.zIndex ?? 0),
    );
    const isFixed = styles.every((all) => all.some(({ position }) => position === 'fixed'));
    Object.assign(container.style, {
      position: isFixed ? 'fixed' : 'absolute',
      left: 0,
      top: 0,
      zIndex: Math.max(...zIndices),
    });
    document.documentElement.append(container);
    // Only a popover shows above a modal dialog or a full-screen element.
    if (
      container.showPopover &&
      ancestorLists.flat().some((each) => each.matches(':modal,:popover-open,:fullscreen'))
    ) {
      container.popover = 'manual';
      container.showPopover();
    }
  }
}
