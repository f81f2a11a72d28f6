import { IDENTITY, isFiniteAffine, type MatrixLike } from '../core/math/affine.js';
import {
  type Box,
  clipBox,
  createBox,
  emptyBox,
  setBox,
  transformedImageBox,
} from '../core/math/box.js';
import { ColorTransform } from '../core/math/color-transform.js';
import { createShade } from '../core/math/shade.js';
import { BitmapData, surfaceOf } from '../cpu/bitmap/bitmap-data.js';
import type { BlendMode } from '../cpu/bitmap/blend-mode.js';
import { createDrawStyle, drawSurface } from '../cpu/bitmap/draw.js';
import { addressOf, strideOf } from '../cpu/bitmap/surface.js';
import { kernels } from '../cpu/wasm/kernels.js';
import { type DisplayPainter, unionBox } from './painter.js';
import { createFillStyle, fillOutline, roundOut } from './raster/fill.js';
import { outlineOf } from './raster/outline.js';
import type { Path } from './raster/path.js';

/**
 * The offscreen bitmap of a group. Only `dirty`, the area that was drawn on, is blended when the
 * group ends and cleared before the bitmap is reused.
 */
interface Group {
  readonly bitmap: BitmapData;
  readonly dirty: Box;
}

const drawStyle = createDrawStyle();
const shade = createShade();
const fadedTransform = new ColorTransform();
const fillStyle = createFillStyle();
const drawnBounds = createBox();

/** Returns a transform that multiplies alpha by `alpha`, and then applies `transform`. */
function afterFade(transform: ColorTransform, alpha: number): ColorTransform {
  if (alpha === 1) return transform;
  Object.assign(fadedTransform, transform).alphaMultiplier *= alpha;
  return fadedTransform;
}

/**
 * Draws on a target bitmap. It owns one offscreen bitmap of the target's size for each level of
 * nested groups.
 */
export class BitmapPainter implements DisplayPainter {
  readonly visibleArea: Box;
  /** Recolours each fill, line, bitmap and group as it reaches the target. */
  colorTransform: ColorTransform | null = null;
  /** Whether bitmaps are smoothed even if their sprites do not ask for it. */
  forcesSmoothing = false;
  readonly #groups: Group[] = [];
  #depth = 0;

  constructor(
    readonly target: BitmapData,
    public filterZoom = 1,
    clip: Box | null = null,
  ) {
    this.visibleArea = { left: 0, top: 0, right: target.width, bottom: target.height };
    if (clip) clipBox(this.visibleArea, clip.left, clip.top, clip.right, clip.bottom);
  }

  #currentTarget(): BitmapData {
    return this.#depth ? this.#groups[this.#depth - 1].bitmap : this.target;
  }

  /** Discards any groups that an exception left open. */
  reset(): void {
    this.#depth = 0;
  }

  drawBitmap(
    bitmap: BitmapData,
    matrix: MatrixLike,
    alpha: number,
    blendMode: BlendMode,
    smoothing: boolean,
    clip: Box | null = null,
  ): void {
    const source = surfaceOf(bitmap, "A sprite's bitmap");
    if (!isFiniteAffine(matrix)) return;
    const transform = this.#depth ? null : this.colorTransform;
    shade.alpha = alpha;
    drawStyle.shade = alpha < 1 && !transform ? shade : null;
    drawStyle.colorTransform = transform && afterFade(transform, alpha);
    drawStyle.blendMode = blendMode;
    drawStyle.smoothing = smoothing || this.forcesSmoothing;
    drawStyle.clip = clip ?? this.visibleArea;
    drawSurface(surfaceOf(this.#currentTarget(), 'target'), source, matrix, drawStyle);
    if (this.#depth)
      this.#markDirty(
        clip ?? transformedImageBox(drawnBounds, source.width, source.height, matrix),
      );
  }

  drawPath(path: Path, matrix: MatrixLike, alpha: number, antialias: boolean): void {
    const outline = outlineOf(path, matrix);
    if (!outline) return;
    fillStyle.alpha = alpha;
    fillStyle.antialias = antialias;
    fillStyle.clip = this.visibleArea;
    fillStyle.colorTransform = this.#depth ? null : this.colorTransform;
    fillOutline(surfaceOf(this.#currentTarget(), 'target'), outline, path, matrix, fillStyle);
    if (this.#depth) this.#markDirty(roundOut(drawnBounds, outline.bounds));
  }

  beginGroup(): number {
    const { width, height } = this.target;
    this.#groups[this.#depth] ??= {
      bitmap: new BitmapData(width, height, true, 0),
      dirty: createBox(),
    };
    const { bitmap, dirty } = this.#groups[this.#depth++];
    if (clipBox(dirty, 0, 0, width, height)) {
      const surface = surfaceOf(bitmap, 'A group');
      const { left, top, right, bottom } = dirty;
      kernels().fill(
        addressOf(surface, left, top),
        strideOf(surface),
        right - left,
        bottom - top,
        0,
      );
    }
    emptyBox(dirty);
    return 1;
  }

  endGroup(alpha: number, blendMode: BlendMode): void {
    const { bitmap, dirty } = this.#groups[--this.#depth];
    const { left, top, right, bottom } = this.visibleArea;
    if (clipBox(dirty, left, top, right, bottom))
      this.drawBitmap(bitmap, IDENTITY, alpha, blendMode, false, dirty);
  }

  /**
   * Returns the bitmap that an effect should draw on until `endEffect`. Effects cannot apply an
   * alpha themselves, so an `alpha` below 1 opens a group, which `endEffect` blends.
   */
  beginEffect(alpha: number): BitmapData {
    if (alpha < 1) this.beginGroup();
    if (this.#depth)
      this.#markDirty(setBox(drawnBounds, 0, 0, this.target.width, this.target.height));
    return this.#currentTarget();
  }

  endEffect(alpha: number, blendMode: BlendMode): void {
    if (alpha < 1) this.endGroup(alpha, blendMode);
  }

  /** Frees the groups' bitmaps, but not the target. */
  dispose(): void {
    for (const { bitmap } of this.#groups.splice(0)) bitmap.dispose();
  }

  #markDirty(box: Box): void {
    unionBox(this.#groups[this.#depth - 1].dirty, box);
  }
}
