// Shows a bitmap on a canvas with sharp pixels. The bitmap is enlarged by a whole factor, without
// smoothing, until it has at least as many pixels as the canvas covers on the screen. If the ratio
// of the two sizes is whole, the result is exact. Otherwise the browser shrinks the canvas a
// little, which keeps all the bitmap's pixels the same size and softens only one device pixel at
// their edges.

import { clamp } from '../../core/math/scalar.js';
import { checkInstance } from '../../core/options/check.js';
import { type BitmapData, surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { resizeCanvas } from '../page/renderer.js';
import { setNaturalSize } from './natural-size.js';

/** This is enough for an 8K screen, and is within every desktop browser's limit for a canvas. */
const MAX_ENLARGED_SIDE = 8192;

interface StagingBuffer {
  readonly image: ImageData;
  /** An unscaled copy of `image` to draw from, because `putImageData` cannot scale. */
  context?: OffscreenCanvasRenderingContext2D;
}

const stagingBuffers = new WeakMap<HTMLCanvasElement, StagingBuffer>();

export function requireContext2D(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  checkInstance('canvas', canvas, HTMLCanvasElement, 'a <canvas> element');
  const context = canvas.getContext('2d');
  if (context) return context;
  throw new Error('The canvas is in use for WebGL or the like, so it cannot show a bitmap.');
}

function stagingFor(canvas: HTMLCanvasElement, width: number, height: number): StagingBuffer {
  const cached = stagingBuffers.get(canvas);
  if (cached?.image.width === width && cached.image.height === height) return cached;
  const staging = { image: new ImageData(width, height) };
  stagingBuffers.set(canvas, staging);
  return staging;
}

function copyToStagingCanvas(staging: StagingBuffer): OffscreenCanvas {
  const { width, height } = staging.image;
  staging.context ??= new OffscreenCanvas(width, height).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  staging.context.putImageData(staging.image, 0, 0);
  return staging.context.canvas;
}

/**
 * Shows a bitmap on a canvas, sharp at any size and device pixel ratio. The canvas takes one CSS
 * pixel for each pixel of the bitmap, unless the page's CSS sizes it. In Safari 16, a canvas that
 * CSS does not size gets an inline `width`.
 */
export function show(canvas: HTMLCanvasElement, bitmap: BitmapData): void {
  const { width, height } = surfaceOf(bitmap, 'bitmap');
  const context = requireContext2D(canvas);
  const previous = stagingBuffers.get(canvas)?.image;
  if (previous?.width !== width || previous.height !== height)
    setNaturalSize(canvas, width, height);
  // Subtract half a pixel, because `clientWidth` and `clientHeight` may have been rounded up.
  const ratio = Math.max((canvas.clientWidth - 0.5) / width, (canvas.clientHeight - 0.5) / height);
  const maxFactor = Math.max(1, Math.floor(MAX_ENLARGED_SIDE / Math.max(width, height)));
  const factor = clamp(Math.ceil(ratio * devicePixelRatio), 1, maxFactor);
  const staging = stagingFor(canvas, width, height);
  bitmap.toPixels(staging.image);
  resizeCanvas(canvas, width * factor, height * factor);
  if (factor === 1) {
    context.putImageData(staging.image, 0, 0);
    return;
  }
  context.imageSmoothingEnabled = false;
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.drawImage(copyToStagingCanvas(staging), 0, 0, canvas.width, canvas.height);
}
