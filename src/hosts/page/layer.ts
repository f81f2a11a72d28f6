// A canvas for particles that changes nothing else on a page. Its holder has no size and has layout
// containment, under which overflow is only ink: it moves nothing and adds no scrollbar.
import { createAffine } from '../../core/math/affine.js';
import { createBox, growBox, setBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import { clamp } from '../../core/math/scalar.js';
import { roughBounds } from '../../effects/morph/model/bounds.js';
import type { Morph } from '../../effects/morph/model/morph.js';
import { createContext, type MorphPainter, resize } from './painter.js';

/** One of the morphs that are mixed into a frame. Their shares add up to at most 1. */
export interface Showing {
  readonly morph: Morph;
  readonly progress: number;
  readonly share: number;
}

/** How a morph's pixels lie on the page. */
export interface Space {
  /** Its pixels to a CSS pixel. */
  readonly density: number;
  /** From the holder to its origin, in CSS pixels. */
  readonly x: number;
  readonly y: number;
  /** Undoes the transforms that the holder is under. */
  readonly fromScreen: DOMMatrix;
}

/** Drawn beyond the viewport, in CSS pixels, since a page scrolls ahead of its scripts. */
const SCROLL_MARGIN = 64;
const MAX_SIDE = 8192;

const bounds = createBox();
const part = createBox();
const view = createBox();
const matrix = createAffine();

export class Layer {
  /** Put it where the morphs' origin is. */
  readonly holder = document.createElement('blitfx-layer');
  readonly #context = createContext(0, 0);

  constructor() {
    const { canvas } = this.#context;
    this.holder.style.cssText =
      'all:initial;display:block;width:0;height:0;contain:layout size;visibility:inherit;pointer-events:none';
    this.holder.ariaHidden = 'true';
    canvas.style.cssText = 'all:initial;position:absolute;visibility:inherit;pointer-events:none';
    this.holder.append(canvas);
  }

  /** The morphs' point that lies under a point of the viewport. */
  locate({ density, x, y, fromScreen }: Space, clientX: number, clientY: number): PointLike {
    const { left, top } = this.holder.getBoundingClientRect();
    const point = fromScreen.transformPoint({ x: clientX - left, y: clientY - top });
    return { x: (point.x - x) * density, y: (point.y - y) * density };
  }

  draw(painter: MorphPainter, showings: readonly Showing[], space: Space): void {
    const context = this.#context;
    setBox(bounds, Infinity, Infinity, -Infinity, -Infinity);
    for (const { morph } of showings) {
      if (roughBounds(part, morph, !!morph.pointer))
        growBox(bounds, part.left, part.top, part.right, part.bottom);
    }
    if (bounds.left > bounds.right) {
      this.clear();
      return;
    }
    this.#frame(space);
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    showings.forEach(({ morph, progress, share }, index) => {
      context.globalAlpha = share;
      context.globalCompositeOperation = index ? 'lighter' : 'source-over';
      painter.drawMorph(context, morph, progress, matrix);
    });
  }

  /** Also frees the canvas's memory. */
  clear(): void {
    const { canvas } = this.#context;
    resize(canvas, 0, 0);
    canvas.style.width = canvas.style.height = '0';
  }

  /** Makes the canvas a window on `bounds` no larger than the viewport, which slides as that scrolls. */
  #frame(space: Space): void {
    const { density } = space;
    setBox(view, Infinity, Infinity, -Infinity, -Infinity);
    for (const clientX of [-SCROLL_MARGIN, innerWidth + SCROLL_MARGIN]) {
      for (const clientY of [-SCROLL_MARGIN, innerHeight + SCROLL_MARGIN]) {
        const { x, y } = this.locate(space, clientX, clientY);
        growBox(view, x, y, x, y);
      }
    }
    const unit = Number.isInteger(density) ? density : 1;
    const whole = (length: number): number => Math.ceil(length / unit - 1e-3) * unit;
    const span = (start: 'left' | 'top', end: 'right' | 'bottom'): number[] => {
      const size = Math.min(bounds[end] - bounds[start], view[end] - view[start], MAX_SIDE);
      return [
        whole(clamp(view[start], bounds[start], bounds[end] - size)) - unit,
        whole(size) + unit,
      ];
    };
    const [left, width] = span('left', 'right');
    const [top, height] = span('top', 'bottom');
    const { canvas } = this.#context;
    resize(canvas, width, height);
    canvas.style.left = `${space.x + left / density}px`;
    canvas.style.top = `${space.y + top / density}px`;
    canvas.style.width = `${width / density}px`;
    canvas.style.height = `${height / density}px`;
    matrix.tx = -left;
    matrix.ty = -top;
  }
}
