// Looks at a picture, and resizes it in the way that suits it.
import type { Pixels, Size } from '../index.js';
import { loadSharp } from '../node/sharp.js';
import type { Input } from './art-source.js';
import { firstFrame } from './input.js';
import { scaleSize } from './size.js';

const PIXEL_ART_COLORS = 256;

export function isOpaque({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}

/** Few colours, hard edges and flat areas: enlarging must keep such pixels square. */
export function isPixelArt({ data }: Pixels): boolean {
  const colors = new Set<number>();
  const alphas = new Set<number>();
  let previous = -1;
  let repeats = 0;
  for (let at = 0; at < data.length; at += 4) {
    const color = data[at + 3] === 0 ? -1 : (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    if (color === previous) repeats++;
    previous = color;
    // A flat shadow may be translucent, but an anti-aliased edge has many alphas.
    if (colors.add(color).size > PIXEL_ART_COLORS || alphas.add(data[at + 3]).size > 4)
      return false;
  }
  return colors.size <= 32 || repeats > data.length / 4 / 3;
}

/**
 * The scale for art that `fit` would make ideal in size. Pixel art grows only by whole steps, and
 * other raster art only so far before it blurs.
 */
export function naturalScale(input: Input, pixels: Pixels, fit: number): number {
  if (input.kind === 'vector' || fit <= 1) return fit;
  return Math.min(Math.floor(fit), isPixelArt(pixels) ? 16 : 3);
}

export async function resize(
  pixels: Pixels,
  { width, height }: Size,
  keepsSquares = isPixelArt(pixels),
): Promise<Pixels> {
  if (width === pixels.width && height === pixels.height) return pixels;
  const raw = { width: pixels.width, height: pixels.height, channels: 4 } as const;
  const kernel = keepsSquares && width > pixels.width ? 'nearest' : 'lanczos3';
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

/** An input's first frame at a scale. A vector image is rasterised at that size. */
export async function scaledStill(input: Input, scale: number): Promise<Pixels> {
  const size = scaleSize(input, scale);
  return resize(await firstFrame(input, size), size);
}
