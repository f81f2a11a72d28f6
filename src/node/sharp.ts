import { createRequire } from 'node:module';
import type Sharp from 'sharp';
import type { Pixels } from '../core/math/pixels.js';
import { bytesOf } from './raster.js';

export type Image = ReturnType<typeof Sharp>;

/** Loads libvips at first use, which spares `--help` and work on video alone 0.1 s. */
export async function loadSharp(): Promise<typeof Sharp> {
  // Its ES module imports JSON, at which Node before 20.18.3 prints a warning.
  return createRequire(import.meta.url)('sharp');
}

export async function imageOf(pixels: Pixels): Promise<Image> {
  const sharp = await loadSharp();
  const { width, height } = pixels;
  return sharp(bytesOf(pixels), { raw: { width, height, channels: 4 } });
}
