// The sampler's spans that stay level in the source, as every span of a scaling or a flip does.
// Positions are 32.32 fixed point. Most write whole vectors, so up to three pixels too many.
import { lerpPixels, spreadLowWords } from './lanes';

export const ONE: i64 = (1 as i64) << 32;
/** Back half a pixel to the centres, and on by half a weight step to round. */
export const TO_CENTRES: i64 = ONE / 512 - ONE / 2;
/** With longer steps most of a blended row would go unread. */
export const MAX_LEVEL_STEP: i64 = 3 * ONE;

const CHUNK_PIXELS = 256;
/** Covers the taps of the three pixels too many, on either side. */
const MARGIN_PIXELS = 16;
const BLENDED_ROW = memory.data((3 * CHUNK_PIXELS + 2 * MARGIN_PIXELS) * 4, 16);

export function loadTwoPairs(first: i32, second: i32): v128 {
  return v128.load64_lane(second as usize, v128.load64_zero(first as usize), 1);
}

function pixelAt(row: usize, u: i64): usize {
  return row + (((u >> 32) as usize) << 2);
}

/** The fractions of four positions, `du` apart. */
function fractionsFrom(u: i64, du: i64): v128 {
  return i32x4(u as i32, (u + du) as i32, (u + 2 * du) as i32, (u + 3 * du) as i32);
}

/**
 * For steps between 0 and 1, four samples lie within one vector of the source, and one swizzle
 * spreads them, in three quarters of the time of four loads.
 */
export function enlargeLevelSpan(dest: usize, count: i32, row: usize, u: i64, du: i64): void {
  const end = dest + ((count as usize) << 2);
  // Lane n takes the pixel floor(n·du) on from lane 0's, or the next if the fractions carry.
  const wholes = i32x4(0, 0, ((2 * du) >> 32) as i32, ((3 * du) >> 32) as i32);
  const onePixel = i8x16.splat(4);
  const picks = i32x4.add(i32x4.mul(wholes, onePixel), i32x4.splat(0x03020100));
  // With their top bits flipped, fractions compare as signed numbers.
  const top = i32x4.splat(1 << 31);
  const carriesAbove = v128.xor(v128.not(fractionsFrom(0, du)), top);
  const step = i32x4.splat((4 * du) as i32);
  let fraction = v128.xor(i32x4.splat(u as i32), top);
  do {
    const carries = v128.and(i32x4.gt_s(fraction, carriesAbove), onePixel);
    v128.store(dest, i8x16.swizzle(v128.load(pixelAt(row, u)), i32x4.add(picks, carries)));
    fraction = i32x4.add(fraction, step);
    u += 4 * du;
    dest += 16;
  } while (dest < end);
}

export function nearestLevelSpan(dest: usize, count: i32, row: usize, u: i64, du: i64): void {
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

/** Blends columns `first` to `last` of two rows, and returns where column 0 of the result would be. */
function blendRows(upper: usize, lower: usize, weight: v128, first: i32, last: i32): usize {
  const row = BLENDED_ROW + (((MARGIN_PIXELS - first) as usize) << 2);
  const start = (first as usize) << 2;
  const end = (last as usize) << 2;
  let at = start;
  do {
    v128.store(row + at, lerpPixels(v128.load(upper + at), v128.load(lower + at), weight));
    at += 16;
  } while (at <= end);
  // With its end pixels repeated, the row needs no clamping.
  store<u32>(row + start - 4, load<u32>(row + start));
  store<u32>(row + end + 4, load<u32>(row + end));
  return row;
}

function blendAcross(dest: usize, count: i32, row: usize, u: i64, du: i64): void {
  const end = dest + ((count as usize) << 2);
  const step = i32x4.splat((4 * du) as i32);
  let fractions = fractionsFrom(u, du);
  do {
    const first = pixelAt(row, u);
    const fourth = pixelAt(row, u + 3 * du);
    let left: v128;
    let right: v128;
    if (fourth - first === 12) {
      // Near scale 1, most fours lie side by side.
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

/** Blends the two source rows once, then across: two blends a pixel where a turn needs three. */
export function smoothLevelSpan(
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
  const y = min(max(((v + TO_CENTRES) >> 24) as i32, 0), (sourceHeight - 1) << 8);
  const upper = source + ((y >> 8) as usize) * stride;
  const lower = (y & 255) === 0 ? upper : upper + stride;
  const weight = i16x8.splat((y & 255) as i16);
  u += TO_CENTRES;
  do {
    const chunk = min(count, CHUNK_PIXELS);
    const lastU = u + du * (chunk - 1);
    const first = max((min(u, lastU) >> 32) as i32, 0);
    const last = min(((max(u, lastU) >> 32) as i32) + 1, sourceWidth - 1);
    blendAcross(dest, chunk, blendRows(upper, lower, weight, first, last), u, du);
    u = lastU + du;
    dest += CHUNK_PIXELS * 4;
    count -= chunk;
  } while (count > 0);
}
