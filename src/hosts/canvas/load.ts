import {
  checkPixels,
  checkSize,
  MAX_SIDE,
  type NewPixels,
  type Pixels,
} from '../../core/math/pixels.js';
import { throwInvalid } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import type { OptionRules } from '../../core/options/spec.js';
import { MAX_CANVAS_PIXELS } from '../page/renderer.js';

/** An image's URL, its file, its pixels, or anything that a canvas can draw. */
export type ImageSource = string | URL | Blob | Pixels | CanvasImageSource;

/** A source that is ready to be drawn, and its natural size. */
export interface Drawable {
  readonly image: CanvasImageSource;
  readonly width: number;
  readonly height: number;
}

const CORS_ADVICE =
  'The server must send an Access-Control-Allow-Origin header (CORS), or the file must be served ' +
  "from this page's origin.";

function explainFailure(url: string): string {
  const { origin, protocol } = new URL(url, document.baseURI);
  if (protocol === 'blob:' || protocol === 'data:') {
    return `The data is not an image that this browser can decode, or the page's Content Security Policy lacks "img-src ${protocol}".`;
  }
  const failure = `${url} could not be loaded: it is missing, or is not an image`;
  if (origin === location.origin && protocol !== 'file:') return `${failure}.`;
  return `${failure}, or its origin does not let this page read it. ${CORS_ADVICE}`;
}

/**
 * Uses an `<img>` because, unlike `createImageBitmap`, it decodes SVG and keeps it sharp at any
 * size.
 */
async function decodeImage(image: HTMLImageElement): Promise<Drawable> {
  // A lazy image that is off screen would never begin to load.
  if (!image.complete) image.loading = 'eager';
  await image.decode().catch((cause) => {
    throw new Error(explainFailure(image.currentSrc || image.src), { cause });
  });
  return { image, width: image.naturalWidth, height: image.naturalHeight };
}

function fetchImage(url: string): Promise<Drawable> {
  return decodeImage(Object.assign(new Image(), { crossOrigin: 'anonymous', src: url }));
}

async function decodeBlob(blob: Blob): Promise<Drawable> {
  const url = URL.createObjectURL(blob);
  return fetchImage(url).finally(() => URL.revokeObjectURL(url));
}

function currentFrame(video: HTMLVideoElement): Drawable {
  if (video.readyState < video.HAVE_CURRENT_DATA) {
    throw new Error('The video has no frame yet. Wait for its "loadeddata" or "seeked" event.');
  }
  return { image: video, width: video.videoWidth, height: video.videoHeight };
}

/**
 * Each read gets a new canvas, so that a cross-origin image cannot taint the canvas of later reads.
 */
function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  checkSize('An image', width, height);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  return Object.assign(context as OffscreenCanvasRenderingContext2D, {
    imageSmoothingQuality: 'high',
  });
}

