// What the CRT's kernels share: reading and writing rows of any width, four pixels at a time.
import { evenBytes, joinHighBytes, lerpWords, oddBytes } from '../lanes';

/** Stores a vector, or as much of it as lies before `end`. */
export function storeUpTo(dest: usize, end: usize, pixels: v128): void {
  const room = end - dest;
  if (room >= 16) {
    v128.store(dest, pixels);
    return;
  }
  v128.store32_lane(dest, pixels, 0);
  if (room > 4) v128.store32_lane(dest + 4, pixels, 1);
  if (room > 8) v128.store32_lane(dest + 8, pixels, 2);
}

/** The bytes that `width` pixels take, rounded up to whole vectors. */
export function paddedBytes(width: i32): usize {
  return (((width + 3) & ~3) as usize) << 2;
}

/** The pixel in each of two columns of a row, each followed by its right-hand neighbour. */
export function loadPairs(row: usize, first: i32, second: i32): v128 {
  const low = v128.load64_zero(row + ((first as usize) << 2));
  return v128.load64_lane(row + ((second as usize) << 2), low, 1);
}

export function leftsOf(firstPairs: v128, lastPairs: v128): v128 {
  return v128.shuffle<u32>(firstPairs, lastPairs, 0, 2, 4, 6);
}

export function rightsOf(firstPairs: v128, lastPairs: v128): v128 {
  return v128.shuffle<u32>(firstPairs, lastPairs, 1, 3, 5, 7);
}

/** Each pixel's alpha, in all four of its bytes. */
export function alphaBytes(p: v128): v128 {
  return i8x16.shuffle(p, p, 3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15);
}

/** `weights` are from 0 to 256, in both words of each pixel. */
export function blendPixels(from: v128, to: v128, weights: v128): v128 {
  return joinHighBytes(
    lerpWords(evenBytes(from), evenBytes(to), weights),
    lerpWords(oddBytes(from), oddBytes(to), weights),
  );
}
