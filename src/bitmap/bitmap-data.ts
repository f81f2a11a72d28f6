/// <reference lib="esnext.disposable" preserve="true" />
import { IDENTITY, type MatrixLike } from '../math/affine.js';
import { createBox } from '../math/box.js';
import type { ColorTransform } from '../math/color-transform.js';
import { checkPixels, checkSize, type Pixels } from '../math/pixels.js';
import type { PointLike } from '../math/point.js';
import { Rectangle, type RectangleLike } from '../math/rectangle.js';
import { checkMatrix, refuse } from '../options/check.js';
import { allocate, type Block, free } from '../wasm/heap.js';
import type { BlendMode } from './blend-mode.js';
import { roundRectangle } from './clip.js';
import { exportPixels, importPixels } from './convert.js';
import { copyChannel, copyMaskedPixels, copyPixels, fillRect, scroll } from './copy.js';
import { createDrawStyle, drawSurface } from './draw.js';
import { checkColorTransform, colorTransform } from './recolor.js';
import { copySurface, readArgb, type Surface, writeArgb } from './surface.js';

const ORIGIN: PointLike = { x: 0, y: 0 };
const style = createDrawStyle();
const clip = createBox();

/** @internal The pixels behind a bitmap. Throws, naming `subject`, for anything but a live one. */
export let surfaceOf: (bitmap: BitmapData, subject: string) => Surface;

/**
 * A pixel surface with the names, arguments and arithmetic of `flash.display.BitmapData`.
 * Colours are unsigned 0xAARRGGBB numbers. Call `dispose` when done with it.
 */
export class BitmapData {
  readonly #block: Block;
  #surface: Surface | null;

