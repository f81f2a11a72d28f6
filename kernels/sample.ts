// Resamples a source image through an affine matrix. Source positions (`u`, `v`) are 32.32 fixed
// point, so stepping is exact, and a pixel's sample does not depend on where its row or strip
// began. The span of a row is the run of its pixels that sample inside the source. A tap is one of
// the four source pixels that a bilinear sample reads.
import { fill } from './copy';
import { evenBytes, lerpPixels, spreadLowWords } from './lanes';
import {
  BILINEAR_OFFSET,
  enlargeHorizontalSpan,
  FIXED_ONE,
  loadTwoPairs,
  MAX_HORIZONTAL_STEP,
  nearestHorizontalSpan,
  smoothHorizontalSpan,
} from './sample-horizontal';

/** Converts a number to 32.32 fixed point. */
export function toFixed(value: f64): i64 {
  return nearest<f64>(value * 4294967296.0) as i64;
}

/** Returns how many of a row's `count` pixels come before `start + x * step` crosses `limit`. */
function stepsUntil(start: i64, step: i64, limit: i64, count: i32): i32 {
  const distance = step > 0 ? limit - start : start - limit + 1;
  const stepSize = abs<i64>(step);
  // Most rows lie entirely on one side of the limit, and need no division.
  if (distance > stepSize * count) return count;
  return distance <= 0 ? 0 : (min<i64>((distance - 1) / stepSize + 1, count) as i32);
}

/** Returns the first x in a row for which `start + x * step` lies in [0, size). */
function spanStart(start: i64, step: i64, size: i64, count: i32): i32 {
  if (step === 0) return start >= 0 && start < size ? 0 : count;
  return stepsUntil(start, step, step > 0 ? 0 : size, count);
}

function spanEnd(start: i64, step: i64, size: i64, count: i32): i32 {
  return step === 0 ? count : stepsUntil(start, step, step > 0 ? size : 0, count);
}

function nearestSpan(
  dest: usize,
  count: i32,
  source: usize,
  stride: usize,
  u: i64,
  v: i64,
  du: i64,
  dv: i64,
): void {
  const end = dest + ((count as usize) << 2);
  do {
    store<u32>(
      dest,
      load<u32>(source + ((v >> 32) as usize) * stride + (((u >> 32) as usize) << 2)),
    );
    u += du;
    v += dv;
    dest += 4;
  } while (dest < end);
}

/** Converts four 32.32 positions to 24.8 fixed point, and clamps them between 0 and `last`. */
function clampedPositions(firstTwo: v128, lastTwo: v128, last: v128): v128 {
  const positions = v128.shuffle<u32>(
    i64x2.shr_u(firstTwo, 24),
    i64x2.shr_u(lastTwo, 24),
    0,
    2,
    4,
    6,
  );
  return i32x4.min_s(i32x4.max_s(positions, i32x4.splat(0)), last);
}

// These buffers list the taps for a chunk of pixels: the addresses of each pixel's upper left and
// lower left taps, and its weights. Listing them first makes a rotated draw a fifth faster, because
// loading an address from memory is quicker than extracting it from a vector.
const CHUNK_BYTES: usize = 1024;
const UPPER_TAPS = memory.data(1024, 16);
const LOWER_TAPS = memory.data(1024, 16);
const X_WEIGHTS = memory.data(1024, 16);
const Y_WEIGHTS = memory.data(1024, 16);

function listTaps(
  bytes: usize,
  source: usize,
  sourceWidth: i32,
  sourceHeight: i32,
  u: i64,
  v: i64,
  du: i64,
  dv: i64,
): void {
  const lastX = i32x4.splat((sourceWidth - 1) << 8);
  const lastY = i32x4.splat((sourceHeight - 1) << 8);
  const stride = i32x4.splat(sourceWidth << 2);
  const origin = i32x4.splat(source as i32);
  const uStep = i64x2.splat(du << 1);
  const vStep = i64x2.splat(dv << 1);
  let us = i64x2(u + BILINEAR_OFFSET, u + BILINEAR_OFFSET + du);
  let vs = i64x2(v + BILINEAR_OFFSET, v + BILINEAR_OFFSET + dv);
  let at: usize = 0;
  do {
    const nextUs = i64x2.add(us, uStep);
    const nextVs = i64x2.add(vs, vStep);
    const x = clampedPositions(us, nextUs, lastX);
    const y = clampedPositions(vs, nextVs, lastY);
    const row = i32x4.add(origin, i32x4.mul(i32x4.shr_u(y, 8), stride));
    // In the last column the right-hand tap lies past the end of the row, but its weight is 0.
    const upper = i32x4.add(row, i32x4.shl(i32x4.shr_u(x, 8), 2));
    v128.store(at, upper, UPPER_TAPS);
    v128.store(at, i32x4.add(upper, v128.and(stride, i32x4.gt_s(lastY, y))), LOWER_TAPS);
    v128.store(at, spreadLowWords(evenBytes(x)), X_WEIGHTS);
    v128.store(at, spreadLowWords(evenBytes(y)), Y_WEIGHTS);
    us = i64x2.add(nextUs, uStep);
    vs = i64x2.add(nextVs, vStep);
    at += 16;
  } while (at < bytes);
}

