// Implements `getColorBoundsRect`, `histogram` and `compare` of `BitmapData`.
import { createBox } from '../../core/math/box.js';
import { Rectangle, type RectangleLike } from '../../core/math/rectangle.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';
import { clipRectangle } from './clip.js';
import {
  addressOf,
  copySurface,
  forcedAlphaBits,
  type Surface,
  strideOf,
  toStoredPixel,
} from './surface.js';
import { readColors, SWAP_RED_AND_BLUE } from './vector.js';

const area = createBox();

export function colorBounds(
  surface: Surface,
  mask: number,
  color: number,
  findColor: boolean,
): Rectangle {
  const { width, height } = surface;
  const { ints } = views();
  // Stored pixels have red and blue swapped compared with 0xAARRGGBB, so the mask is swapped too.
  const storedMask =
    (mask & 0xff00ff00) | ((mask >>> 16) & 255) | ((mask & 255) << 16) | forcedAlphaBits(surface);
  // Flash applies the mask to the pixel, but not to the colour that it is compared with.
  const wanted = toStoredPixel(surface, color) | 0;
  const find = (x: number, y: number): number =>
    x + kernels().findPixel(addressOf(surface, x, y), width - x, storedMask, wanted, findColor);
  let left = width;
  let top = height;
  let right = 0;
  let bottom = 0;
  for (let y = 0; y < height; y++) {
    const start = find(0, y);
    if (start === width) continue;
    // The search from the row's end is slower, so it runs only if the bounds must grow that way.
    if (right < width && find(right, y) < width) {
      const row = addressOf(surface, 0, y) >>> 2;
      right = width;
      while (((ints[row + right - 1] & storedMask) === wanted) !== findColor) right--;
    }
    left = Math.min(left, start);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  // Flash returns an empty rectangle when the only match is at (0, 0), as it does for no match.
  if (right <= 1 && bottom <= 1) return new Rectangle();
  return new Rectangle(left, top, right - left, bottom - top);
}

export function histogram(surface: Surface, rect: RectangleLike): number[][] {
  const counts = new Int32Array(4 * 256);
  if (clipRectangle(area, surface, rect)) {
    readColors(surface, area, SWAP_RED_AND_BLUE, (address, count) => {
      const { ints } = views();
      for (let at = address >>> 2, end = at + count; at < end; at++) {
        const argb = ints[at];
        counts[(argb >>> 16) & 255]++;
        counts[256 + ((argb >>> 8) & 255)]++;
        counts[512 + (argb & 255)]++;
        counts[768 + (argb >>> 24)]++;
      }
    });
  }
  return [0, 256, 512, 768].map((start) => {
    const channel = new Array<number>(256);
    for (let level = 0; level < 256; level++) channel[level] = counts[start + level];
    return channel;
  });
}

/**
 * Returns Flash's result code for bitmaps that are identical (0) or differ in width (-3) or height
 * (-4). Returns null if `compare` must build a difference image.
 */
export function comparisonCode(first: Surface, second: Surface): 0 | -3 | -4 | null {
  if (first.width !== second.width) return -3;
  if (first.height !== second.height) return -4;
  const count = first.width * first.height;
  return kernels().haveSameColors(first.address, second.address, count) ? 0 : null;
}

/** Writes the difference image of `compare`. All three surfaces must have the same size. */
export function writeDifference(out: Surface, first: Surface, second: Surface): void {
  const stride = strideOf(out);
  copySurface(out.address, first);
  kernels().difference(out.address, stride, second.address, stride, out.width, out.height);
}
