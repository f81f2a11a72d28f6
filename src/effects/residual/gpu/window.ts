// A GPU cannot hold an unbounded plane, so it holds a window on it: the view and a margin, at one
// texel to a world pixel. The window moves by whole pixels, so nothing is ever resampled.
//
// What leaves the window is forgotten. It is at most `maxMemory` at 16 bytes a pixel, which is
// 4096×4096 by default; a view that takes in more than that has trails only in its middle.
import {
  createAffine,
  invertAffine,
  isFiniteAffine,
  type MatrixLike,
} from '../../../core/math/affine.js';
import type { Size } from '../../../gpu/device.js';

/** World pixels kept beyond each edge of the view. */
const MARGIN = 128;
/** Sides grow in steps of this, so that a steady zoom seldom allocates. */
const GRAIN = 64;
/** Two targets of eight bits, and room for the stamps to be half floats. */
const BYTES_PER_PIXEL = 16;

const inverse = createAffine();

function sideFor(span: number): number {
  return Math.ceil((span + 2 * MARGIN) / GRAIN) * GRAIN;
}

export interface WindowLimits {
  /** The GPU's largest texture. */
  readonly maxSide: number;
  /** In megabytes. */
  readonly maxMemory: number;
  /** Set while there is nothing in the window to lose. */
  readonly mayShrink: boolean;
}

/** A part of the world. Its sides are always even. */
export class ResidualWindow {
  left = -MARGIN;
  top = -MARGIN;
  width = 2 * MARGIN;
  height = 2 * MARGIN;

  /**
   * Centres it on a target, to which `view` maps the world. It grows to fit, and shrinks only when
   * it may, or is out of memory.
   */
  follow(view: MatrixLike, { width, height }: Size, limits: WindowLimits): void {
    if (!isFiniteAffine(invertAffine(inverse, view))) return;
    const { a, b, c, d, tx, ty } = inverse;
    const { maxSide, maxMemory, mayShrink } = limits;
    const maxPixels = maxMemory * (2 ** 20 / BYTES_PER_PIXEL);
    const across = Math.min(sideFor(Math.abs(a * width) + Math.abs(c * height)), maxSide);
    const down = Math.min(sideFor(Math.abs(b * width) + Math.abs(d * height)), maxSide);
    this.width = Math.max(this.width, across);
    this.height = Math.max(this.height, down);
    if (mayShrink || this.width * this.height > maxPixels) {
      const share = Math.min(1, Math.sqrt(maxPixels / (across * down)));
      this.width = 2 * Math.floor((across * share) / 2);
      this.height = 2 * Math.floor((down * share) / 2);
    }
    this.left = Math.floor(tx + (a * width + c * height - this.width) / 2);
    this.top = Math.floor(ty + (b * width + d * height - this.height) / 2);
  }
}
