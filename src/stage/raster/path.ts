import { createAffine } from '../../core/math/affine.js';
import type { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import { NumberList } from './number-list.js';

export const MOVE = 0;
export const LINE = 1;
export const CURVE = 2;
/** A step is its kind, a spare, a control point that only curves use, and its end point. */
export const STEP_LENGTH = 6;

/** One fill or one stroke of a shape. It is painted at once, so it never blends over itself. */
export class Path {
  readonly steps = new NumberList();
  /** The width of a stroke, or null for a fill. */
  thickness: number | null = null;
  color = 0;
  alpha = 1;
  /** Paints in place of the colour. */
  bitmap: BitmapData | null = null;
  readonly bitmapMatrix = createAffine();
  repeat = true;
  smoothing = false;

  add(kind: number, controlX: number, controlY: number, x: number, y: number): void {
    this.steps.pushPair(kind, 0);
    this.steps.pushPair(controlX, controlY);
    this.steps.pushPair(x, y);
  }
}
