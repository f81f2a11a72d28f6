/// <reference lib="esnext.disposable" preserve="true" />
import { DISPOSE } from '../../core/dispose.js';
import { IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { createBox } from '../../core/math/box.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import { checkPixels, checkSize, type NewPixels, type Pixels } from '../../core/math/pixels.js';
import type { PointLike } from '../../core/math/point.js';
import { Rectangle, type RectangleLike } from '../../core/math/rectangle.js';
import { checkMatrix, refuse } from '../../core/options/check.js';
import { allocate, type Block, free } from '../wasm/heap.js';
import { applyFilter, filterRect } from './apply-filter.js';
import type { BlendMode } from './blend-mode.js';
import { roundRectangle } from './clip.js';
import { exportPixels, importPixels } from './convert.js';
import { copyChannel, copyMaskedPixels, copyPixels, fillRect, scroll } from './copy.js';
import { pixelDissolve } from './dissolve.js';
import { createDrawStyle, drawSurface } from './draw.js';
import type { BitmapFilter } from './filters.js';
import { floodFill } from './flood-fill.js';
import { hitsShape, hitsSurface } from './hit-test.js';
import { noise } from './noise.js';
import { perlinNoise } from './perlin.js';
import { colorBounds, comparisonCode, histogram, writeDifference } from './query.js';
import { checkColorTransform, colorTransform } from './recolor.js';
import { applyThreshold, merge, paletteMap, type ThresholdOperation } from './remap.js';
import { copySurface, readArgb, type Surface, writeArgb } from './surface.js';
import { getPixels, getVector, setPixels, setVector } from './vector.js';

const THIS = 'This BitmapData';
const ORIGIN: PointLike = { x: 0, y: 0 };
/** A fill colour that no caller can give, for a bitmap whose every pixel is about to be written. */
const NO_FILL = {} as number;
const style = createDrawStyle();
const clip = createBox();

/** @internal The pixels behind a bitmap. Throws, naming `subject`, for anything but a live one. */
export let surfaceOf: (bitmap: BitmapData, subject: string) => Surface;
/** @internal */
export let isDisposed: (bitmap: BitmapData) => boolean;

/**
 * A pixel surface with the names, arguments and arithmetic of `flash.display.BitmapData`.
 * Colours are unsigned 0xAARRGGBB numbers. Call `dispose` when done with it.
 */
export class BitmapData {
  readonly #block: Block;
  #surface: Surface | null;

  static {
    isDisposed = (bitmap) => !bitmap.#surface;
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
    if (fillColor !== NO_FILL) this.fillRect(this.rect, fillColor);
  }

  /** A transparent bitmap that holds a copy of an image. */
  static fromPixels(pixels: Pixels): BitmapData {
    checkPixels('pixels', pixels);
    const bitmap = new BitmapData(pixels.width, pixels.height, true, NO_FILL);
    importPixels(bitmap.#live, pixels);
    return bitmap;
  }

  get #live(): Surface {
    return this.#surface ?? surfaceOf(this, THIS);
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

  /** Copies the pixels out as straight RGBA. */
  toPixels(): NewPixels;
  /** Copies the pixels out as straight RGBA, into `out` (such as an `ImageData`) if it is given. */
  toPixels<Out extends Pixels = NewPixels>(out?: Out): Out;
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

  /** The 0xAARRGGBB colours of a rectangle's pixels inside the bitmap, row by row. */
  getVector(rect: RectangleLike): Uint32Array {
    return getVector(this.#live, rect);
  }

  /** Sets a rectangle's pixels inside the bitmap. Too few colours throw, and change nothing. */
  setVector(rect: RectangleLike, inputVector: ArrayLike<number>): void {
    setVector(this.#live, rect, inputVector);
  }

  /** As `getVector`, with each colour as the four bytes A, R, G, B. */
  getPixels(rect: RectangleLike): Uint8Array {
    return getPixels(this.#live, rect);
  }

  /** As `setVector`, with each colour as the four bytes A, R, G, B. */
  setPixels(rect: RectangleLike, inputByteArray: Uint8Array): void {
    setPixels(this.#live, rect, inputByteArray);
  }

  /** Does nothing, because no display list watches this bitmap. Ported code can keep the call. */
  lock(): void {
    surfaceOf(this, THIS);
  }

  /** Does nothing, like `lock`. */
  unlock(_changeRect: RectangleLike | null = null): void {
    surfaceOf(this, THIS);
  }

  /** Replaces the area of identical pixels that joins (`x`, `y`) by their sides. */
  floodFill(x: number, y: number, color: number): void {
    floodFill(this.#live, x | 0, y | 0, color);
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

  /** Mixes a source in, channel by channel. Each multiplier is its share, from 0 to 256. */
  merge(
    sourceBitmapData: BitmapData,
    sourceRect: RectangleLike,
    destPoint: PointLike,
    redMultiplier: number,
    greenMultiplier: number,
    blueMultiplier: number,
    alphaMultiplier: number,
  ): void {
    const source = surfaceOf(sourceBitmapData, 'sourceBitmapData');
    merge(
      this.#live,
      source,
      sourceRect,
      destPoint,
      redMultiplier,
      greenMultiplier,
      blueMultiplier,
      alphaMultiplier,
    );
  }

  /**
   * Writes `color` where `(pixel & mask) operation (threshold & mask)` holds for the premultiplied
   * source pixel, and returns how often it did. `copySource` copies the other pixels.
   */
  threshold(
    sourceBitmapData: BitmapData,
    sourceRect: RectangleLike,
    destPoint: PointLike,
    operation: ThresholdOperation,
    threshold: number,
    color = 0,
    mask = 0xffffffff,
    copySource = false,
  ): number {
    const source = surfaceOf(sourceBitmapData, 'sourceBitmapData');
    return applyThreshold(
      this.#live,
      source,
      sourceRect,
      destPoint,
      operation,
      threshold,
      color,
      mask,
      copySource,
    );
  }

  /**
   * Looks each channel of a source up in an array of 256 colours, and writes the sum of the four.
   * A null array passes its channel through.
   */
  paletteMap(
    sourceBitmapData: BitmapData,
    sourceRect: RectangleLike,
    destPoint: PointLike,
    redArray: ArrayLike<number> | null = null,
    greenArray: ArrayLike<number> | null = null,
    blueArray: ArrayLike<number> | null = null,
    alphaArray: ArrayLike<number> | null = null,
  ): void {
    const source = surfaceOf(sourceBitmapData, 'sourceBitmapData');
    paletteMap(
      this.#live,
      source,
      sourceRect,
      destPoint,
      redArray,
      greenArray,
      blueArray,
      alphaArray,
    );
  }

  /** Writes a filtered rectangle of a source. A blur spreads as far as `generateFilterRect` says. */
  applyFilter(
    sourceBitmapData: BitmapData,
    sourceRect: RectangleLike,
    destPoint: PointLike,
    filter: BitmapFilter,
  ): void {
    const source = surfaceOf(sourceBitmapData, 'sourceBitmapData');
    applyFilter(this.#live, source, sourceRect, destPoint, filter);
  }

  /** The rectangle that a filter spreads `sourceRect` over, before any clipping. */
  generateFilterRect(sourceRect: RectangleLike, filter: BitmapFilter): Rectangle {
    surfaceOf(this, THIS);
    return filterRect(sourceRect, filter);
  }

  /** Fills the bitmap with random levels from `low` to `high`, in a sum of `BitmapDataChannel`s. */
  noise(randomSeed: number, low = 0, high = 255, channelOptions = 7, grayScale = false): void {
    noise(this.#live, randomSeed, low, high, channelOptions, grayScale);
  }

  /**
   * Fills the bitmap with Perlin noise whose largest features are `baseX` × `baseY` pixels. `stitch`
   * makes it tile, `fractalNoise` gives clouds in place of turbulence, and `offsets` moves each octave.
   */
  perlinNoise(
    baseX: number,
    baseY: number,
    numOctaves: number,
    randomSeed: number,
    stitch: boolean,
    fractalNoise: boolean,
    channelOptions = 7,
    grayScale = false,
    offsets: readonly PointLike[] | null = null,
  ): void {
    perlinNoise(this.#live, {
      baseX,
      baseY,
      numOctaves,
      randomSeed,
      stitch,
      fractalNoise,
      channelOptions,
      grayScale,
      offsets,
    });
  }

  /**
   * Copies `numPixels` scattered pixels of a source, and the first one. If the source is this bitmap
   * they get `fillColor`. Returns the seed with which the next call carries on, repeating no pixel.
   */
  pixelDissolve(
    sourceBitmapData: BitmapData,
    sourceRect: RectangleLike,
    destPoint: PointLike,
    randomSeed = 0,
    numPixels = 0,
    fillColor = 0,
  ): number {
    const source = surfaceOf(sourceBitmapData, 'sourceBitmapData');
    return pixelDissolve(
      this.#live,
      source,
      sourceRect,
      destPoint,
      randomSeed,
      numPixels,
      fillColor,
    );
  }

  /**
   * Whether a point, a rectangle or another bitmap touches a pixel whose alpha reaches the threshold.
   * `firstPoint` and `secondBitmapDataPoint` place the two bitmaps' top-left corners.
   */
  hitTest(
    firstPoint: PointLike,
    firstAlphaThreshold: number,
    secondObject: PointLike | RectangleLike | BitmapData,
    secondBitmapDataPoint: PointLike | null = null,
    secondAlphaThreshold = 1,
  ): boolean {
    if (!(secondObject instanceof BitmapData)) {
      return hitsShape(this.#live, firstPoint, firstAlphaThreshold, secondObject);
    }
    const second = surfaceOf(secondObject, 'secondObject');
    return hitsSurface(
      this.#live,
      firstPoint,
      firstAlphaThreshold,
      second,
      secondBitmapDataPoint,
      secondAlphaThreshold,
    );
  }

  /** The bounds of the premultiplied pixels for which `(pixel & mask) === color` is `findColor`. */
  getColorBoundsRect(mask: number, color: number, findColor = true): Rectangle {
    return colorBounds(this.#live, mask, color, Boolean(findColor));
  }

  /** How many pixels have each of the 256 levels, for red, green, blue and alpha in turn. */
  histogram(hRect: RectangleLike | null = null): number[][] {
    return histogram(this.#live, hRect ?? this.rect);
  }

  /**
   * Gives 0 for the same pixels, -3 for another width and -4 for another height. Otherwise it gives
   * a new bitmap of this one's channels minus the other's.
   */
  compare(otherBitmapData: BitmapData): BitmapData | 0 | -3 | -4 {
    const other = surfaceOf(otherBitmapData, 'otherBitmapData');
    const code = comparisonCode(this.#live, other);
    if (code !== null) return code;
    const difference = new BitmapData(this.width, this.height);
    writeDifference(difference.#live, this.#live, other);
    return difference;
  }

  /** A new bitmap with exactly the same pixels. */
  clone(): BitmapData {
    const copy = new BitmapData(this.width, this.height, this.transparent, NO_FILL);
    copySurface(copy.#live.address, this.#live);
    return copy;
  }

  /** Frees the pixels. After this, any use but another `dispose` throws. */
  dispose(): void {
    if (this.#surface) free(this.#block);
    this.#surface = null;
  }

  /** Frees the pixels at the end of a `using` block. */
  [DISPOSE](): void {
    this.dispose();
  }
}
