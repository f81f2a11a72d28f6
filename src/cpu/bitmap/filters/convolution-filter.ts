import type { Box } from '../../../core/math/box.js';
import { Tap } from '../../../generated/kernels/filters-layout.js';
import { allocate, free } from '../../wasm/heap.js';
import { kernels } from '../../wasm/kernels.js';
import { views } from '../../wasm/memory.js';
import { runOverlapSafeTransfer, type Transfer } from '../clip.js';
import { addressOf, type Surface, strideOf } from '../surface.js';
import { readArea, writeKernel, writeStrips } from './buffers.js';
import { BitmapFilter, padBox } from './filter.js';
import { toAlpha, toColor, toMatrix, toRange, toStoredColor } from './settings.js';

const MAX_MATRIX_SIDE = 15;
const MAX_TAPS = MAX_MATRIX_SIDE * MAX_MATRIX_SIDE;

/** Copies the outermost pixels of the source over the rest of a buffer that `readArea` filled. */
function repeatEdges(buffer: Surface, source: Surface, left: number, top: number): void {
  const { width, height } = buffer;
  const stride = strideOf(buffer);
  const copy = (
    x: number,
    y: number,
    fromX: number,
    fromY: number,
    columns: number,
    rows: number,
  ) =>
    kernels().copy(
      addressOf(buffer, x, y),
      stride,
      addressOf(buffer, fromX, fromY),
      stride,
      columns,
      rows,
    );
  for (let x = -left; x > 0; x--) copy(x - 1, 0, x, 0, 1, height);
  for (let x = source.width - left; x < width; x++) copy(x, 0, x - 1, 0, 1, height);
  for (let y = -top; y > 0; y--) copy(0, y - 1, 0, y, width, 1);
  for (let y = source.height - top; y < height; y++) copy(0, y, 0, y - 1, width, 1);
}

/**
 * Replaces each pixel with a weighted sum of the straight (not premultiplied) pixels around it, to
 * sharpen, emboss or find edges. Mirrors `flash.filters.ConvolutionFilter`.
 */
export class ConvolutionFilter extends BitmapFilter {
  /** The number that the sum is divided by. 0 counts as 1. */
  divisor: number;
  /** The number that is added after the division, on the scale of 0 to 255. */
  bias: number;
  /** Whether each pixel keeps its alpha. If not, alpha is filtered like the other channels. */
  preserveAlpha: boolean;
  /** Whether the source's edge pixels repeat beyond it. If not, `color` and `alpha` are used. */
  clamp: boolean;
  #matrixX = 0;
  #matrixY = 0;
  /**
   * There are weights for the largest matrix, so that the settings can be assigned in any order.
   */
  #weights: number[] = [];
  #color = 0;
  #alpha = 0;

  /** With a matrix of no columns or no rows, the filter changes nothing. */
  constructor(
    matrixX = 0,
    matrixY = 0,
    matrix: ArrayLike<number> | null = null,
    divisor = 1,
    bias = 0,
    preserveAlpha = true,
    clamp = true,
    color = 0,
    alpha = 0,
  ) {
    super();
    this.matrixX = matrixX;
    this.matrixY = matrixY;
    this.matrix = matrix ?? [];
    this.divisor = divisor;
    this.bias = bias;
    this.preserveAlpha = Boolean(preserveAlpha);
    this.clamp = Boolean(clamp);
    this.color = color;
    this.alpha = alpha;
  }

  /** The number of columns in the matrix, from 0 to 15. */
  get matrixX(): number {
    return this.#matrixX;
  }

  set matrixX(value: number) {
    this.#matrixX = toRange(value, 0, MAX_MATRIX_SIDE) | 0;
  }

  /** The number of rows in the matrix, from 0 to 15. */
  get matrixY(): number {
    return this.#matrixY;
  }

  set matrixY(value: number) {
    this.#matrixY = toRange(value, 0, MAX_MATRIX_SIDE) | 0;
  }

  /**
   * The weights, row by row. Missing numbers count as 0. As in Flash, reading this property returns
   * a copy, so assign the array back after you change it.
   */
  get matrix(): number[] {
    return this.#weights.slice(0, this.matrixX * this.matrixY);
  }

  set matrix(value: ArrayLike<number>) {
    this.#weights = toMatrix(value, MAX_TAPS, 'an array of numbers');
  }

  /** The 0xRRGGBB colour beyond the source's edges, if `clamp` is false. */
  get color(): number {
    return this.#color;
  }

  set color(value: number) {
    this.#color = toColor(value);
  }

  /** The opacity of `color`, from 0 to 1. */
  get alpha(): number {
    return this.#alpha;
  }

  set alpha(value: number) {
    this.#alpha = toAlpha(value);
  }

  /** Returns a new filter with the same settings. */
  clone(): ConvolutionFilter {
    return new ConvolutionFilter(
      this.matrixX,
      this.matrixY,
      this.#weights,
      this.divisor,
      this.bias,
      this.preserveAlpha,
      this.clamp,
      this.color,
      this.alpha,
    );
  }

  /** @internal */
  override growToOutput(box: Box): void {
    if (this.matrixX && this.matrixY) padBox(box, this.matrixX >> 1, this.matrixY >> 1);
  }

  /** @internal */
  render(dest: Surface, source: Surface, output: Transfer): void {
    if (!this.matrixX || !this.matrixY) {
      runOverlapSafeTransfer(writeKernel(dest), dest, source, output);
      return;
    }
    const reachX = this.matrixX >> 1;
    const reachY = this.matrixY >> 1;
    const left = output.left - reachX;
    const top = output.top - reachY;
    const width = output.right + reachX - left;
    const height = output.bottom + reachY - top;
    const tapBytes = MAX_TAPS * Tap.byteLength;
    const block = allocate(tapBytes + width * height * 4);
    const straight = { address: block.address + tapBytes, width, height, transparent: true };
    const outside =
      (toStoredColor(this.color, 1) & 0xffffff) | (Math.round(this.alpha * 255) << 24);
    readArea(straight, source, left, top, outside, kernels().unpremultiply);
    if (this.clamp) repeatEdges(straight, source, left, top);
    const tapCount = this.#writeTaps(block.address, strideOf(straight));
    writeStrips(dest, output, (strip, y) =>
      kernels().convolve(
        strip.address,
        addressOf(straight, reachX, y - top),
        strideOf(straight),
        strip.width,
        strip.height,
        block.address,
        tapCount,
        this.divisor || 1,
        this.bias || 0,
        this.preserveAlpha || !(source.transparent || dest.transparent),
      ),
    );
    free(block);
  }

  /** Writes a tap for each weight that is not 0, and returns their number. */
  #writeTaps(address: number, stride: number): number {
    const { matrixX, matrixY } = this;
    const { ints, floats } = views();
    let count = 0;
    for (let y = 0; y < matrixY; y++) {
      for (let x = 0; x < matrixX; x++) {
        const weight = this.#weights[y * matrixX + x];
        if (weight === 0) continue;
        const tap = address + count++ * Tap.byteLength;
        ints[(tap + Tap.offset) >>> 2] = (y - (matrixY >> 1)) * stride + (x - (matrixX >> 1)) * 4;
        floats[(tap + Tap.weight) >>> 2] = weight;
      }
    }
    return count;
  }
}
