// Flash's box blur, and the settings of the four filters that are built on it.
import type { Box } from '../../../core/math/box.js';
import { kernels } from '../../wasm/kernels.js';
import { BitmapFilter, padBox } from './filter.js';
import { toRange } from './settings.js';

const MAX_BLUR = 255;
const MAX_QUALITY = 15;
/** Scratch space for the pixels that the widest blur reads past both ends of a row. */
const MARGIN_BYTES = 2 * 128 * 4;

/** Common values of a filter's `quality`. Mirrors `flash.filters.BitmapFilterQuality`. */
export const BitmapFilterQuality = { LOW: 1, MEDIUM: 2, HIGH: 3 } as const;

/** Two buffers of one size, which the passes of a blur alternate between. */
export interface BlurBuffers {
  /** The address of the buffer that holds the image. */
  current: number;
  spare: number;
  /** The address of `blurScratchBytes(stride)` bytes. */
  readonly scratch: number;
  /** The length of a row in bytes, which must be a multiple of 16. */
  stride: number;
  /** The size of the image, in pixels of four bytes. */
  width: number;
  height: number;
  /** Whether the edge pixels repeat beyond the image. If not, it is clear there. */
  readonly repeatsEdges: boolean;
}

export function blurScratchBytes(stride: number): number {
  return 3 * stride + MARGIN_BYTES;
}

export function swapBuffers(buffers: BlurBuffers): void {
  const { current, spare } = buffers;
  buffers.current = spare;
  buffers.spare = current;
}

function radiusOf(size: number): number {
  return Math.max(0, (size - 1) / 2);
}

/**
 * Runs all the passes of one axis. Flash finishes the horizontal axis before it starts the other.
 */
export function blurAxis(buffers: BlurBuffers, axis: 'x' | 'y', filter: BoxBlurFilter): void {
  const size = axis === 'x' ? filter.blurX : filter.blurY;
  if (size <= 1) return;
  const radius = radiusOf(size);
  const wholeRadius = Math.floor(radius);
  // Flash rounds the weight of the partly covered outer pixels down to a multiple of 1 / `steps`,
  // where `steps` is the largest power of two that keeps the total weight within 128.
  let steps = 1;
  while (steps * 2 * size <= 128) steps *= 2;
  const outerWeight = Math.floor((radius - wholeRadius) * steps);
  const kernel = axis === 'x' ? kernels().boxBlurAcross : kernels().boxBlurDown;
  for (let pass = 0; pass < filter.quality; pass++) {
    const { current, spare, stride, width, height, scratch, repeatsEdges } = buffers;
    kernel(
      spare,
      current,
      stride,
      width,
      height,
      scratch,
      wholeRadius,
      steps,
      outerWeight,
      repeatsEdges,
    );
    swapBuffers(buffers);
  }
}

/** Grows a box by the distance that a blur spreads. */
export function growByBlur(box: Box, { blurX, blurY, quality }: BoxBlurFilter): Box {
  return padBox(box, Math.ceil(radiusOf(blurX)) * quality, Math.ceil(radiusOf(blurY)) * quality);
}

/** The settings of a filter that blurs. */
export abstract class BoxBlurFilter extends BitmapFilter {
  #blurX = 0;
  #blurY = 0;
  #quality = 0;

  constructor(blurX: number, blurY: number, quality: number) {
    super();
    this.blurX = blurX;
    this.blurY = blurY;
    this.quality = quality;
  }

  /** The box's width, from 0 to 255 pixels. A width of 1 or less does not blur. */
  get blurX(): number {
    return this.#blurX;
  }

  set blurX(value: number) {
    this.#blurX = toRange(value, 0, MAX_BLUR);
  }

  /** The box's height, from 0 to 255 pixels. A height of 1 or less does not blur. */
  get blurY(): number {
    return this.#blurY;
  }

  set blurY(value: number) {
    this.#blurY = toRange(value, 0, MAX_BLUR);
  }

  /** The number of blur passes, from 0 to 15. Three passes come close to a Gaussian blur. */
  get quality(): number {
    return this.#quality;
  }

  set quality(value: number) {
    this.#quality = toRange(value, 0, MAX_QUALITY) | 0;
  }

  abstract override clone(): BoxBlurFilter;

  /** @internal */
  override growToOutput(box: Box): void {
    growByBlur(box, this);
  }

  /** @internal */
  override zoomed(zoom: number): BitmapFilter {
    if (zoom === 1) return this;
    const zoomed = this.clone();
    zoomed.magnify(zoom);
    return zoomed;
  }

  /** @internal Multiplies every setting that is a length. */
  magnify(zoom: number): void {
    this.blurX *= zoom;
    this.blurY *= zoom;
  }
}
