// A bitmap is enlarged by a whole number, without smoothing, to at least the device pixels that its
// canvas covers. At a whole ratio that is exact. At any other, the browser shrinks it a little, which
// keeps every pixel the same size and softens only the one device pixel at its edge.

import { clamp } from '../../core/math/scalar.js';
import { checkInstance } from '../../core/options/check.js';
import { type BitmapData, surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { setNaturalSize } from './natural-size.js';

/** Enough for an 8K screen, and a canvas of this side is within every desktop browser's limit. */
const MAX_ENLARGED_SIDE = 8192;

interface Staging {
  readonly image: ImageData;
  /** Holds the image on its way to being enlarged, which `putImageData` cannot do. */
  small?: OffscreenCanvasRenderingContext2D;
}

const stagings = new WeakMap<HTMLCanvasElement, Staging>();

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  checkInstance('canvas', canvas, HTMLCanvasElement, 'a <canvas> element');
  const context = canvas.getContext('2d');
  if (context) return context;
  throw new Error('The canvas is in use for WebGL or the like, so it cannot show a bitmap.');
}

function stagingFor(canvas: HTMLCanvasElement, width: number, height: number): Staging {
  const kept = stagings.get(canvas);
  if (kept?.image.width === width && kept.image.height === height) return kept;
  const staging = { image: new ImageData(width, height) };
  stagings.set(canvas, staging);
  return staging;
}

function canvasOf(staging: Staging): OffscreenCanvas {
  const { width, height } = staging.image;
  staging.small ??= new OffscreenCanvas(width, height).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  staging.small.putImageData(staging.image, 0, 0);
  return staging.small.canvas;
}

/** Makes a canvas hold exactly a bitmap, enlarged `factor` times. */
export function present(canvas: HTMLCanvasElement, bitmap: BitmapData, factor: number): void {
  const context = contextOf(canvas);
  const { width, height } = bitmap;
  const staging = stagingFor(canvas, width, height);
  bitmap.toPixels(staging.image);
  if (canvas.width !== width * factor) canvas.width = width * factor;
  if (canvas.height !== height * factor) canvas.height = height * factor;
  if (factor === 1) {
    context.putImageData(staging.image, 0, 0);
    return;
  }
  context.imageSmoothingEnabled = false;
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.drawImage(canvasOf(staging), 0, 0, canvas.width, canvas.height);
}

/** Mixes a bitmap of its own size into a canvas: a `share` of 1 leaves only the bitmap. */
export function mixIn(canvas: HTMLCanvasElement, bitmap: BitmapData, share: number): void {
  const context = contextOf(canvas);
  const staging = stagingFor(canvas, bitmap.width, bitmap.height);
  bitmap.toPixels(staging.image);
  context.save();
  context.globalAlpha = share;
  context.globalCompositeOperation = 'destination-out';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.globalCompositeOperation = 'lighter';
  context.drawImage(canvasOf(staging), 0, 0);
  context.restore();
}

/**
 * Shows a bitmap on a canvas, sharp at any size and device pixel ratio. The canvas is one CSS pixel
 * to each of the bitmap's, unless the page's CSS sizes it. In Safari 16, a canvas that CSS does not
 * size gets an inline `width`.
 */
export function show(canvas: HTMLCanvasElement, bitmap: BitmapData): void {
  const { width, height } = surfaceOf(bitmap, 'bitmap');
  contextOf(canvas);
  const shown = stagings.get(canvas)?.image;
  if (shown?.width !== width || shown.height !== height) setNaturalSize(canvas, width, height);
  // Less a half, because the client size is rounded.
  const ratio = Math.max((canvas.clientWidth - 0.5) / width, (canvas.clientHeight - 0.5) / height);
  const most = Math.max(1, Math.floor(MAX_ENLARGED_SIDE / Math.max(width, height)));
  present(canvas, bitmap, clamp(Math.ceil(ratio * devicePixelRatio), 1, most));
}
