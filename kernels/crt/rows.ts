// Helpers that the CRT's kernels share, to read and write rows of any width four pixels at a time.
import { evenBytes, oddBytes } from '../lanes';

// The swizzle indices are kept in memory because Node 20 rebuilds a shuffle's pattern from scalars
// at each use, unless the shuffle is a single instruction.
const ALPHA_INDICES = memory.data<u32>([0x03030303, 0x07070707, 0x0b0b0b0b, 0x0f0f0f0f], 16);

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

/** The bytes that `width` pixels take, rounded up to whole pairs of vectors. */
export function paddedBytes(width: i32): usize {
  return (((width + 7) & ~7) as usize) << 2;
}

/**
 * Loads two pixels of a row, each with its right-hand neighbour. `positions` is the address of
 * their two positions, in 24.8 fixed point.
 */
export function loadPairs(row: usize, positions: usize): v128 {
  const low = v128.load64_zero(row + ((load<u16>(positions, 1) as usize) << 2));
  return v128.load64_lane(row + ((load<u16>(positions, 5) as usize) << 2), low, 1);
}

export function leftPixels(firstPairs: v128, lastPairs: v128): v128 {
  return v128.shuffle<u32>(firstPairs, lastPairs, 0, 2, 4, 6);
}

export function rightPixels(firstPairs: v128, lastPairs: v128): v128 {
  return v128.shuffle<u32>(firstPairs, lastPairs, 1, 3, 5, 7);
}

/** Each pixel's alpha, in all four of its bytes. */
export function alphaBytes(pixels: v128): v128 {
  return i8x16.swizzle(pixels, v128.load(ALPHA_INDICES));
}

/** One channel of four pixels, as floats. Red is channel 0. */
export function channelFloats(pixels: v128, channel: i32): v128 {
  return f32x4.convert_i32x4_s(v128.and(i32x4.shr_u(pixels, 8 * channel), i32x4.splat(255)));
}

/**
 * The sum of each pixel's channels times their weights. `evenWeights` holds a pair of words for red
 * and blue, and `oddWeights` a pair for green and alpha.
 */
export function weighChannels(pixels: v128, evenWeights: v128, oddWeights: v128): v128 {
  return i32x4.add(
    i32x4.dot_i16x8_s(evenBytes(pixels), evenWeights),
    i32x4.dot_i16x8_s(oddBytes(pixels), oddWeights),
  );
}
