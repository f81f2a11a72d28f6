// The vertical half of the warp, with scanlines and the mask: the only work done for every target
// pixel. Each row is aimed first, in floats and for its left half only, as the glass is symmetric.
// Four pixels side by side nearly always share their lines, so little is gathered.

import { multiplyAdd, ROUNDER } from '../floats';
import {
  alphaMask,
  evenBytes,
  joinHighBytes,
  lerpPixels,
  oddBytes,
  spreadLowWords,
  wordsOf128,
} from '../lanes';
import { firstColumns, sharpen, storeMirrored } from './columns';
import { alphaBytes, paddedBytes, storeUpTo } from './rows';

const WORDS_OF_341 = memory.data<u16>([341, 341, 341, 341, 341, 341, 341, 341], 16);
/** Even the brightest beam leaves a gap. Alpha has none. */
const LEAST_DIMNESS = memory.data<u32>([0x181818, 0x181818, 0x181818, 0x181818], 16);

/** From 0 in the middle of a line to `depth` between two, as a cosine, in each low word. */
function gapOf(turns: v128, depth: f32): v128 {
  const near = f32x4.sub(turns, f32x4.nearest(turns));
  const z = f32x4.mul(near, near);
  let sum = multiplyAdd(z, f32x4.splat(-29.8 * depth), f32x4.splat(30.57 * depth));
  sum = multiplyAdd(z, sum, f32x4.splat(-9.78 * depth));
  return multiplyAdd(z, sum, f32x4.splat(ROUNDER + depth));
}

/** Writes each column's place among the lines, whose centres are whole numbers. */
function aimRow(places: usize, width: i32, straight: f32, bow: f32, slope: f32): void {
  const bytes = (width as usize) << 2;
  let x = firstColumns(width);
  let at: usize = 0;
  do {
    const positions = multiplyAdd(f32x4.mul(x, x), f32x4.splat(bow), f32x4.splat(straight));
    storeMirrored(places, bytes, at, sharpen(f32x4.pmax(f32x4.splat(0.0), positions), slope));
    x = f32x4.add(x, f32x4.splat(4.0));
    at += 16;
  } while (at < bytes >> 1);
}

/** Writes each column's gap. `straight` and `bow` are in scanlines. */
function scanRow(gaps: usize, width: i32, straight: f32, bow: f32, depth: f32): void {
  const bytes = (width as usize) << 2;
  let x = firstColumns(width);
  let at: usize = 0;
  do {
    const turns = multiplyAdd(f32x4.mul(x, x), f32x4.splat(bow), f32x4.splat(straight));
    storeMirrored(gaps, bytes, at, spreadLowWords(gapOf(turns, depth)));
    x = f32x4.add(x, f32x4.splat(4.0));
    at += 16;
  } while (at < bytes >> 1);
}

function lineAt(place: usize): usize {
  return load<u16>(place, 1);
}

/** Four pixels, each from the line above its place. */
function gather(column: usize, stride: usize, places: usize): v128 {
  let pixels = v128.load32_zero(column + lineAt(places) * stride);
  pixels = v128.load32_lane(column + lineAt(places + 4) * stride + 4, pixels, 1);
  pixels = v128.load32_lane(column + lineAt(places + 8) * stride + 8, pixels, 2);
  return v128.load32_lane(column + lineAt(places + 12) * stride + 12, pixels, 3);
}

/** Two places side by side, for comparing pairs in the integer units, which are otherwise idle. */
function twice(place: usize): u64 {
  return (place as u64) * 0x100000001;
}

function sampleLines(column: usize, stride: usize, places: usize): v128 {
  const line = lineAt(places);
  const upper = column + line * stride;
  const onLine = twice(line << 8);
  const past = (load<u64>(places) ^ onLine) | (load<u64>(places, 8) ^ onLine);
  if (past === 0) return v128.load(upper);
  const weights = spreadLowWords(evenBytes(v128.load(places)));
  if ((past & ~twice(255)) === 0) {
    return lerpPixels(v128.load(upper), v128.load(upper + stride), weights);
  }
  const lower = gather(column + stride, stride, places);
  return lerpPixels(gather(column, stride, places), lower, weights);
}

/**
 * 256 times what a channel loses between lines. In linear light a line's profile is
 * (1 - dimness × gap)^4: a Gaussian's, but with no harmonic high enough to beat against the pixels.
 * So a dim beam is thin, and a bright one wide.
 */
function shade(peak: v128, dimness: v128, gap: v128): v128 {
  const dip = i16x8.mul(dimness, gap);
  const coarse = i16x8.shr_u(dip, 8);
  const loss = i16x8.sub(i16x8.add(dip, dip), i16x8.mul(coarse, coarse));
  return i16x8.add(i16x8.mul(peak, i16x8.shr_u(loss, 8)), wordsOf128());
}