function fromPixels(pixels: Pixels): Drawable {
  checkPixels('source', pixels);
  const { width, height, data } = pixels;
  const context = createContext(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return { image: context.canvas, width, height };
}

function isPixels(source: ImageSource): source is Pixels {
  return (source as Pixels | null)?.data !== undefined;
}

/**
 * Returns a promise only for a source that must be decoded, so that the caller can read a canvas or
 * video as it is at the time of the call.
 */
function toDrawable(source: ImageSource): Drawable | Promise<Drawable> {
  if (typeof source === 'string' || source instanceof URL) return fetchImage(String(source));
  if (source instanceof Blob) return decodeBlob(source);
  if (source instanceof HTMLImageElement) return decodeImage(source);
  if (source instanceof HTMLVideoElement) return currentFrame(source);
  if (isPixels(source)) return fromPixels(source);
  const sized = (source ?? {}) as Partial<VideoFrame & ImageBitmap>;
  const { displayWidth: width = sized.width, displayHeight: height = sized.height } = sized;
  if (typeof width === 'number' && typeof height === 'number')
    return { image: source, width, height };
  return throwInvalid('source', 'a URL, Blob, image, canvas, video, video frame or Pixels', source);
}

/**
 * Loads a source to be drawn later. A canvas or video is copied, because its content may change.
 */
export async function loadStillImage(source: ImageSource): Promise<Drawable> {
  const drawable = toDrawable(source);
  if (drawable instanceof Promise || isPixels(source)) return drawable;
  const { image, width, height } = drawable;
  if (width * height === 0 || width * height > MAX_CANVAS_PIXELS) return drawable;
  const context = createContext(width, height);
  context.drawImage(image, 0, 0, width, height);
  return { image: context.canvas, width, height };
}

/**
 * Halves an image until it is at most twice the given size. Firefox samples bilinearly at every
 * smoothing quality, which skips pixels when an image is shrunk by a factor of more than two.
 */
function halveTowards(drawable: Drawable, width: number, height: number): CanvasImageSource {
  const halve = (side: number, targetSide: number): number =>
    side > 2 * targetSide ? Math.ceil(side / 2) : side;
  let { image, width: stepWidth, height: stepHeight } = drawable;
  while (stepWidth > 2 * width || stepHeight > 2 * height) {
    [stepWidth, stepHeight] = [halve(stepWidth, width), halve(stepHeight, height)];
    if (stepWidth * stepHeight > MAX_CANVAS_PIXELS || Math.max(stepWidth, stepHeight) > MAX_SIDE)
      continue;
    const step = createContext(stepWidth, stepHeight);
    // A bilinear halving is an exact average. WebKit's best filter overshoots, and brightens lines.
    step.imageSmoothingQuality = 'low';
    step.drawImage(image, 0, 0, stepWidth, stepHeight);
    image = step.canvas;
  }
  return image;
}

export function rasterize(
  drawable: Drawable,
  width: number,
  height: number,
  smoothing = true,
): NewPixels {
  const context = createContext(width, height);
  context.imageSmoothingEnabled = smoothing;
  context.drawImage(
    smoothing ? halveTowards(drawable, width, height) : drawable.image,
    0,
    0,
    width,
    height,
  );
  try {
    return context.getImageData(0, 0, width, height);
  } catch (cause) {
    if ((cause as Error).name !== 'SecurityError') throw cause;
    const message =
      'The image comes from another origin, so the browser hides its pixels. Set ' +
      `crossOrigin = "anonymous" on the element before its src. ${CORS_ADVICE}`;
    throw new Error(message, { cause });
  }
}

/** The size at which to read an image. If only one side is given, the aspect ratio is kept. */
export interface LoadOptions {
  /** The width in pixels. */
  width?: number;
  /** The height in pixels. */
  height?: number;
}

const LOAD_OPTIONS = {
  width: { type: 'integer', min: 1, max: MAX_SIDE, unit: 'px' },
  height: { type: 'integer', min: 1, max: MAX_SIDE, unit: 'px' },
} as const satisfies OptionRules<LoadOptions>;

/**
 * Reads an image, or the current frame of a canvas or video, as sRGB pixels with straight alpha.
 * The source may be a URL, `Blob`, `<img>`, `<canvas>`, `<video>`, `OffscreenCanvas`,
 * `ImageBitmap`, `VideoFrame` or `Pixels`. The browser premultiplies alpha on the way, so nearly
 * transparent pixels lose some colour precision.
 */
export async function loadPixels(
  source: ImageSource,
  options: LoadOptions = {},
): Promise<NewPixels> {
  const { width, height } = resolveOptions('loadPixels', LOAD_OPTIONS, options);
  const pending = toDrawable(source);
  const drawable = pending instanceof Promise ? await pending : pending;
  const scale = width ? width / drawable.width : height ? height / drawable.height : 1;
  const scaled = (side: number): number => side && Math.max(1, Math.round(side * scale));
  return rasterize(drawable, width ?? scaled(drawable.width), height ?? scaled(drawable.height));
}
