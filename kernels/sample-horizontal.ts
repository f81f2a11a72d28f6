// The sampler's fast paths for spans that run horizontally through the source, as all spans do when
// an image is only scaled or flipped. A span is a run of destination pixels in one row. Source
// positions (`u`, `v`) are 32.32 fixed point, and `du` is the step per destination pixel. Most of
// these functions write whole vectors, so they may write up to three pixels past the span.
import { lerpPixels, spreadLowWords } from './lanes';

export const FIXED_ONE: i64 = (1 as i64) << 32;
/**
 * Added to a position before bilinear sampling. It subtracts half a pixel, because texels lie at
 * pixel centres, and adds 1/512 so that truncating to an 8-bit weight rounds to the nearest.
 */
export const BILINEAR_OFFSET: i64 = FIXED_ONE / 512 - FIXED_ONE / 2;
/**
 * The largest `du` for `smoothHorizontalSpan`. With a larger step, most of the row that it blends
 * would never be read.
 */
export const MAX_HORIZONTAL_STEP: i64 = 3 * FIXED_ONE;

const CHUNK_PIXELS = 256;
/** Padding on each side of the blended row, for the samples of the three extra pixels. */
const MARGIN_PIXELS = 16;
/** A chunk reads up to 3 source pixels for each of its own, which is `MAX_HORIZONTAL_STEP`. */
const BLENDED_ROW = memory.data((3 * CHUNK_PIXELS + 2 * MARGIN_PIXELS) * 4, 16);

/** Loads two adjacent pixels from each of two addresses. */
export function loadTwoPairs(first: i32, second: i32): v128 {
  return v128.load64_lane(second as usize, v128.load64_zero(first as usize), 1);
}

function pixelAt(row: usize, u: i64): usize {
  return row + (((u >> 32) as usize) << 2);
}

/** Returns the fractional parts of four positions that start at `u` and are `du` apart. */
function fractionsFrom(u: i64, du: i64): v128 {
  return i32x4(u as i32, (u + du) as i32, (u + 2 * du) as i32, (u + 3 * du) as i32);
}

/**
 * Nearest-neighbour sampling for a `du` between 0 and 1. Four samples then lie within one vector of
 * the source, so one load and one swizzle fetch them, in three quarters of the time of four loads.
 */
export function enlargeHorizontalSpan(dest: usize, count: i32, row: usize, u: i64, du: i64): void {
  const end = dest + ((count as usize) << 2);
  // Lane n reads floor(n·du) pixels to the right of lane 0, or one pixel further if adding the
  // fractional parts carries.
  const pixelOffsets = i32x4(0, 0, ((2 * du) >> 32) as i32, ((3 * du) >> 32) as i32);
  // Adding 4 to each byte of a swizzle index moves it on by one pixel.
  const onePixel = i8x16.splat(4);
  const indices = i32x4.add(i32x4.mul(pixelOffsets, onePixel), i32x4.splat(0x03020100));
  // Flipping the top bits lets a signed comparison order the unsigned fractions.
  const signBit = i32x4.splat(1 << 31);
  const carryThreshold = v128.xor(v128.not(fractionsFrom(0, du)), signBit);
  const step = i32x4.splat((4 * du) as i32);
  let fraction = v128.xor(i32x4.splat(u as i32), signBit);
  do {
    const carries = v128.and(i32x4.gt_s(fraction, carryThreshold), onePixel);
    v128.store(dest, i8x16.swizzle(v128.load(pixelAt(row, u)), i32x4.add(indices, carries)));
    fraction = i32x4.add(fraction, step);
    u += 4 * du;
    dest += 16;
  } while (dest < end);
}