  static {
    surfaceOf = (bitmap, subject) => {
      if (!(bitmap instanceof BitmapData)) return refuse(subject, 'a BitmapData', bitmap);
      if (bitmap.#surface) return bitmap.#surface;
      throw new Error(`${subject} has been disposed, and its pixels are gone. Make a new one.`);
    };
  }

  /** Each side is from 1 to 16,384 pixels, and the area is at most 2^27. */
  constructor(width: number, height: number, transparent = true, fillColor = 0xffffffff) {
    const size = { width: Math.trunc(width), height: Math.trunc(height) };
    checkSize('A BitmapData', size.width, size.height);
    this.#block = allocate(size.width * size.height * 4, this);
    this.#surface = { address: this.#block.address, ...size, transparent: Boolean(transparent) };
    this.fillRect(this.rect, fillColor);
  }

  /** A transparent bitmap that holds a copy of an image. */
  static fromPixels(pixels: Pixels): BitmapData {
    checkPixels('pixels', pixels);
    const bitmap = new BitmapData(pixels.width, pixels.height);
    importPixels(bitmap.#live, pixels);
    return bitmap;
  }

  get #live(): Surface {
    return this.#surface ?? surfaceOf(this, 'This BitmapData');
  }

  /** The width in pixels. */
  get width(): number {
    return this.#live.width;
  }

  /** The height in pixels. */
  get height(): number {
    return this.#live.height;
  }

  /** Whether pixels can have an alpha below 255. */
  get transparent(): boolean {
    return this.#live.transparent;
  }

  /** A new rectangle that covers the bitmap. */
  get rect(): Rectangle {
    return new Rectangle(0, 0, this.width, this.height);
  }

  /** Copies the pixels out as straight RGBA, into `out` (such as an `ImageData`) if it is given. */
  toPixels(out?: Pixels): Pixels {
    const { width, height } = this.#live;
    const pixels = out ?? { width, height, data: new Uint8ClampedArray(width * height * 4) };
    exportPixels(this.#live, pixels);
    return pixels;
  }

  /** A pixel's 0xRRGGBB colour, or 0 outside the bitmap. */
  getPixel(x: number, y: number): number {
    return this.getPixel32(x, y) & 0xffffff;
  }

  /** A pixel's 0xAARRGGBB colour, or 0 outside the bitmap. */
  getPixel32(x: number, y: number): number {
    return readArgb(this.#live, x | 0, y | 0);
  }

  /** Sets a pixel's 0xRRGGBB colour and keeps its alpha. */
  setPixel(x: number, y: number, color: number): void {
    this.setPixel32(x, y, (this.getPixel32(x, y) & 0xff000000) | (color & 0xffffff));
  }

  /** Sets a pixel's 0xAARRGGBB colour. */
  setPixel32(x: number, y: number, color: number): void {
    writeArgb(this.#live, x | 0, y | 0, color);
  }

  /** Replaces a rectangle's pixels with a colour, without blending. */
  fillRect(rect: RectangleLike, color: number): void {
    fillRect(this.#live, rect, color);
  }

  /**
   * Copies a rectangle of a source to `destPoint`. It blends when `mergeAlpha` is set or this bitmap
   * is opaque. The alpha of `alphaBitmapData`, from `alphaPoint` on, masks the source.
   */
  copyPixels(
    sourceBitmapData: BitmapData,
    sourceRect: RectangleLike,
    destPoint: PointLike,
    alphaBitmapData: BitmapData | null = null,
    alphaPoint: PointLike | null = null,
    mergeAlpha = false,
  ): void {
    const source = surfaceOf(sourceBitmapData, 'sourceBitmapData');
    const mask = alphaBitmapData === null ? null : surfaceOf(alphaBitmapData, 'alphaBitmapData');
    // Flash ignores an opaque mask altogether, its edges included.
    if (mask?.transparent) {
      copyMaskedPixels(
        this.#live,
        source,
        sourceRect,
        destPoint,
        mask,
        alphaPoint ?? ORIGIN,
        mergeAlpha,
      );
    } else {
      copyPixels(this.#live, source, sourceRect, destPoint, mergeAlpha);
    }
  }

  /** Copies one `BitmapDataChannel` of a source into one channel of this bitmap. */
  copyChannel(
    sourceBitmapData: BitmapData,
    sourceRect: RectangleLike,
    destPoint: PointLike,
    sourceChannel: number,
    destChannel: number,
  ): void {
    const source = surfaceOf(sourceBitmapData, 'sourceBitmapData');
    copyChannel(this.#live, source, sourceRect, destPoint, sourceChannel, destChannel);
  }

  /** Multiplies and offsets the channels in a rectangle. A pixel whose alpha is 0 stays clear. */
  colorTransform(rect: RectangleLike, transform: ColorTransform): void {
    colorTransform(this.#live, rect, transform);
  }

  /** Moves the pixels. The strip that they uncover keeps what it held. */
  scroll(x: number, y: number): void {
    scroll(this.#live, x, y);
  }

  /**
   * Draws a source through a matrix. `clipRect` is in this bitmap's pixels, and `smoothing` samples
   * bilinearly. A matrix that is singular or not finite draws nothing.
   */
  draw(
    source: BitmapData,
    matrix: MatrixLike | null = null,
    colorTransform: ColorTransform | null = null,
    blendMode: BlendMode | null = null,
    clipRect: RectangleLike | null = null,
    smoothing = false,
  ): void {
    if (matrix !== null) checkMatrix('matrix', matrix);
    if (colorTransform !== null) checkColorTransform(colorTransform);
    style.colorTransform = colorTransform;
    style.blendMode = blendMode ?? 'normal';
    style.clip = clipRect === null ? null : roundRectangle(clip, 'clipRect', clipRect);
    style.smoothing = Boolean(smoothing);
    drawSurface(this.#live, surfaceOf(source, 'source'), matrix ?? IDENTITY, style);
  }

  /** A new bitmap with exactly the same pixels. */
  clone(): BitmapData {
    const copy = new BitmapData(this.width, this.height, this.transparent);
    copySurface(copy.#live.address, this.#live);
    return copy;
  }

  /** Frees the pixels. After this, any use but another `dispose` throws. */
  dispose(): void {
    if (this.#surface) free(this.#block);
    this.#surface = null;
  }

  /** Frees the pixels at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.dispose();
  }
}
