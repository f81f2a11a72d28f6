// The vertical half of the barrel distortion, with the scanlines and the phosphor mask. This is the
// only work that is done for every target pixel.
//
// Each row's sample positions are computed first, in floats, and only for the left half because the
// glass is symmetric. Four neighbouring pixels nearly always sample the same two lines, so a gather
// is rarely needed.

import { multiplyAdd, ROUNDING_BIAS } from '../floats';
import {
  alphaMask,
  evenBytes,
  joinHighBytes,
  lerpPixels,
  oddBytes,
  spreadLowWords,
  wordsOf128,
} from '../lanes';
import { firstColumns, sharpenPositions, storeMirrored } from './columns';
import { alphaBytes, paddedBytes, storeUpTo } from './rows';

const WORDS_OF_341 = memory.data<u16>([341, 341, 341, 341, 341, 341, 341, 341], 16);
/** The minimum makes even the brightest beam leave a gap between scanlines. Alpha has no gap. */
const MIN_DIMNESS = memory.data<u32>([0x181818, 0x181818, 0x181818, 0x181818], 16);

/**
 * The gap in the low word of each lane: 0 in the middle of a scanline, and `depth` halfway between
 * two. The polynomial approximates a raised cosine.
 */
function gapOf(turns: v128, depth: f32): v128 {
  const offset = f32x4.sub(turns, f32x4.nearest(turns));
  const z = f32x4.mul(offset, offset);
  let sum = multiplyAdd(z, f32x4.splat(-29.8 * depth), f32x4.splat(30.57 * depth));
  sum = multiplyAdd(z, sum, f32x4.splat(-9.78 * depth));
  return multiplyAdd(z, sum, f32x4.splat(ROUNDING_BIAS + depth));
}

/**
 * Writes each column's vertical position among the lines, whose centres are whole numbers. The
 * position is `straight` + `curve` × x², where x is measured from the middle of the row.
 */
function writePositions(
  linePositions: usize,
  width: i32,
  straight: f32,
  curve: f32,
  slope: f32,
): void {
  const bytes = (width as usize) << 2;
  let x = firstColumns(width);
  let at: usize = 0;
  do {
    const positions = multiplyAdd(f32x4.mul(x, x), f32x4.splat(curve), f32x4.splat(straight));
    storeMirrored(
      linePositions,
      bytes,
      at,
      sharpenPositions(f32x4.pmax(f32x4.splat(0.0), positions), slope),
    );
    x = f32x4.add(x, f32x4.splat(4.0));
    at += 16;
  } while (at < bytes >> 1);
}

/** Writes each column's gap. `straight` and `curve` are in scanlines. */
function writeGaps(gaps: usize, width: i32, straight: f32, curve: f32, depth: f32): void {
  const bytes = (width as usize) << 2;
  let x = firstColumns(width);
  let at: usize = 0;
  do {
    const turns = multiplyAdd(f32x4.mul(x, x), f32x4.splat(curve), f32x4.splat(straight));
    storeMirrored(gaps, bytes, at, spreadLowWords(gapOf(turns, depth)));
    x = f32x4.add(x, f32x4.splat(4.0));
    at += 16;
  } while (at < bytes >> 1);
}

function lineAt(position: usize): usize {
  return load<u16>(position, 1);
}

/** Loads four pixels, each from the line above its own position. */
function gather(column: usize, stride: usize, linePositions: usize): v128 {
  let pixels = v128.load32_zero(column + lineAt(linePositions) * stride);
  pixels = v128.load32_lane(column + lineAt(linePositions + 4) * stride + 4, pixels, 1);
  pixels = v128.load32_lane(column + lineAt(linePositions + 8) * stride + 8, pixels, 2);
  return v128.load32_lane(column + lineAt(linePositions + 12) * stride + 12, pixels, 3);
}

/**
 * Repeats a position in both halves of a u64. Positions can then be compared two at a time in the
 * scalar integer units, which are otherwise idle.
 */
function inBothHalves(position: usize): u64 {
  return (position as u64) * 0x100000001;
}

function sampleLines(column: usize, stride: usize, linePositions: usize): v128 {
  const line = lineAt(linePositions);
  const upper = column + line * stride;
  const onLine = inBothHalves(line << 8);
  const difference = (load<u64>(linePositions) ^ onLine) | (load<u64>(linePositions, 8) ^ onLine);
  if (difference === 0) return v128.load(upper);
  const weights = spreadLowWords(evenBytes(v128.load(linePositions)));
  if ((difference & ~inBothHalves(255)) === 0) {
    return lerpPixels(v128.load(upper), v128.load(upper + stride), weights);
  }
  const lower = gather(column + stride, stride, linePositions);
  return lerpPixels(gather(column, stride, linePositions), lower, weights);
}

/**
 * 256 times the light that a channel loses between scanlines. In linear light a scanline's profile
 * is (1 - dimness × gap)^4. This is close to a Gaussian, but has no harmonic high enough to cause
 * moiré with the pixels. A dim beam is thin, and a bright beam is wide.
 */
