import { argbFromStored, storedFromArgb } from '../../core/math/color.js';
import { allocate, free } from '../wasm/heap.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';

/** Packed rows of premultiplied RGBA in the kernels' memory: what is behind a `BitmapData`. */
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

export function contains(surface: Surface, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < surface.width && y < surface.height;
}

/** A view of a surface's own pixels. It is void after the next allocation. */
export function wordsOf({ address, width, height }: Surface): Uint32Array {
  return views().words.subarray(address >>> 2, (address >>> 2) + width * height);
}

/** The bits that are set in every pixel of a surface: the alpha of an opaque one. */
export function forcedBits(surface: Surface): number {
  return surface.transparent ? 0 : 255 << 24;
}

/** What a surface stores for a colour. An opaque one keeps the colour and forces its alpha. */
export function storedFor(surface: Surface, argb: number): number {
  return storedFromArgb(argb | forcedBits(surface));
}

/** The colour at a pixel, or 0 outside. */
export function readArgb(surface: Surface, x: number, y: number): number {
  return contains(surface, x, y)
    ? argbFromStored(views().words[addressOf(surface, x, y) >>> 2])
    : 0;
}

export function writeArgb(surface: Surface, x: number, y: number, argb: number): void {
  if (contains(surface, x, y))
    views().words[addressOf(surface, x, y) >>> 2] = storedFor(surface, argb);
}

/** Copies all of `source` to `address`. */
export function copySurface(address: number, source: Surface): void {
  const stride = strideOf(source);
  kernels().copy(address, stride, source.address, stride, source.width, source.height);
}

/** Lends `use` a copy of a surface, for an operation that writes to what it reads. */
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
