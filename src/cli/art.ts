// Classifies an image (opaque or not, pixel art or not), and resizes it with a filter that suits
// it.
import type { Pixels, Size } from '../index.js';
import { loadSharp } from '../node/sharp.js';
import { firstFrame } from './input.js';
import type { Input } from './input-types.js';
import { scaleSize } from './size.js';

const MAX_PIXEL_ART_COLORS = 256;

export function isOpaque({ data }: Pixels): boolean {
  for (let offset = 3; offset < data.length; offset += 4) if (data[offset] !== 255) return false;
  return true;
}

/**
 * Guesses whether an image is pixel art, which has few colours, hard edges and flat areas. Pixel
 * art must be enlarged with nearest-neighbour sampling to keep its pixels square.
 */
export function isPixelArt({ data }: Pixels): boolean {
  const colors = new Set<number>();
  const alphas = new Set<number>();
  let previous = -1;
  let repeats = 0;
  for (let offset = 0; offset < data.length; offset += 4) {
    const color =
      data[offset + 3] === 0
        ? -1
        : (data[offset] << 16) | (data[offset + 1] << 8) | data[offset + 2];
    if (color === previous) repeats++;
    previous = color;
    // A flat shadow may be translucent, but an anti-aliased edge has many alphas.
    if (colors.add(color).size > MAX_PIXEL_ART_COLORS || alphas.add(data[offset + 3]).size > 4)
      return false;
  }
  return colors.size <= 32 || repeats > data.length / 4 / 3;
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
