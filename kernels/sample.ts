// Resamples a source through an affine map. Source positions are 32.32 fixed point, so that a
// pixel's sample is exact and does not depend on where its row or strip began.
import { fill } from './copy';
import { evenBytes, lerpPixels, spreadLowWords } from './lanes';
import {
  enlargeLevelSpan,
  loadTwoPairs,
  MAX_LEVEL_STEP,
  nearestLevelSpan,
  ONE,
  smoothLevelSpan,
  TO_CENTRES,
} from './sample-level';

export function toFixed(value: f64): i64 {
  return nearest<f64>(value * 4294967296.0) as i64;
}

/** How many of a row's `count` pixels come before `start + x * step` passes `limit`. */
function stepsUntil(start: i64, step: i64, limit: i64, count: i32): i32 {
  const distance = step > 0 ? limit - start : start - limit + 1;
  const pace = abs<i64>(step);
  // Most rows lie wholly to one side, and need no division.
  if (distance > pace * count) return count;
  return distance <= 0 ? 0 : (min<i64>((distance - 1) / pace + 1, count) as i32);
}

/** The first pixel of a row at which `start + x * step` lies in [0, size). */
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

/** Four 32.32 positions as 24.8, held between 0 and `last`. */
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

// The taps of a chunk of pixels: the addresses of the left two, and the weights. Listing them first
// takes a fifth off a turned draw, as addresses come sooner from memory than out of a vector.
const CHUNK_BYTES: usize = 1024;
const UPPER = memory.data(1024, 16);
const LOWER = memory.data(1024, 16);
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
  let us = i64x2(u + TO_CENTRES, u + TO_CENTRES + du);
  let vs = i64x2(v + TO_CENTRES, v + TO_CENTRES + dv);
  let at: usize = 0;
  do {
    const nextUs = i64x2.add(us, uStep);
    const nextVs = i64x2.add(vs, vStep);
    const x = clampedPositions(us, nextUs, lastX);
    const y = clampedPositions(vs, nextVs, lastY);
    const row = i32x4.add(origin, i32x4.mul(i32x4.shr_u(y, 8), stride));
    // In the last column the right-hand pixel is not the row's own, but its weight is 0.
    const upper = i32x4.add(row, i32x4.shl(i32x4.shr_u(x, 8), 2));
    v128.store(at, upper, UPPER);
    v128.store(at, i32x4.add(upper, v128.and(stride, i32x4.gt_s(lastY, y))), LOWER);
    v128.store(at, spreadLowWords(evenBytes(x)), X_WEIGHTS);
    v128.store(at, spreadLowWords(evenBytes(y)), Y_WEIGHTS);
    us = i64x2.add(nextUs, uStep);
    vs = i64x2.add(nextVs, vStep);
    at += 16;
  } while (at < bytes);
}

/** For two listed pixels, their left and right taps, each blended with the one below. */
function blendDown(at: usize, weight: v128): v128 {
  const upper = loadTwoPairs(load<i32>(at, UPPER), load<i32>(at, UPPER + 4));
  return lerpPixels(upper, loadTwoPairs(load<i32>(at, LOWER), load<i32>(at, LOWER + 4)), weight);
}

function blendTaps(dest: usize, bytes: usize): void {
  let at: usize = 0;
  do {
    const weights = v128.load(at, Y_WEIGHTS);
    const firstTwo = blendDown(at, v128.shuffle<u32>(weights, weights, 0, 0, 1, 1));
    const lastTwo = blendDown(at + 8, v128.shuffle<u32>(weights, weights, 2, 2, 3, 3));
    const left = v128.shuffle<u32>(firstTwo, lastTwo, 0, 2, 4, 6);
    const right = v128.shuffle<u32>(firstTwo, lastTwo, 1, 3, 5, 7);
    v128.store(dest + at, lerpPixels(left, right, v128.load(at, X_WEIGHTS)));
    at += 16;
  } while (at < bytes);
}

/** Writes whole vectors, so up to three pixels too many. */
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

/** Target pixel (x, y) samples (u + x·a + y·c, v + x·b + y·d), which must stay within ±2^31. */
class SampleMap {
  a: f64 = 0;
  b: f64 = 0;
  c: f64 = 0;
  d: f64 = 0;
  u: f64 = 0;
  v: f64 = 0;
}

/**
 * Fills a packed `width` × `height` strip with the target pixels from (`left`, `top`), which are
 * clear where they sample outside the source. The strip needs three spare pixels at its end.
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
  mapAt: usize,
  smooth: bool,
): void {
  const map = changetype<SampleMap>(mapAt);
  const du = toFixed(map.a);
  const dv = toFixed(map.b);
  const uPerY = toFixed(map.c);
  const vPerY = toFixed(map.d);
  const stride = (sourceWidth as usize) << 2;
  const uSize = (sourceWidth as i64) << 32;
  const vSize = (sourceHeight as i64) << 32;
  const rowBytes = (width as usize) << 2;
  // Enlarged without smoothing, a row often repeats the one before.
  const repeatsRows = !smooth && dv === 0 && uPerY === 0;
  for (let y = top; y < top + height; y++) {
    const rowU = toFixed(map.u) + du * left + uPerY * y;
    const rowV = toFixed(map.v) + dv * left + vPerY * y;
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
      if (!smooth && dv === 0 && du > 0 && du < ONE) enlargeLevelSpan(span, count, row, spanU, du);
      else if (!smooth && dv === 0) nearestLevelSpan(span, count, row, spanU, du);
      else if (!smooth) nearestSpan(span, count, source, stride, spanU, spanV, du, dv);
      else if (dv === 0 && abs(du) <= MAX_LEVEL_STEP)
        smoothLevelSpan(span, count, source, sourceWidth, sourceHeight, spanU, spanV, du);
      else smoothSpan(span, count, source, sourceWidth, sourceHeight, spanU, spanV, du, dv);
    }
    fill(strip, 0, start, 1, 0);
    fill(strip + ((end as usize) << 2), 0, width - end, 1, 0);
    strip += rowBytes;
  }
}
