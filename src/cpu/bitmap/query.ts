// Implements `getColorBoundsRect`, `histogram` and `compare` of `BitmapData`.
import { createBox } from '../../core/math/box.js';
import { argbFromStored, storedFromArgb } from '../../core/math/color.js';
import { Rectangle, type RectangleLike } from '../../core/math/rectangle.js';
import { clipRectangle } from './clip.js';
import { forcedAlphaBits, type Surface, toStoredPixel, wordsOf } from './surface.js';
import { forEachArgb } from './vector.js';

const area = createBox();

export function colorBounds(
  surface: Surface,
  mask: number,
  color: number,
  findColor: boolean,
): Rectangle {
  const { width, height } = surface;
  const words = wordsOf(surface);
  // Stored pixels have red and blue swapped compared with 0xAARRGGBB, so the mask is swapped too.
  const storedMask =
    (mask & 0xff00ff00) | ((mask >>> 16) & 255) | ((mask & 255) << 16) | forcedAlphaBits(surface);
  // Flash applies the mask to the pixel, but not to the colour that it is compared with.
  const wanted = toStoredPixel(surface, color) | 0;
  const matches = (at: number): boolean => ((words[at] & storedMask) === wanted) === findColor;
  let left = width;
  let top = height;
  let right = 0;
  let bottom = 0;
  for (let y = 0; y < height; y++) {
    let start = 0;
    while (start < width && !matches(y * width + start)) start++;
    if (start === width) continue;
    let end = width;
    while (end > right && !matches(y * width + end - 1)) end--;
    left = Math.min(left, start);
    top = Math.min(top, y);
    right = end;
    bottom = y + 1;
  }
  // Flash returns an empty rectangle when the only match is at (0, 0), as it does for no match.
  if (right <= 1 && bottom <= 1) return new Rectangle();
  return new Rectangle(left, top, right - left, bottom - top);
}

export function histogram(surface: Surface, rect: RectangleLike): number[][] {
  const counts = Array.from({ length: 4 }, () => new Array<number>(256).fill(0));
  const [red, green, blue, alpha] = counts;
  if (!clipRectangle(area, surface, rect)) return counts;
  forEachArgb(surface, area, (argb) => {
    red[(argb >>> 16) & 255]++;
    green[(argb >>> 8) & 255]++;
    blue[argb & 255]++;
    alpha[argb >>> 24]++;
  });
  return counts;
}

/**
 * Returns Flash's result code for bitmaps that are identical (0) or differ in width (-3) or height
 * (-4). Returns null if `compare` must build a difference image.
 */
export function comparisonCode(first: Surface, second: Surface): 0 | -3 | -4 | null {
  if (first.width !== second.width) return -3;
  if (first.height !== second.height) return -4;
  const secondPixels = wordsOf(second);
  const isSame = (stored: number, i: number): boolean =>
    stored === secondPixels[i] || argbFromStored(stored) === argbFromStored(secondPixels[i]);
  return wordsOf(first).every(isSame) ? 0 : null;
}

function difference(first: number, second: number): number {
  const channel = (shift: number): number =>
    (((first >>> shift) - (second >>> shift)) & 255) << shift;
  const color = channel(16) | channel(8) | channel(0);
  if (color !== 0) return 0xff000000 | color;
  return first === second ? 0 : channel(24) | 0xffffff;
}

/** Writes the difference image of `compare`. All three surfaces must have the same size. */
export function writeDifference(out: Surface, first: Surface, second: Surface): void {
  const words = wordsOf(out);
  const firstPixels = wordsOf(first);
  const secondPixels = wordsOf(second);
  for (let i = 0; i < words.length; i++) {
    words[i] = storedFromArgb(
      difference(argbFromStored(firstPixels[i]), argbFromStored(secondPixels[i])),
    );
  }
}
