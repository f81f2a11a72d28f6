/// <reference lib="esnext.disposable" preserve="true" />
import { DISPOSE } from '../../core/dispose.js';
import { IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { createBox } from '../../core/math/box.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import { checkPixels, checkSize, type NewPixels, type Pixels } from '../../core/math/pixels.js';
import type { PointLike } from '../../core/math/point.js';
import { Rectangle, type RectangleLike } from '../../core/math/rectangle.js';
import { checkMatrix, throwInvalid } from '../../core/options/check.js';
import { allocate, type Block, free } from '../wasm/heap.js';
import type { BlendMode } from './blend-mode.js';
import { roundRectangle } from './clip.js';
import { exportPixels, importPixels } from './convert.js';
import { copyChannel, copyMaskedPixels, copyPixels, fillRect, scroll } from './copy.js';
import { pixelDissolve } from './dissolve.js';
import { createDrawStyle, drawSurface } from './draw.js';
import { Drawable } from './drawable.js';
import { applyFilter, type BitmapFilter, filterRect } from './filters/filter.js';
import { floodFill } from './flood-fill.js';
import { hitsPointOrRectangle, hitsSurface } from './hit-test.js';
import { noise } from './noise.js';
import { perlinNoise } from './perlin.js';
import { colorBounds, comparisonCode, histogram, writeDifference } from './query.js';
import { checkColorTransform, colorTransform } from './recolor.js';
import { applyThreshold, merge, paletteMap, type ThresholdOperation } from './remap.js';
import { copySurface, readArgb, type Surface, writeArgb, writeRgb } from './surface.js';
import { getPixels, getVector, setPixels, setVector } from './vector.js';

const THIS_SUBJECT = 'This BitmapData';
const ORIGIN: PointLike = { x: 0, y: 0 };
/**
 * A sentinel `fillColor` that makes the constructor skip its fill, for a bitmap whose every pixel
 * is about to be written. It is an object, so no caller can pass the same value.
 */
const SKIP_FILL = {} as number;
/** A sentinel `fillColor` for a clear bitmap that is not registered with the garbage collector. */
const TEMPORARY = {} as number;
const style = createDrawStyle();
const clip = createBox();

/**
 * @internal Returns the surface that holds a bitmap's pixels. Throws if the argument is not a
 * `BitmapData` or has been disposed. The error message calls the argument `subject`.
 */
export let surfaceOf: (bitmap: BitmapData, subject: string) => Surface;
/** @internal */
export let isDisposed: (bitmap: BitmapData) => boolean;

/**
 * @internal Returns a clear bitmap that the caller must dispose of. It is much cheaper to create
 * than a normal one, because the garbage collector does not track it.
 */
export function temporaryBitmap(width: number, height: number): BitmapData {
  return new BitmapData(width, height, true, TEMPORARY);
}

/**
 * A bitmap with the method names, arguments and arithmetic of `flash.display.BitmapData`. Colours
 * are unsigned 0xAARRGGBB numbers. Call `dispose` when you no longer need the bitmap.
 */
export class BitmapData {
  readonly #block: Block;
  #surface: Surface | null;

  static {
    isDisposed = (bitmap) => !bitmap.#surface;
    surfaceOf = (bitmap, subject) => {
      if (!(bitmap instanceof BitmapData)) return throwInvalid(subject, 'a BitmapData', bitmap);
      if (bitmap.#surface) return bitmap.#surface;
      throw new Error(`${subject} has been disposed, and its pixels are gone. Make a new one.`);
    };
  }

  /** Each side must be from 1 to 16,384 pixels, and the area at most 2^27 pixels. */
  constructor(width: number, height: number, transparent = true, fillColor = 0xffffffff) {
    const size = { width: Math.trunc(width), height: Math.trunc(height) };
    checkSize('A BitmapData', size.width, size.height);
    const isTemporary = fillColor === TEMPORARY;
    this.#block = allocate(size.width * size.height * 4, isTemporary ? undefined : this);
    this.#surface = { address: this.#block.address, ...size, transparent: Boolean(transparent) };
    if (fillColor !== SKIP_FILL) this.fillRect(this.rect, isTemporary ? 0 : fillColor);
  }

  /** Creates a bitmap with an alpha channel from a copy of an image's pixels. */
  static fromPixels(pixels: Pixels): BitmapData {
    checkPixels('pixels', pixels);
    const bitmap = new BitmapData(pixels.width, pixels.height, true, SKIP_FILL);
    importPixels(bitmap.#checkedSurface(), pixels);
    return bitmap;
  }

  /** This is a method, because Node 20 takes several times as long to call a private getter. */
  #checkedSurface(): Surface {
    return this.#surface ?? surfaceOf(this, THIS_SUBJECT);
  }

  /** The width in pixels. */
  get width(): number {
    return this.#checkedSurface().width;
  }

  /** The height in pixels. */
  get height(): number {
    return this.#checkedSurface().height;
  }

  /** Whether pixels can have an alpha below 255. */
  get transparent(): boolean {
    return this.#checkedSurface().transparent;
  }

  /** A new rectangle that covers the bitmap. */
  get rect(): Rectangle {
    return new Rectangle(0, 0, this.width, this.height);
  }

  /** Copies the pixels out as straight (not premultiplied) RGBA. */
  toPixels(): NewPixels;
  /**
   * Copies the pixels out as straight (not premultiplied) RGBA. If `out` is given, such as an
   * `ImageData` of the same size, the pixels are written into it.
   */
  toPixels<Out extends Pixels = NewPixels>(out?: Out): Out;
  toPixels(out?: Pixels): Pixels {
    const { width, height } = this.#checkedSurface();
    const pixels = out ?? { width, height, data: new Uint8ClampedArray(width * height * 4) };
    exportPixels(this.#checkedSurface(), pixels);
    return pixels;
  }

  /** Returns a pixel's 0xRRGGBB colour, or 0 for a position outside the bitmap. */
  getPixel(x: number, y: number): number {
    return readArgb(this.#checkedSurface(), x | 0, y | 0) & 0xffffff;
  }

  /** Returns a pixel's 0xAARRGGBB colour, or 0 for a position outside the bitmap. */
  getPixel32(x: number, y: number): number {
    return readArgb(this.#checkedSurface(), x | 0, y | 0) >>> 0;
  }

  /** Sets a pixel's 0xRRGGBB colour and keeps its alpha. */
  setPixel(x: number, y: number, color: number): void {
    writeRgb(this.#checkedSurface(), x | 0, y | 0, color);
  }

  /** Sets a pixel's 0xAARRGGBB colour. */
  setPixel32(x: number, y: number, color: number): void {
    writeArgb(this.#checkedSurface(), x | 0, y | 0, color);
  }

  /**
   * Returns the 0xAARRGGBB colours in a rectangle, row by row. The rectangle is clipped to the
   * bitmap first.
   */
  getVector(rect: RectangleLike): Uint32Array {
    return getVector(this.#checkedSurface(), rect);
  }

  /**
   * Writes 0xAARRGGBB colours into a rectangle, row by row. The rectangle is clipped to the bitmap
   * first. If there are too few colours, this throws and changes no pixel.
   */
  setVector(rect: RectangleLike, inputVector: ArrayLike<number>): void {
    setVector(this.#checkedSurface(), rect, inputVector);
  }

  /** Works like `getVector`, but returns each colour as the four bytes A, R, G, B. */
  getPixels(rect: RectangleLike): Uint8Array {
    return getPixels(this.#checkedSurface(), rect);
  }

  /** Works like `setVector`, but takes each colour as the four bytes A, R, G, B. */
  setPixels(rect: RectangleLike, inputByteArray: Uint8Array): void {
    setPixels(this.#checkedSurface(), rect, inputByteArray);
  }

  /**
   * Does nothing, because no display list watches this bitmap for changes. It exists so that code
   * ported from Flash can keep the call.
   */
  lock(): void {
    surfaceOf(this, THIS_SUBJECT);
  }

  /** Does nothing, like `lock`. */
  unlock(_changeRect: RectangleLike | null = null): void {
    surfaceOf(this, THIS_SUBJECT);
  }

  /**
   * Recolours the pixel at (`x`, `y`) and all pixels of the same colour that are connected to it
   * horizontally or vertically.
   */
  floodFill(x: number, y: number, color: number): void {
    floodFill(this.#checkedSurface(), x | 0, y | 0, color);
  }

  /** Replaces a rectangle's pixels with a colour, without blending. */
  fillRect(rect: RectangleLike, color: number): void {
    fillRect(this.#checkedSurface(), rect, color);
  }

  /**
   * Copies a rectangle of a source to `destPoint`. The source is blended over this bitmap if
   * `mergeAlpha` is set or this bitmap is opaque. The alpha channel of `alphaBitmapData` masks the
   * source, with `alphaPoint` aligned to the rectangle's top left.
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
    // Flash ignores an opaque mask completely, and does not even clip the copy to its bounds.
    if (mask?.transparent) {
      copyMaskedPixels(
        this.#checkedSurface(),
        source,
        sourceRect,
        destPoint,
        mask,
        alphaPoint ?? ORIGIN,
        mergeAlpha,
      );
    } else {
      copyPixels(this.#checkedSurface(), source, sourceRect, destPoint, mergeAlpha);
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
    copyChannel(this.#checkedSurface(), source, sourceRect, destPoint, sourceChannel, destChannel);
  }

  /**
   * Multiplies and offsets the channels in a rectangle. A pixel whose alpha is 0 stays transparent.
   */
  colorTransform(rect: RectangleLike, transform: ColorTransform): void {
    colorTransform(this.#checkedSurface(), rect, transform);
  }

  /** Shifts the image by (`x`, `y`) pixels. The uncovered edges keep their old pixels. */
  scroll(x: number, y: number): void {
    scroll(this.#checkedSurface(), x, y);
  }

  /**
   * Draws a source transformed by a matrix. `clipRect` is in this bitmap's pixels, and `smoothing`
   * turns on bilinear filtering. A matrix that is singular or not finite draws nothing.
   *
   * The source is a bitmap, or a display object of `blitfx/stage`. As in Flash, the object's own
   * position, scale, rotation, `alpha`, `visible` and `blendMode` are ignored. Its `filters` apply,
   * and so does everything about its children.
   */
  draw(
    source: BitmapData | Drawable<BitmapData>,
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
    const dest = this.#checkedSurface();
    if (source instanceof BitmapData)
      drawSurface(dest, surfaceOf(source, 'source'), matrix ?? IDENTITY, style);
    else if (source instanceof Drawable) source.drawContent(this, matrix ?? IDENTITY, style);
    else throwInvalid('source', 'a BitmapData, or a display object of blitfx/stage', source);
  }

  /**
   * Mixes a source into this bitmap, channel by channel. Each multiplier is the source's weight in
   * that channel, from 0 to 256.
   */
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
      this.#checkedSurface(),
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
   * Writes `color` wherever `(pixel & mask) operation (threshold & mask)` is true of the
   * premultiplied source pixel, and returns the number of such pixels. With `copySource`, the
   * pixels that fail the test are copied from the source.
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
      this.#checkedSurface(),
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
   * Looks up each channel of a source pixel in an array of 256 colours, and writes the sum of the
   * four results. A null array leaves its channel unchanged.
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
      this.#checkedSurface(),
      source,
      sourceRect,
      destPoint,
      redArray,
      greenArray,
      blueArray,
      alphaArray,
    );
  }

  /**
   * Filters a rectangle of a source and writes the result at `destPoint`. A filter that spreads,
   * such as a blur, also writes outside the rectangle, as far as `generateFilterRect` reports.
   */
  applyFilter(
    sourceBitmapData: BitmapData,
    sourceRect: RectangleLike,
    destPoint: PointLike,
    filter: BitmapFilter,
  ): void {
    const source = surfaceOf(sourceBitmapData, 'sourceBitmapData');
    applyFilter(this.#checkedSurface(), source, sourceRect, destPoint, filter);
  }

  /**
   * Returns the rectangle that a filter affects when it is applied to `sourceRect`, without
   * clipping it to the bitmap.
   */
  generateFilterRect(sourceRect: RectangleLike, filter: BitmapFilter): Rectangle {
    surfaceOf(this, THIS_SUBJECT);
    return filterRect(sourceRect, filter);
  }

  /**
   * Fills the bitmap with random channel values from `low` to `high`. `channelOptions` selects the
   * channels, as a sum of `BitmapDataChannel` values.
   */
  noise(randomSeed: number, low = 0, high = 255, channelOptions = 7, grayScale = false): void {
    noise(this.#checkedSurface(), randomSeed, low, high, channelOptions, grayScale);
  }

  /**
   * Fills the bitmap with Perlin noise whose largest features are `baseX` × `baseY` pixels.
   * `stitch` makes the noise tile, `fractalNoise` gives smooth clouds instead of turbulence, and
   * `offsets` shifts each octave.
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
    perlinNoise(this.#checkedSurface(), {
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
   * Copies `numPixels` pixels of a source in a pseudo-random order, and always the rectangle's
   * top-left pixel too. If the source is this bitmap, those pixels are set to `fillColor` instead.
   * Returns the seed to pass to the next call, which then continues without repeating a pixel.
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
      this.#checkedSurface(),
      source,
      sourceRect,
      destPoint,
      randomSeed,
      numPixels,
      fillColor,
    );
  }

  /**
   * Returns whether a point, a rectangle or another bitmap overlaps a pixel whose alpha is at least
   * the threshold. `firstPoint` and `secondBitmapDataPoint` are the positions of the two bitmaps'
   * top-left corners.
   */
  hitTest(
    firstPoint: PointLike,
    firstAlphaThreshold: number,
    secondObject: PointLike | RectangleLike | BitmapData,
    secondBitmapDataPoint: PointLike | null = null,
    secondAlphaThreshold = 1,
  ): boolean {
    if (!(secondObject instanceof BitmapData)) {
      return hitsPointOrRectangle(
        this.#checkedSurface(),
        firstPoint,
        firstAlphaThreshold,
        secondObject,
      );
    }
    const second = surfaceOf(secondObject, 'secondObject');
    return hitsSurface(
      this.#checkedSurface(),
      firstPoint,
      firstAlphaThreshold,
      second,
      secondBitmapDataPoint,
      secondAlphaThreshold,
    );
  }

  /**
   * Returns the bounds of the pixels for which `(pixel & mask) === color`, or of all other pixels
   * if `findColor` is false. The comparison uses premultiplied colours.
   */
  getColorBoundsRect(mask: number, color: number, findColor = true): Rectangle {
    return colorBounds(this.#checkedSurface(), mask, color, Boolean(findColor));
  }

  /**
   * Counts the pixels at each of the 256 channel values. Returns four arrays: red, green, blue and
   * alpha.
   */
  histogram(hRect: RectangleLike | null = null): number[][] {
    return histogram(this.#checkedSurface(), hRect ?? this.rect);
  }

  /**
   * Compares two bitmaps. Returns 0 if they are identical, -3 if their widths differ and -4 if
   * their heights differ. Otherwise returns a new bitmap of this bitmap's channels minus the
   * other's.
   */
  compare(otherBitmapData: BitmapData): BitmapData | 0 | -3 | -4 {
    const other = surfaceOf(otherBitmapData, 'otherBitmapData');
    const code = comparisonCode(this.#checkedSurface(), other);
    if (code !== null) return code;
    const difference = new BitmapData(this.width, this.height, true, SKIP_FILL);
    writeDifference(difference.#checkedSurface(), this.#checkedSurface(), other);
    return difference;
  }

  /** Returns a new bitmap with exactly the same pixels. */
  clone(): BitmapData {
    const copy = new BitmapData(this.width, this.height, this.transparent, SKIP_FILL);
    copySurface(copy.#checkedSurface().address, this.#checkedSurface());
    return copy;
  }

  /** Frees the pixels. Afterwards, any use of the bitmap except another `dispose` throws. */
  dispose(): void {
    if (this.#surface) free(this.#block);
    this.#surface = null;
  }

  /** Frees the pixels at the end of a `using` block. */
  [DISPOSE](): void {
    this.dispose();
  }
}
