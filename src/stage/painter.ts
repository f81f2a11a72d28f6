// The display list is walked in one way, and told to a painter: one that draws on a bitmap, one
// that stamps a ResidualSurface, or one that only measures.

import type { MatrixLike } from '../core/math/affine.js';
import { type Box, emptyBox } from '../core/math/box.js';
import type { BitmapData } from '../cpu/bitmap/bitmap-data.js';
import type { BlendMode } from '../cpu/bitmap/blend-mode.js';
import { outlineOf } from './raster/outline.js';
import type { Path } from './raster/path.js';

export interface Painter {
  drawBitmap(
    bitmap: BitmapData,
    matrix: MatrixLike,
    alpha: number,
    blendMode: BlendMode,
    smoothing: boolean,
  ): void;
  drawPath(path: Path, matrix: MatrixLike, alpha: number, antialias: boolean): void;
  /** Starts drawing that is to be blended as one picture, and returns the alpha to draw it with. */
  beginGroup(alpha: number): number;
  endGroup(alpha: number, blendMode: BlendMode): void;
}

export function includeBox(out: Box, { left, top, right, bottom }: Box): void {
  out.left = Math.min(out.left, left);
  out.top = Math.min(out.top, top);
  out.right = Math.max(out.right, right);
  out.bottom = Math.max(out.bottom, bottom);
}

/** A painter for which a group is no more than its parts. */
export class UngroupedPainter {
  beginGroup(alpha: number): number {
    return alpha;
  }

  endGroup(): void {}
}

export class BoundsPainter extends UngroupedPainter implements Painter {
  readonly bounds = emptyBox();

  drawBitmap({ width, height }: BitmapData, { a, b, c, d, tx, ty }: MatrixLike): void {
    includeBox(this.bounds, {
      left: tx + Math.min(0, a * width) + Math.min(0, c * height),
      top: ty + Math.min(0, b * width) + Math.min(0, d * height),
      right: tx + Math.max(0, a * width) + Math.max(0, c * height),
      bottom: ty + Math.max(0, b * width) + Math.max(0, d * height),
    });
  }

  drawPath(path: Path, matrix: MatrixLike): void {
    const outline = outlineOf(path, matrix);
    if (outline) includeBox(this.bounds, outline.bounds);
  }
}
