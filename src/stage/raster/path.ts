import { copyAffine, createAffine, type MatrixLike } from '../../core/math/affine.js';
import type { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import type { Gradient } from './gradient.js';
import { LineStyle } from './line-style.js';
import { NumberList } from './number-list.js';

export const MOVE = 0;
export const LINE = 1;
export const CURVE = 2;
/**
 * Each command is six numbers: its kind, one of padding, the x and y of a control point that only
 * curves use, and the x and y of its end point.
 */
export const COMMAND_LENGTH = 6;

/**
 * One fill or one stroke of a shape. A path is painted in one go, so it never blends over itself.
 */
export class Path {
  readonly commands = new NumberList();
  /** The width of a stroke, or null for a fill. */
  thickness: number | null = null;
  /** Only a stroke uses these settings. */
  readonly line = new LineStyle();
  color = 0;
  alpha = 1;
  /** A pattern that is used instead of the colour, if set. */
  bitmap: BitmapData | null = null;
  /** A gradient that is used instead of the colour, if set. */
  gradient: Gradient | null = null;
  /** Maps the bitmap or the gradient to the shape's coordinates. */
  readonly paintMatrix = createAffine();
  repeat = true;
  smoothing = false;

  /** Paints the path with a gradient, whose stops then decide the alpha. */
  setGradient(gradient: Gradient, matrix: MatrixLike): void {
    this.gradient = gradient;
    this.alpha = 1;
    copyAffine(this.paintMatrix, matrix);
  }

  add(kind: number, controlX: number, controlY: number, x: number, y: number): void {
    this.commands.pushPair(kind, 0);
    this.commands.pushPair(controlX, controlY);
    this.commands.pushPair(x, y);
  }
}
