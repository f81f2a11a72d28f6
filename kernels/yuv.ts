// Converts rows between RGBA and limited-range YUV 4:2:0, the form in which video is compressed.
// Both kernels work on eight pixels at a time, so every row needs room for a multiple of eight.
import { evenBytes, oddBytes } from './lanes';

/** Returns two signed weights, repeated, to multiply the two words of each pixel's half. */
function weightPair(low: i32, high: i32): v128 {
  return i32x4.splat((high << 16) | (low & 0xffff));
}

/** Returns the weighted sum of red, green and blue for each of four pixels. */
function weigh(even: v128, odd: v128, redBlue: v128, green: v128, bias: v128): v128 {
  const sum = i32x4.add(i32x4.dot_i16x8_s(even, redBlue), i32x4.dot_i16x8_s(odd, green));
  return i32x4.add(sum, bias);
}

function toBytes(first: v128, second: v128): v128 {
  const words = i16x8.narrow_i32x4_s(first, second);
  return i8x16.narrow_i16x8_u(words, words);
}

/** Adds each pixel to its neighbour, which turns eight pixels into four. */
function sumPairs(left: v128, right: v128): v128 {
  return i16x8.add(
    v128.shuffle<u32>(left, right, 0, 2, 4, 6),
    v128.shuffle<u32>(left, right, 1, 3, 5, 7),
  );
}

function writeLuma(dest: usize, source: usize, width: i32): void {
  const redBlue = weightPair(5983, 2032);
  const green = weightPair(20127, 0);
  // The bias adds the black level, 16, and a half for rounding.
  const bias = i32x4.splat(33 << 14);
  const end = dest + width;
  do {
    const left = v128.load(source);
    const right = v128.load(source, 16);
    const first = weigh(evenBytes(left), oddBytes(left), redBlue, green, bias);
    const second = weigh(evenBytes(right), oddBytes(right), redBlue, green, bias);
    v128.store64_lane(dest, toBytes(i32x4.shr_s(first, 15), i32x4.shr_s(second, 15)), 0);
    source += 32;
    dest += 8;
  } while (dest < end);
}

/**
 * Converts two rows to BT.709, ignoring alpha. Each chroma sample is the mean of four pixels. The
 * weights are those of BT.709, scaled to the limited range and by 2^15.
 */
export function rgbaToYuv(
  topLuma: usize,
  bottomLuma: usize,
  u: usize,
  v: usize,
  top: usize,
  bottom: usize,
  width: i32,
): void {
  writeLuma(topLuma, top, width);
  writeLuma(bottomLuma, bottom, width);
  const uRedBlue = weightPair(-3298, 14392);
  const uGreen = weightPair(-11094, 0);
  const vRedBlue = weightPair(14392, -1320);
  const vGreen = weightPair(-13072, 0);
  // The bias adds 128 and a half, with two more bits for the sum of four pixels.
  const bias = i32x4.splat(257 << 16);
  const end = top + width * 4;
  do {
    const topLeft = v128.load(top);
    const topRight = v128.load(top, 16);
    const bottomLeft = v128.load(bottom);
    const bottomRight = v128.load(bottom, 16);
    const even = sumPairs(
      i16x8.add(evenBytes(topLeft), evenBytes(bottomLeft)),
      i16x8.add(evenBytes(topRight), evenBytes(bottomRight)),
    );
    const odd = sumPairs(
      i16x8.add(oddBytes(topLeft), oddBytes(bottomLeft)),
      i16x8.add(oddBytes(topRight), oddBytes(bottomRight)),
    );
    const bytes = toBytes(
      i32x4.shr_s(weigh(even, odd, uRedBlue, uGreen, bias), 17),
      i32x4.shr_s(weigh(even, odd, vRedBlue, vGreen, bias), 17),
    );
    v128.store32_lane(u, bytes, 0);
    v128.store32_lane(v, bytes, 1);
    top += 32;
    bottom += 32;
    u += 4;
    v += 4;
  } while (top < end);
}

function interleaveLow(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function interleaveHigh(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Loads four chroma samples as eight signed words, each sample twice, multiplied by 256. */
function loadChroma(address: usize, signBits: v128): v128 {
  const samples = v128.load32_zero(address);
  const words = i16x8.extend_low_i8x16_u(interleaveLow(samples, samples));
  return v128.xor(i16x8.shl(words, 8), signBits);
}

/** Converts one row to opaque RGBA. The four weights of chroma are scaled by 2^13. */
export function yuvToRgba(
  dest: usize,
  luma: usize,
  u: usize,
  v: usize,
  width: i32,
  redV: i32,
  greenU: i32,
  greenV: i32,
  blueU: i32,
): void {
  const redWeight = i16x8.splat(<i16>redV);
  const greenUWeight = i16x8.splat(<i16>greenU);
  const greenVWeight = i16x8.splat(<i16>greenV);
  const blueWeight = i16x8.splat(<i16>blueU);
  // This is 255 / 219, which stretches the limited range, scaled by 2^14.
  const lumaWeight = i16x8.splat(19077);
  const black = i16x8.splat(16);
  const half = i16x8.splat(32);
  const signBits = i16x8.splat(<i16>0x8000);
  const opaque = i16x8.splat(255);
  const end = luma + width;
  do {
    // Every term has six bits of fraction.
    const levels = i16x8.shl(i16x8.sub(v128.load8x8_u(luma), black), 7);
    const grey = i16x8.add(i16x8.q15mulr_sat_s(levels, lumaWeight), half);
    const uWords = loadChroma(u, signBits);
    const vWords = loadChroma(v, signBits);
    const greenShift = i16x8.add(
      i16x8.q15mulr_sat_s(uWords, greenUWeight),
      i16x8.q15mulr_sat_s(vWords, greenVWeight),
    );
    const red = i16x8.shr_s(i16x8.add_sat_s(grey, i16x8.q15mulr_sat_s(vWords, redWeight)), 6);
    const green = i16x8.shr_s(i16x8.add_sat_s(grey, greenShift), 6);
    const blue = i16x8.shr_s(i16x8.add_sat_s(grey, i16x8.q15mulr_sat_s(uWords, blueWeight)), 6);
    const redBlue = i8x16.narrow_i16x8_u(red, blue);
    const greenAlpha = i8x16.narrow_i16x8_u(green, opaque);
    const low = interleaveLow(redBlue, greenAlpha);
    const high = interleaveHigh(redBlue, greenAlpha);
    v128.store(dest, v128.shuffle<u16>(low, high, 0, 8, 1, 9, 2, 10, 3, 11));
    v128.store(dest, v128.shuffle<u16>(low, high, 4, 12, 5, 13, 6, 14, 7, 15), 16);
    dest += 32;
    luma += 8;
    u += 4;
    v += 4;
  } while (luma < end);
}
