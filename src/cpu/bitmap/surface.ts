import { argbFromStored, storedFromArgb } from '../../core/math/color.js';
import { allocate, free } from '../wasm/heap.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';

/**
 * The pixel storage behind a `BitmapData`: rows of premultiplied RGBA bytes in the kernels' memory,
 * with no padding between rows. A pixel in this format is called a stored pixel.
 */
export interface Surface {
  readonly address: number;
  readonly width: number;
  readonly height: number;
  readonly transparent: boolean;
}

export function strideOf(surface: Surface): number {
  return surface.width * 4;
}

export function addressOf(surface: Surface, x: number, y: number): number {
  return surface.address + (y * surface.width + x) * 4;
}

export function containsPixel(surface: Surface, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < surface.width && y < surface.height;
}

/** Returns a view of a surface's pixels. The next allocation may detach the view. */
export function wordsOf({ address, width, height }: Surface): Uint32Array {
  return views().words.subarray(address >>> 2, (address >>> 2) + width * height);
}

/** Returns the bits to set in every pixel of a surface: the alpha byte if it is opaque, else 0. */
export function forcedAlphaBits(surface: Surface): number {
  return surface.transparent ? 0 : 255 << 24;
}

/**
 * Converts 0xAARRGGBB to a stored pixel. An opaque surface keeps the colour and sets alpha to 255.
 */
export function toStoredPixel(surface: Surface, argb: number): number {
  return storedFromArgb(argb | forcedAlphaBits(surface));
}

/** Returns a pixel's index in a 32-bit view of the memory. */
function indexOf(surface: Surface, x: number, y: number): number {
  return (surface.address >>> 2) + y * surface.width + x;
}

// Ports call the next three functions for every pixel. They pass colours as signed integers,
// because V8 allocates a heap number for an unsigned one of 2^31 or more.

/** Returns a pixel's straight 0xAARRGGBB colour, or 0 for a position outside the surface. */
export function readArgb(surface: Surface, x: number, y: number): number {
  return containsPixel(surface, x, y)
    ? argbFromStored(views().ints[indexOf(surface, x, y)]) | 0
    : 0;
}

export function writeArgb(surface: Surface, x: number, y: number, argb: number): void {
  if (containsPixel(surface, x, y))
    views().ints[indexOf(surface, x, y)] = toStoredPixel(surface, argb);
}

/** Sets a pixel's 0xRRGGBB colour and keeps its alpha. */
export function writeRgb(surface: Surface, x: number, y: number, rgb: number): void {
  if (!containsPixel(surface, x, y)) return;
  const { ints } = views();
  const index = indexOf(surface, x, y);
  ints[index] = storedFromArgb((ints[index] & 0xff000000) | (rgb & 0xffffff));
}

/** Copies all of `source` to `address`. */
export function copySurface(address: number, source: Surface): void {
  const stride = strideOf(source);
  kernels().copy(address, stride, source.address, stride, source.width, source.height);
}

/**
 * Calls `use` with a temporary copy of a surface, and frees the copy afterwards. An operation needs
 * this when it writes to the surface that it reads.
 */
export function withSnapshot<Result>(surface: Surface, use: (snapshot: Surface) => Result): Result {
  const { width, height, transparent } = surface;
  const block = allocate(width * height * 4);
  try {
    copySurface(block.address, surface);
    return use({ address: block.address, width, height, transparent });
  } finally {
    free(block);
  }
}
