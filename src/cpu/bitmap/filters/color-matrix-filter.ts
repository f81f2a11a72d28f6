import { kernels } from '../../wasm/kernels.js';
import { views } from '../../wasm/memory.js';
import { runOverlapSafeTransfer, type Transfer } from '../clip.js';
import { reserveStrip } from '../strip.js';
import { forcedAlphaBits, type Surface } from '../surface.js';
import { BitmapFilter } from './filter.js';
import { toMatrix } from './settings.js';

const MATRIX_LENGTH = 20;

/**
 * Multiplies each pixel's straight (not premultiplied) channels by a 4×5 matrix. Mirrors
 * `flash.filters.ColorMatrixFilter`.
 */
export class ColorMatrixFilter extends BitmapFilter {
  #matrix = [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0];

  /** Without a matrix, the filter changes nothing. */
  constructor(matrix: ArrayLike<number> | null = null) {
    super();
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
    this.#matrix = toMatrix(value, MATRIX_LENGTH, `an array of ${MATRIX_LENGTH} numbers`);
  }

  /** Returns a new filter with the same matrix. */
  clone(): ColorMatrixFilter {
    return new ColorMatrixFilter(this.#matrix);
  }

  /** @internal */
  render(dest: Surface, source: Surface, output: Transfer): void {
    const matrix = reserveStrip();
    views().floats.set(this.#matrix, matrix >>> 2);
    runOverlapSafeTransfer(
      kernels().colorMatrix,
      dest,
      source,
      output,
      matrix,
      forcedAlphaBits(dest),
    );
  }
}
