import { clamp } from '../../core/math/scalar.js';
import { throwInvalid } from '../../core/options/check.js';

const MAX_BLUR = 255;
const MAX_QUALITY = 15;
const MATRIX_LENGTH = 20;

/** A filter that `applyFilter` accepts. */
export type BitmapFilter = BlurFilter | ColorMatrixFilter;

/**
 * A box blur that mirrors `flash.filters.BlurFilter`. As in Flash, a value that is out of range is
 * clamped.
 */
export class BlurFilter {
  #blurX = 0;
  #blurY = 0;
  #quality = 0;

  constructor(blurX = 4, blurY = 4, quality = 1) {
    this.blurX = blurX;
    this.blurY = blurY;
    this.quality = quality;
  }

  /** The box's width, from 0 to 255 pixels. A width of 1 or less does not blur. */
  get blurX(): number {
    return this.#blurX;
  }

  set blurX(value: number) {
    this.#blurX = clamp(value, 0, MAX_BLUR) || 0;
  }

  /** The box's height, from 0 to 255 pixels. A height of 1 or less does not blur. */
  get blurY(): number {
    return this.#blurY;
  }

  set blurY(value: number) {
    this.#blurY = clamp(value, 0, MAX_BLUR) || 0;
  }

  /** The number of blur passes, from 0 to 15. Three passes come close to a Gaussian blur. */
  get quality(): number {
    return this.#quality;
  }

  set quality(value: number) {
    this.#quality = clamp(value, 0, MAX_QUALITY) | 0;
  }

  /** Returns a new filter with the same settings. */
  clone(): BlurFilter {
    return new BlurFilter(this.blurX, this.blurY, this.quality);
  }
}

/**
 * Multiplies each pixel's straight (not premultiplied) channels by a 4×5 matrix. Mirrors
 * `flash.filters.ColorMatrixFilter`.
 */
export class ColorMatrixFilter {
  #matrix = [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0];

  /** Without a matrix, the filter changes nothing. */
  constructor(matrix: ArrayLike<number> | null = null) {
    if (matrix !== null) this.matrix = matrix;
  }

  /**
   * Four rows, for red, green, blue and alpha. Each row has four multipliers and an offset on the
   * scale of 0 to 255. Missing numbers count as 0. As in Flash, reading this property returns a
   * copy, so assign the array back after you change it.
   */
  get matrix(): number[] {
    return [...this.#matrix];
  }

  set matrix(value: ArrayLike<number>) {
    if (typeof value !== 'object' || typeof value?.length !== 'number') {
      throwInvalid('matrix', `an array of ${MATRIX_LENGTH} numbers`, value);
    }
    for (let i = 0; i < MATRIX_LENGTH; i++) this.#matrix[i] = Number(value[i]) || 0;
  }

  /** Returns a new filter with the same matrix. */
  clone(): ColorMatrixFilter {
    return new ColorMatrixFilter(this.#matrix);
  }

  /** @internal Copies the matrix into `floats` at `index`, without allocating an array. */
  copyMatrixTo(floats: Float32Array, index: number): void {
    floats.set(this.#matrix, index);
  }
}
