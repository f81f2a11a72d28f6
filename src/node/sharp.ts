import type Sharp from 'sharp';
import type { Pixels } from '../core/math/pixels.js';
import { bytesOf } from './raster.js';

export type Image = ReturnType<typeof Sharp>;

/** Loads libvips at first use, which spares `--help` and work on video alone 0.1 s. */
export async function loadSharp(): Promise<typeof Sharp> {
  return (await import('sharp')).default;
}

export async function imageOf(pixels: Pixels): Promise<Image> {
  const sharp = await loadSharp();
  const { width, height } = pixels;
  return sharp(bytesOf(pixels), { raw: { width, height, channels: 4 } });
}