function scanlineLoss(peak: v128, dimness: v128, gap: v128): v128 {
  const dip = i16x8.mul(dimness, gap);
  const coarse = i16x8.shr_u(dip, 8);
  const loss = i16x8.sub(i16x8.add(dip, dip), i16x8.mul(coarse, coarse));
  return i16x8.add(i16x8.mul(peak, i16x8.shr_u(loss, 8)), wordsOf128());
}

/**
 * Applies the mask to two pixels that are held as 16-bit words. The mask's strength is `gain` / 96.
 * It affects bright channels less, so a pattern that averages 0 loses almost no light. The shader's
 * c × (1 - 0.75 c) is computed as 0.75 × c × (4/3 - c), where 4/3 is 341 in 256ths.
 */
function applyMask(color: v128, gain: v128, fourThirds: v128): v128 {
  return i16x8.add(
    color,
    i16x8.q15mulr_sat_s(i16x8.mul(color, i16x8.sub(fourThirds, color)), gain),
  );
}

/** Draws one target row, with the mask and the scanlines. No channel exceeds its alpha. */
function drawRow(
  dest: usize,
  width: i32,
  lines: usize,
  stride: usize,
  linePositions: usize,
  gaps: usize,
  mask: usize,
  isOpaque: bool,
): void {
  const bytes = (width as usize) << 2;
  const fourThirds = v128.load(WORDS_OF_341);
  const opaque = alphaMask();
  const minDimness = v128.load(MIN_DIMNESS);
  for (let at: usize = 0; ; at += 16) {
    let pixels = sampleLines(lines + at, stride, linePositions + at);
    if (isOpaque) pixels = v128.or(pixels, opaque);
    const alphas = alphaBytes(pixels);
    // The peak is clamped before the beam's profile is applied, because clipping the profile would
    // add harmonics.
    let peak = i8x16.narrow_i16x8_u(
      applyMask(i16x8.extend_low_i8x16_u(pixels), v128.load(mask + 2 * at), fourThirds),
      applyMask(i16x8.extend_high_i8x16_u(pixels), v128.load(mask + 2 * at, 16), fourThirds),
    );
    if (!isOpaque) peak = i8x16.min_u(peak, alphas);
    const dimness = i8x16.add_sat_u(
      isOpaque ? v128.not(pixels) : i8x16.sub_sat_u(alphas, pixels),
      minDimness,
    );
    const gap = v128.load(gaps + at);
    const even = scanlineLoss(evenBytes(peak), evenBytes(dimness), gap);
    const result = i8x16.sub(
      peak,
      joinHighBytes(even, scanlineLoss(oddBytes(peak), oddBytes(dimness), gap)),
    );
    if (at + 16 >= bytes) {
      storeUpTo(dest + at, dest + bytes, result);
      return;
    }
    v128.store(dest + at, result);
  }
}

/**
 * Fills `dest`, which has no padding between rows, from the `rowCount` + 2 `lines` that `crtSweep`
 * wrote. `mask` has four rows, padded like the lines, with four signed 16-bit gains for each pixel.
 * Each mask row covers `maskSize` target rows. `work` needs room for two lines and 32 bytes. With
 * `isOpaque`, the lines' alpha is taken to be 255. `depth` is out of 256, and at most 230.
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
  // The 16 spare bytes are for a row narrower than a vector, whose mirrored store starts early.
  const linePositions = work + 16;
  const gaps = linePositions + stride + 16;
  const rows = rowCount as f32;
  // The columns that pad a row are sampled too, so their positions must be valid.
  v128.store(linePositions + stride - 16, i32x4.splat(0));
  for (let index = 0; index < height; index++) {
    // Rows are drawn in mirrored pairs, from the outside in. The lower row reuses the upper row's
    // positions, and counts them from the last line upwards.
    const isLower = (index & 1) === 1;
    const y = isLower ? height - 1 - (index >> 1) : index >> 1;
    const fromMiddle: f32 = (((y as f32) + 0.5 - (height as f32) / 2.0) * rows) / (height as f32);
    const straight: f32 = fromMiddle + (rows + 1.0) / 2.0;
    const curve: f32 = (4.0 * bend * fromMiddle) / ((width * width) as f32);
    if (!isLower) writePositions(linePositions, width, straight, curve, slope);
    writeGaps(gaps, width, (straight - 0.5) * scanRate + scanPhase, curve * scanRate, depth as f32);
    const row = dest + (((y * width) as usize) << 2);
    const first = isLower ? lines + ((rowCount + 1) as usize) * stride : lines;
    const step = isLower ? -stride : stride;
    const maskRow = mask + (((y / maskSize) & 3) as usize) * stride * 2;
    // Each call is inlined with a constant flag, which removes the branches from its loop.
    if (isOpaque) drawRow(row, width, first, step, linePositions, gaps, maskRow, true);
    else drawRow(row, width, first, step, linePositions, gaps, maskRow, false);
  }
}
