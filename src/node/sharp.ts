import { createRequire } from 'node:module';
import type Sharp from 'sharp';
import type { Pixels } from '../core/math/pixels.js';
import { bytesOf } from './buffers.js';

export type SharpImage = ReturnType<typeof Sharp>;

/** Loads sharp at first use, which saves 0.1 s for `--help` and for jobs that only touch video. */
export async function loadSharp(): Promise<typeof Sharp> {
  // sharp's ES module imports JSON, which makes Node before 20.18.3 print a warning.
  return createRequire(import.meta.url)('sharp');
}

export async function toSharpImage(pixels: Pixels): Promise<SharpImage> {
  const sharp = await loadSharp();
  const { width, height } = pixels;
  return sharp(bytesOf(pixels), { raw: { width, height, channels: 4 } });
}