export function nearestHorizontalSpan(dest: usize, count: i32, row: usize, u: i64, du: i64): void {
  const end = dest + ((count as usize) << 2);
  const vectorsEnd = dest + (((count & ~3) as usize) << 2);
  if (dest < vectorsEnd) {
    do {
      let pixels = v128.load32_zero(pixelAt(row, u));
      pixels = v128.load32_lane(pixelAt(row, u + du), pixels, 1);
      pixels = v128.load32_lane(pixelAt(row, u + 2 * du), pixels, 2);
      v128.store(dest, v128.load32_lane(pixelAt(row, u + 3 * du), pixels, 3));
      u += 4 * du;
      dest += 16;
    } while (dest < vectorsEnd);
  }
  for (; dest < end; dest += 4, u += du) store<u32>(dest, load<u32>(pixelAt(row, u)));
}

/**
 * Blends columns `first` to `last` of two rows into `BLENDED_ROW`. Returns the address that column
 * 0 would have, so that the caller can index the result by source column.
 */
function blendRows(upper: usize, lower: usize, weight: v128, first: i32, last: i32): usize {
  const row = BLENDED_ROW + (((MARGIN_PIXELS - first) as usize) << 2);
  const start = (first as usize) << 2;
  const end = (last as usize) << 2;
  let at = start;
  do {
    v128.store(row + at, lerpPixels(v128.load(upper + at), v128.load(lower + at), weight));
    at += 16;
  } while (at <= end);
  // Repeating the pixel at each end saves the horizontal pass from clamping its positions.
  store<u32>(row + start - 4, load<u32>(row + start));
  store<u32>(row + end + 4, load<u32>(row + end));
  return row;
}

function blendHorizontally(dest: usize, count: i32, row: usize, u: i64, du: i64): void {
  const end = dest + ((count as usize) << 2);
  const step = i32x4.splat((4 * du) as i32);
  let fractions = fractionsFrom(u, du);
  do {
    const first = pixelAt(row, u);
    const fourth = pixelAt(row, u + 3 * du);
    let left: v128;
    let right: v128;
    if (fourth - first === 12) {
      // At scales near 1, the four samples are usually adjacent, so two loads fetch all their taps.
      left = v128.load(first);
      right = v128.load(first, 4);
    } else {
      const firstTwo = loadTwoPairs(first as i32, pixelAt(row, u + du) as i32);
      const lastTwo = loadTwoPairs(pixelAt(row, u + 2 * du) as i32, fourth as i32);
      left = v128.shuffle<u32>(firstTwo, lastTwo, 0, 2, 4, 6);
      right = v128.shuffle<u32>(firstTwo, lastTwo, 1, 3, 5, 7);
    }
    v128.store(dest, lerpPixels(left, right, spreadLowWords(i32x4.shr_u(fractions, 24))));
    fractions = i32x4.add(fractions, step);
    u += 4 * du;
    dest += 16;
  } while (dest < end);
}

/**
 * Bilinear sampling that blends the two source rows once, and then interpolates horizontally. That
 * takes two interpolations per pixel, where a rotated span needs three.
 */
export function smoothHorizontalSpan(
  dest: usize,
  count: i32,
  source: usize,
  sourceWidth: i32,
  sourceHeight: i32,
  u: i64,
  v: i64,
  du: i64,
): void {
  const stride = (sourceWidth as usize) << 2;
  const y = min(max(((v + BILINEAR_OFFSET) >> 24) as i32, 0), (sourceHeight - 1) << 8);
  const upper = source + ((y >> 8) as usize) * stride;
  const lower = (y & 255) === 0 ? upper : upper + stride;
  const weight = i16x8.splat((y & 255) as i16);
  u += BILINEAR_OFFSET;
  do {
    const chunk = min(count, CHUNK_PIXELS);
    const lastU = u + du * (chunk - 1);
    const first = max((min(u, lastU) >> 32) as i32, 0);
    const last = min(((max(u, lastU) >> 32) as i32) + 1, sourceWidth - 1);
    blendHorizontally(dest, chunk, blendRows(upper, lower, weight, first, last), u, du);
    u = lastU + du;
    dest += CHUNK_PIXELS * 4;
    count -= chunk;
  } while (count > 0);
}
