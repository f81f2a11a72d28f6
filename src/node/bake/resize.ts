// Resizes an image with a filter that suits it.

import { centredCorner, scaleSize } from '../../bake/fit.js';
import { isPixelArt } from '../../bake/logo/pixel-art.js';
import { crop, isSameSize, wrapPixels } from '../../bake/raster.js';
import type { Pixels, Size } from '../../index.js';
import type { TimedFrame } from '../frame.js';
import { toSharpImage } from '../sharp.js';
import { firstFrame } from './input.js';
import type { Input } from './input-types.js';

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
  const kernel = keepPixelsSquare && width > pixels.width ? 'nearest' : 'lanczos3';
  const image = await toSharpImage(pixels);
  const bytes = await image.resize(width, height, { fit: 'fill', kernel }).raw().toBuffer();
  return wrapPixels({ width, height }, bytes);
}

/** Reads an input's first frame at a scale. A vector image is rasterised at the scaled size. */
export async function scaledStill(input: Input, scale: number): Promise<Pixels> {
  const size = scaleSize(input, scale);
  return resize(await firstFrame(input, size), size);
}

/** Returns an input that shows only the middle `part` of another, at exactly `size`. */
export function reframe(input: Input, part: Size, size: Size, keepPixelsSquare = false): Input {
  const isWhole = isSameSize(part, input);
  if (isWhole && isSameSize(size, input) && input.kind !== 'vector') return input;
  const wholeSize = isWhole ? size : scaleSize(input, size.width / part.width);
  const view = input.kind === 'video' ? { ...size, crop: part } : wholeSize;
  function cropToPart(pixels: Pixels): Pixels {
    if (isWhole || input.kind === 'video') return pixels;
    const kept = scaleSize(part, pixels.width / input.width);
    return crop(pixels, { ...centredCorner(kept, pixels), ...kept });
  }
  async function* frames(): AsyncIterable<TimedFrame> {
    for await (const frame of input.frames(view))
      yield { ...frame, pixels: await resize(cropToPart(frame.pixels), size, keepPixelsSquare) };
  }
  return { ...input, ...size, frames };
}