/** Interpolates vertically, for the left and right taps of two listed pixels. */
function blendVertically(at: usize, weight: v128): v128 {
  const upper = loadTwoPairs(load<i32>(at, UPPER_TAPS), load<i32>(at, UPPER_TAPS + 4));
  return lerpPixels(
    upper,
    loadTwoPairs(load<i32>(at, LOWER_TAPS), load<i32>(at, LOWER_TAPS + 4)),
    weight,
  );
}

function blendTaps(dest: usize, bytes: usize): void {
  let at: usize = 0;
  do {
    const weights = v128.load(at, Y_WEIGHTS);
    const firstTwo = blendVertically(at, v128.shuffle<u32>(weights, weights, 0, 0, 1, 1));
    const lastTwo = blendVertically(at + 8, v128.shuffle<u32>(weights, weights, 2, 2, 3, 3));
    const left = v128.shuffle<u32>(firstTwo, lastTwo, 0, 2, 4, 6);
    const right = v128.shuffle<u32>(firstTwo, lastTwo, 1, 3, 5, 7);
    v128.store(dest + at, lerpPixels(left, right, v128.load(at, X_WEIGHTS)));
    at += 16;
  } while (at < bytes);
}

/** Samples a span bilinearly. It writes whole vectors, so up to three pixels past the span. */
function smoothSpan(
  dest: usize,
  count: i32,
  source: usize,
  sourceWidth: i32,
  sourceHeight: i32,
  u: i64,
  v: i64,
  du: i64,
  dv: i64,
): void {
  const end = dest + ((count as usize) << 2);
  do {
    const bytes = min(end - dest, CHUNK_BYTES);
    listTaps(bytes, source, sourceWidth, sourceHeight, u, v, du, dv);
    blendTaps(dest, bytes);
    u += du * (CHUNK_BYTES >> 2);
    v += dv * (CHUNK_BYTES >> 2);
    dest += bytes;
  } while (dest < end);
}

/**
 * The matrix from target to source. Target pixel (x, y) samples the source at
 * `(u + x·a + y·c, v + x·b + y·d)`, which must stay within ±2^31.
 */
class SampleMatrix {
  a: f64 = 0;
  b: f64 = 0;
  c: f64 = 0;
  d: f64 = 0;
  u: f64 = 0;
  v: f64 = 0;
}

/**
 * Fills a strip of `width` × `height` pixels, without row padding, with the samples for the target
 * area whose top left is (`left`, `top`). Pixels that sample outside the source are transparent.
 * The strip needs three spare pixels at its end.
 */
export function sample(
  strip: usize,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  source: usize,
  sourceWidth: i32,
  sourceHeight: i32,
  matrixAddress: usize,
  smooth: bool,
): void {
  const matrix = changetype<SampleMatrix>(matrixAddress);
  const du = toFixed(matrix.a);
  const dv = toFixed(matrix.b);
  const uPerY = toFixed(matrix.c);
  const vPerY = toFixed(matrix.d);
  const stride = (sourceWidth as usize) << 2;
  const uSize = (sourceWidth as i64) << 32;
  const vSize = (sourceHeight as i64) << 32;
  const rowBytes = (width as usize) << 2;
  // When an image is enlarged without smoothing, a row often equals the previous row.
  const repeatsRows = !smooth && dv === 0 && uPerY === 0;
  for (let y = top; y < top + height; y++) {
    const rowU = toFixed(matrix.u) + du * left + uPerY * y;
    const rowV = toFixed(matrix.v) + dv * left + vPerY * y;
    if (repeatsRows && y > top && rowV >> 32 === (rowV - vPerY) >> 32) {
      memory.copy(strip, strip - rowBytes, rowBytes);
      strip += rowBytes;
      continue;
    }
    const start = max(spanStart(rowU, du, uSize, width), spanStart(rowV, dv, vSize, width));
    const end = max(start, min(spanEnd(rowU, du, uSize, width), spanEnd(rowV, dv, vSize, width)));
    if (start < end) {
      const span = strip + ((start as usize) << 2);
      const spanU = rowU + du * start;
      const spanV = rowV + dv * start;
      const count = end - start;
      const row = source + ((spanV >> 32) as usize) * stride;
      if (!smooth && dv === 0 && du > 0 && du < FIXED_ONE)
        enlargeHorizontalSpan(span, count, row, spanU, du);
      else if (!smooth && dv === 0) nearestHorizontalSpan(span, count, row, spanU, du);
      else if (!smooth) nearestSpan(span, count, source, stride, spanU, spanV, du, dv);
      else if (dv === 0 && abs(du) <= MAX_HORIZONTAL_STEP)
        smoothHorizontalSpan(span, count, source, sourceWidth, sourceHeight, spanU, spanV, du);
      else smoothSpan(span, count, source, sourceWidth, sourceHeight, spanU, spanV, du, dv);
    }
    fill(strip, 0, start, 1, 0);
    fill(strip + ((end as usize) << 2), 0, width - end, 1, 0);
    strip += rowBytes;
  }
}
