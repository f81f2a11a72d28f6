// A canvas for a morph's particles that does not affect the layout of the page. The canvas
// overflows a container that has no size and has layout containment. CSS treats such overflow as
// ink overflow, which moves nothing and adds no scrollbar.
import { createAffine } from '../../core/math/affine.js';
import { createBox, growBox, setBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import { clamp } from '../../core/math/scalar.js';
import { roughBounds } from '../../effects/morph/model/bounds.js';
import type { Morph } from '../../effects/morph/model/morph.js';
import { createContext, type PageMorphRenderer, resizeCanvas } from './renderer.js';

/** One of the morphs that are blended into a frame. The weights of a frame add up to at most 1. */
export interface WeightedMorph {
  readonly morph: Morph;
  readonly progress: number;
  readonly weight: number;
}

/** Maps a morph's pixel coordinates to the page. */
export interface MorphSpace {
  /** The number of the morph's pixels per CSS pixel. */
  readonly density: number;
  /** The offset from the layer's container to the morph's origin, in CSS pixels. */
  readonly x: number;
  readonly y: number;
  /** The inverse of the CSS transforms that apply to the layer's container. */
  readonly fromScreen: DOMMatrix;
}

/**
 * How far beyond the viewport particles are drawn, in CSS pixels. The browser can scroll a page
 * before scripts get to draw the next frame.
 */
const SCROLL_MARGIN = 64;
const MAX_SIDE = 8192;

const bounds = createBox();
const morphBox = createBox();
const viewport = createBox();
const morphToCanvas = createAffine();

export class ParticleLayer {
  /** The element that holds the canvas. The caller places it at the morphs' origin. */
  readonly container = document.createElement('blitfx-layer');
  readonly #context = createContext(0, 0);

  constructor() {
    const { canvas } = this.#context;
    this.container.style.cssText =
      'all:initial;display:block;width:0;height:0;contain:layout size;visibility:inherit;pointer-events:none';
    this.container.ariaHidden = 'true';
    canvas.style.cssText = 'all:initial;position:absolute;visibility:inherit;pointer-events:none';
    this.container.append(canvas);
  }

  /** Converts a point from viewport coordinates to the morphs' pixel coordinates. */
  clientToMorph(
    { density, x, y, fromScreen }: MorphSpace,
    clientX: number,
    clientY: number,
  ): PointLike {
    const { left, top } = this.container.getBoundingClientRect();
    const point = fromScreen.transformPoint({ x: clientX - left, y: clientY - top });
    return { x: (point.x - x) * density, y: (point.y - y) * density };
  }

  draw(renderer: PageMorphRenderer, morphs: readonly WeightedMorph[], space: MorphSpace): void {
    const context = this.#context;
    setBox(bounds, Infinity, Infinity, -Infinity, -Infinity);
    for (const { morph } of morphs) {
      if (roughBounds(morphBox, morph, !!morph.pointer))
        growBox(bounds, morphBox.left, morphBox.top, morphBox.right, morphBox.bottom);
    }
    if (bounds.left > bounds.right) {
      this.clear();
      return;
    }
    this.#fitCanvas(space);
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    morphs.forEach(({ morph, progress, weight }, index) => {
      context.globalAlpha = weight;
      context.globalCompositeOperation = index ? 'lighter' : 'source-over';
      renderer.drawMorph(context, morph, progress, morphToCanvas);
    });
  }

  /** Erases the particles and frees the canvas's memory. */
  clear(): void {
    const { canvas } = this.#context;
    resizeCanvas(canvas, 0, 0);
    canvas.style.width = canvas.style.height = '0';
  }

  /**
   * Sizes and places the canvas to cover the part of `bounds` that is in or near the viewport, and
   * updates `morphToCanvas`. Scrolling moves the canvas within `bounds` without resizing it.
   */
  #fitCanvas(space: MorphSpace): void {
    const { density } = space;
    setBox(viewport, Infinity, Infinity, -Infinity, -Infinity);
    for (const clientX of [-SCROLL_MARGIN, innerWidth + SCROLL_MARGIN]) {
      for (const clientY of [-SCROLL_MARGIN, innerHeight + SCROLL_MARGIN]) {
        const { x, y } = this.clientToMorph(space, clientX, clientY);
        growBox(viewport, x, y, x, y);
      }
    }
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
    const { canvas } = this.#context;
    resizeCanvas(canvas, width, height);
    canvas.style.left = `${space.x + left / density}px`;
    canvas.style.top = `${space.y + top / density}px`;
    canvas.style.width = `${width / density}px`;
    canvas.style.height = `${height / density}px`;
    morphToCanvas.tx = -left;
    morphToCanvas.ty = -top;
  }
}
