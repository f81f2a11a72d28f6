import { IDENTITY, isFiniteAffine, type MatrixLike } from '../core/math/affine.js';
import { type Box, boxAround, clipBox, createBox, emptyBox, setBox } from '../core/math/box.js';
import { createShade } from '../core/math/shade.js';
import { BitmapData, surfaceOf } from '../cpu/bitmap/bitmap-data.js';
import type { BlendMode } from '../cpu/bitmap/blend-mode.js';
import { createDrawStyle, drawSurface } from '../cpu/bitmap/draw.js';
import { addressOf, strideOf } from '../cpu/bitmap/surface.js';
import { kernels } from '../cpu/wasm/kernels.js';
import { includeBox, type Painter } from './painter.js';
import { type FillStyle, fillOutline, roundOut } from './raster/fill.js';
import { outlineOf } from './raster/outline.js';
import type { Path } from './raster/path.js';

/** A bitmap for a group. Only the part that was drawn on is blended, and later cleared. */
interface Group {
  readonly bitmap: BitmapData;
  readonly used: Box;
}

const drawStyle = createDrawStyle();
const shade = createShade();
const fillStyle: FillStyle = { originX: 0, originY: 0, alpha: 1, antialias: true };
const touched = createBox();

/** Draws on a bitmap. It owns another of that size for each depth of nested groups. */
export class BitmapPainter implements Painter {
  readonly #groups: Group[] = [];
  #depth = 0;

  constructor(readonly target: BitmapData) {}

  get #current(): BitmapData {
    return this.#depth ? this.#groups[this.#depth - 1].bitmap : this.target;
  }

  /** Forgets any groups that an error left open. */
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
    shade.alpha = alpha;
    drawStyle.shade = alpha < 1 ? shade : null;
    drawStyle.blendMode = blendMode;
    drawStyle.smoothing = smoothing;
    drawStyle.clip = clip;
    drawSurface(surfaceOf(this.#current, 'target'), source, matrix, drawStyle);
    if (this.#depth) this.#use(clip ?? boxAround(touched, source.width, source.height, matrix));
  }

  drawPath(path: Path, matrix: MatrixLike, alpha: number, antialias: boolean): void {
    const outline = outlineOf(path, matrix);
    if (!outline) return;
    fillStyle.alpha = alpha;
    fillStyle.antialias = antialias;
    fillOutline(surfaceOf(this.#current, 'target'), outline, path, matrix, fillStyle);
    if (this.#depth) this.#use(roundOut(touched, outline.bounds));
  }

  beginGroup(): number {
    const { width, height } = this.target;
    this.#groups[this.#depth] ??= {
      bitmap: new BitmapData(width, height, true, 0),
      used: createBox(),
    };
    const { bitmap, used } = this.#groups[this.#depth++];
    if (clipBox(used, 0, 0, width, height)) {
      const surface = surfaceOf(bitmap, 'A group');
      const { left, top, right, bottom } = used;
      kernels().fill(
        addressOf(surface, left, top),
        strideOf(surface),
        right - left,
        bottom - top,
        0,
      );
    }
    emptyBox(used);
    return 1;
  }

  endGroup(alpha: number, blendMode: BlendMode): void {
    const { bitmap, used } = this.#groups[--this.#depth];
    this.drawBitmap(bitmap, IDENTITY, alpha, blendMode, false, used);
  }

  /** The bitmap on which an effect, which has no alpha of its own, may draw until `endEffect`. */
  beginEffect(alpha: number): BitmapData {
    if (alpha < 1) this.beginGroup();
    if (this.#depth) this.#use(setBox(touched, 0, 0, this.target.width, this.target.height));
    return this.#current;
  }

  endEffect(alpha: number, blendMode: BlendMode): void {
    if (alpha < 1) this.endGroup(alpha, blendMode);
  }

  /** Frees the groups' bitmaps, but not the target. */
  dispose(): void {
    for (const { bitmap } of this.#groups.splice(0)) bitmap.dispose();
  }

  #use(box: Box): void {
    includeBox(this.#groups[this.#depth - 1].used, box);
  }
}
