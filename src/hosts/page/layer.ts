// A canvas that does not affect the layout of the page. The canvas overflows a container that has
// no size and has layout containment. CSS treats such overflow as ink overflow, which moves nothing
// and adds no scrollbar.
import { type Affine, createAffine, setAffine } from '../../core/math/affine.js';
import { type Box, createBox, transformBox, unionOfBoxes } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import { clamp } from '../../core/math/scalar.js';
import { roughBounds } from '../../effects/morph/model/bounds.js';
import { rectOf, selfAndAncestors } from './geometry.js';
import type { MorphPlayer } from './player.js';
import { createContext, type PageMorphRenderer, resizeCanvas } from './renderer.js';

/** Maps the pixels that are drawn on a layer to the page. */
export interface LayerSpace {
  /** The number of pixels per CSS pixel. */
  readonly density: number;
  /** The offset from the layer's container to the pixel (0, 0), in CSS pixels. */
  readonly x: number;
  readonly y: number;
  /** The inverse of the CSS transforms that apply to the layer's container, if there are any. */
  readonly fromScreen?: DOMMatrix;
}

/** Where a layer goes in order to float over, or just behind, some elements. */
export interface Stacking {
  readonly isFixed: boolean;
  readonly zIndex: number;
  readonly isInTopLayer: boolean;
  /** Whether the layer is painted before the page's boxes of the same `z-index`, and not after. */
  readonly isBehind?: boolean;
}

/**
 * How far beyond the viewport a layer is drawn, in CSS pixels. The browser can scroll a page before
 * scripts get to draw the next frame.
 */
const SCROLL_MARGIN = 64;
const MAX_SIDE = 8192;

/**
 * A floating layer scrolls as its elements do and takes their `z-index`, so that a header which
 * covers the elements also covers the layer.
 */
export function stackingOf(elements: readonly Element[]): Stacking {
  const chains = elements.map(selfAndAncestors);
  const styles = chains.map((chain) => chain.map((each) => getComputedStyle(each)));
  return {
    isFixed: styles.every((all) => all.some(({ position }) => position === 'fixed')),
    zIndex: Math.max(
      ...styles.map((all) => Number(all.findLast(({ zIndex }) => zIndex !== 'auto')?.zIndex) || 0),
    ),
    isInTopLayer: chains
      .flat()
      .some((each) => each.matches(':is(:modal,:popover-open,:fullscreen)')),
  };
}

export class Layer {
  /** The element that holds the canvas. */
  readonly container = document.createElement('blitfx-layer');
  readonly context = createContext(0, 0);
  #left = 0;
  #top = 0;
  #isBehind = false;

  constructor() {
    const { canvas } = this.context;
    this.container.style.cssText =
      'all:initial;display:block;width:0;height:0;contain:layout size;visibility:inherit;pointer-events:none';
    this.container.setAttribute('aria-hidden', 'true');
    canvas.style.cssText = 'all:initial;position:absolute;visibility:inherit;pointer-events:none';
    this.container.append(canvas);
  }

  /**
   * Floats the layer over the page, with its container at a point of the viewport. The container
   * goes outside `<body>`, where it cannot disturb a `:last-child` rule or a framework.
   */
  floatAt(
    { x, y }: PointLike,
    { isFixed, zIndex, isInTopLayer, isBehind = false }: Stacking,
  ): void {
    const { container } = this;
    const place = (): unknown =>
      Object.assign(container.style, { left: `${this.#left}px`, top: `${this.#top}px` });
    Object.assign(container.style, { position: isFixed ? 'fixed' : 'absolute', zIndex });
    if (!container.isConnected || isBehind !== this.#isBehind) {
      this.#isBehind = isBehind;
      place();
      document.documentElement.insertBefore(container, isBehind ? document.body : null);
      // Only a popover shows above a modal dialog or a full-screen element.
      if (isInTopLayer) Object.assign(container, { popover: 'manual' }).showPopover?.();
    }
    // Correcting by the measured error works whatever the layer's containing block is.
    const actual = container.getBoundingClientRect();
    this.#left += x - actual.left;
    this.#top += y - actual.top;
    place();
  }

  /** Returns the matrix from viewport coordinates to the pixels of a space. */
  fromViewport({ density, x, y, fromScreen }: LayerSpace): Affine {
    const { left, top } = rectOf(this.container);
    const { a, b, c, d, e, f } = new DOMMatrix()
      .scale(density)
      .translate(-x, -y)
      .multiply(fromScreen)
      .translate(-left, -top);
    return setAffine(createAffine(), a, b, c, d, e, f);
  }

  /** Draws a player's current frame, or clears the layer if that has no particles. */
  draw(player: MorphPlayer, renderer: PageMorphRenderer, space: LayerSpace): void {
    const boxes = player.weights.flatMap(([{ controller, opacity }]) => {
      const box = createBox();
      return opacity && roughBounds(box, controller.morph, !!controller.pointer) ? [box] : [];
    });
    if (boxes.length === 0) this.clear();
    else
      player.paint(
        this.context,
        renderer,
        this.fit(unionOfBoxes(boxes), space),
        this.fromViewport(space),
      );
  }

  /**
   * Sizes and places the canvas to cover the part of `bounds` that is in or near the viewport.
   * Scrolling moves the canvas without resizing it. Returns the matrix from the space to the canvas.
   */
  fit(bounds: Box, space: LayerSpace): Affine {
    const { density } = space;
    const { innerWidth, innerHeight } = this.container.ownerDocument.defaultView ?? window;
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const viewport = transformBox(screen, this.fromViewport(space), SCROLL_MARGIN * density);
    // At a whole density, the canvas's edges are kept on whole CSS pixels.
    const unit = Number.isInteger(density) ? density : 1;
    const roundUp = (length: number): number => Math.ceil(length / unit - 1e-3) * unit;
    const fitAxis = (start: 'left' | 'top', end: 'right' | 'bottom'): number[] => {
      const size = Math.min(bounds[end] - bounds[start], viewport[end] - viewport[start], MAX_SIDE);
      return [
        roundUp(clamp(viewport[start], bounds[start], bounds[end] - size)) - unit,
        roundUp(size) + unit,
      ];
    };
    const [left, width] = fitAxis('left', 'right');
    const [top, height] = fitAxis('top', 'bottom');
    const { canvas } = this.context;
    resizeCanvas(canvas, width, height);
    canvas.style.left = `${space.x + left / density}px`;
    canvas.style.top = `${space.y + top / density}px`;
    canvas.style.width = `${width / density}px`;
    canvas.style.height = `${height / density}px`;
    return setAffine(createAffine(), 1, 0, 0, 1, -left, -top);
  }

  /** Erases the canvas and frees its memory. */
  clear(): void {
    const { canvas } = this.context;
    resizeCanvas(canvas, 0, 0);
    canvas.style.width = canvas.style.height = '0';
  }

  remove(): void {
    this.clear();
    this.container.remove();
  }
}