/**
 * Two pixels as words. The mask's `swing` / 96 scales a channel by less the brighter it is, so a
 * pattern that averages 0 costs almost no light. The shader's c × (1 - 0.75 c) is
 * 0.75 × c × (4/3 - c), and 4/3 is the `top`, 341.
 */
function excite(color: v128, swing: v128, top: v128): v128 {
  return i16x8.add(color, i16x8.q15mulr_sat_s(i16x8.mul(color, i16x8.sub(top, color)), swing));
}

/** Writes a row through a row of the mask. No channel comes out above its alpha. */
function shineRow(
  dest: usize,
  width: i32,
  lines: usize,
  stride: usize,
  places: usize,
  gaps: usize,
  mask: usize,
  isOpaque: bool,
): void {
  const bytes = (width as usize) << 2;
  const top = v128.load(WORDS_OF_341);
  const opaque = alphaMask();
  const least = v128.load(LEAST_DIMNESS);
  for (let at: usize = 0; ; at += 16) {
    let pixels = sampleLines(lines + at, stride, places + at);
    if (isOpaque) pixels = v128.or(pixels, opaque);
    const alphas = alphaBytes(pixels);
    // The peak is capped before it is shaped, as clipping a line would add harmonics.
    let peak = i8x16.narrow_i16x8_u(
      excite(i16x8.extend_low_i8x16_u(pixels), v128.load(mask + 2 * at), top),
      excite(i16x8.extend_high_i8x16_u(pixels), v128.load(mask + 2 * at, 16), top),
    );
    if (!isOpaque) peak = i8x16.min_u(peak, alphas);
    const dimness = i8x16.add_sat_u(
      isOpaque ? v128.not(pixels) : i8x16.sub_sat_u(alphas, pixels),
      least,
    );
    const gap = v128.load(gaps + at);
    const even = shade(evenBytes(peak), evenBytes(dimness), gap);
    const result = i8x16.sub(
      peak,
      joinHighBytes(even, shade(oddBytes(peak), oddBytes(dimness), gap)),
    );
    if (at + 16 >= bytes) {
      storeUpTo(dest + at, dest + bytes, result);
      return;
    }
    v128.store(dest + at, result);
  }
}

/**
 * Fills a packed `dest` from the `rowCount` + 2 `lines` of `crtSweep`. `mask` is four rows, padded
 * as lines are, with four signed words of swing for each pixel; a row serves `maskSize` target
 * rows. `work` holds two lines and 32 bytes. With `isOpaque`, the lines' alpha is taken to be 255.
 * `depth` is out of 256, and at most 230.
 */
export function crtBeam(
  dest: usize,
  width: i32,
  height: i32,
  lines: usize,
  rowCount: i32,
  isOpaque: bool,
  work: usize,
  mask: usize,
  maskSize: i32,
  bend: f32,
  slope: f32,
  depth: i32,
  scanRate: f32,
  scanPhase: f32,
): void {
  const stride = paddedBytes(width);
  // A row narrower than a vector is mirrored to before its start.
  const places = work + 16;
  const gaps = places + stride + 16;
  const rows = rowCount as f32;
  // The columns that pad a row are gathered too, so they must name a line.
  v128.store(places + stride - 16, i32x4.splat(0));
  for (let turn = 0; turn < height; turn++) {
    // Rows go in pairs from the outside in. The lower reads the same places from the last line up.
    const isLower = (turn & 1) === 1;
    const y = isLower ? height - 1 - (turn >> 1) : turn >> 1;
    const fromMiddle: f32 = (((y as f32) + 0.5 - (height as f32) / 2.0) * rows) / (height as f32);
    const straight: f32 = fromMiddle + (rows + 1.0) / 2.0;
    const bow: f32 = (4.0 * bend * fromMiddle) / ((width * width) as f32);
    if (!isLower) aimRow(places, width, straight, bow, slope);
    scanRow(gaps, width, (straight - 0.5) * scanRate + scanPhase, bow * scanRate, depth as f32);
    const row = dest + (((y * width) as usize) << 2);
    const first = isLower ? lines + ((rowCount + 1) as usize) * stride : lines;
    const step = isLower ? -stride : stride;
    const maskRow = mask + (((y / maskSize) & 3) as usize) * stride * 2;
    // Each call is inlined as a loop of its own.
    if (isOpaque) shineRow(row, width, first, step, places, gaps, maskRow, true);
    else shineRow(row, width, first, step, places, gaps, maskRow, false);
  }
}
