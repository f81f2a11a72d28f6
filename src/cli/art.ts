// Resizes an image with a filter that suits it.
import { isPixelArt } from '../bake/logo/pixel-art.js';
import type { Pixels, Size } from '../index.js';
import { loadSharp } from '../node/sharp.js';
import { firstFrame } from './input.js';
import type { Input } from './input-types.js';
import { scaleSize } from './size.js';

export function isOpaque({ data }: Pixels): boolean {
  for (let offset = 3; offset < data.length; offset += 4) if (data[offset] !== 255) return false;
  return true;
}

/**
 * Chooses the default scale, given the scale `fit` at which the art would fill the space for it.
 * Pixel art is enlarged only by whole factors up to 16. Other raster art is enlarged by whole
 * factors up to 3, because it blurs.
 */
export function chooseDefaultScale(input: Input, pixels: Pixels, fit: number): number {
  if (input.kind === 'vector' || fit <= 1) return fit;
  return Math.min(Math.floor(fit), isPixelArt(pixels) ? 16 : 3);
}

/**
 * Resizes with a Lanczos filter, or enlarges with nearest-neighbour sampling if `keepPixelsSquare`
 * is set. Returns `pixels` itself if the size is unchanged.
 */
export async function resize(
  pixels: Pixels,
  { width, height }: Size,
  keepPixelsSquare = isPixelArt(pixels),
): Promise<Pixels> {
  if (width === pixels.width && height === pixels.height) return pixels;
  const raw = { width: pixels.width, height: pixels.height, channels: 4 } as const;
  const kernel = keepPixelsSquare && width > pixels.width ? 'nearest' : 'lanczos3';
  const sharp = await loadSharp();
  const bytes = await sharp(pixels.data, { raw })
    .resize(width, height, { fit: 'fill', kernel })
    .raw()
    .toBuffer();
  return {
    width,
    height,
    data: new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length),
  };
}

/** Reads an input's first frame at a scale. A vector image is rasterised at the scaled size. */
export async function scaledStill(input: Input, scale: number): Promise<Pixels> {
  const size = scaleSize(input, scale);
  return resize(await firstFrame(input, size), size);
}
