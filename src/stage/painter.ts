// There is one traversal of the display list, which sends its draw calls to a painter.
// `BitmapPainter` draws on a bitmap, `StampPainter` stamps a ResidualSurface, and `BoundsPainter`
// only measures.

import type { MatrixLike } from '../core/math/affine.js';
import { type Box, emptyBox } from '../core/math/box.js';
import type { BitmapData } from '../cpu/bitmap/bitmap-data.js';
import type { BlendMode } from '../cpu/bitmap/blend-mode.js';
import { outlineOf } from './raster/outline.js';
import type { Path } from './raster/path.js';

export interface DisplayPainter {
  /** The pixels that drawing can change. */
  readonly visibleArea: Box;
  /** The factor on the lengths of filters, which is a camera's zoom. */
  readonly filterZoom: number;
  drawBitmap(
    bitmap: BitmapData,
    matrix: MatrixLike,
    alpha: number,
    blendMode: BlendMode,
    smoothing: boolean,
  ): void;
  drawPath(path: Path, matrix: MatrixLike, alpha: number, antialias: boolean): void;
  /**
   * Starts a group: draw calls that are flattened into one picture, which `endGroup` blends.
   * Returns the alpha to use for the calls inside the group.
   */
  beginGroup(alpha: number): number;
  endGroup(alpha: number, blendMode: BlendMode): void;
}

/** Grows `out` to contain another box. */
export function unionBox(out: Box, { left, top, right, bottom }: Box): void {
  out.left = Math.min(out.left, left);
  out.top = Math.min(out.top, top);
  out.right = Math.max(out.right, right);
  out.bottom = Math.max(out.bottom, bottom);
}

/**
 * A base class for painters that do not flatten groups, but draw each part with the group's alpha.
 */
export class UngroupedPainter {
  visibleArea: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

  constructor(readonly filterZoom = 1) {}

  beginGroup(alpha: number): number {
    return alpha;
  }

  endGroup(): void {}
}

export class BoundsPainter extends UngroupedPainter implements DisplayPainter {
  readonly bounds = emptyBox();

  drawBitmap({ width, height }: BitmapData, { a, b, c, d, tx, ty }: MatrixLike): void {
    unionBox(this.bounds, {
      left: tx + Math.min(0, a * width) + Math.min(0, c * height),
      top: ty + Math.min(0, b * width) + Math.min(0, d * height),
      right: tx + Math.max(0, a * width) + Math.max(0, c * height),
      bottom: ty + Math.max(0, b * width) + Math.max(0, d * height),
    });
  }

  drawPath(path: Path, matrix: MatrixLike): void {
    const outline = outlineOf(path, matrix);
    if (outline) unionBox(this.bounds, outline.bounds);
  }
}
