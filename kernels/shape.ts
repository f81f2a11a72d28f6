// One row of a filled shape: the paint that a bitmap fill gives it, and blending by coverage.
import { lerpPixels, scalePixels, sourceOver, spreadLowWords } from './lanes';

/** Each lane plus those before it. */
function runningSums(lanes: v128): v128 {
  const zero = i32x4.splat(0);
  const pairs = i32x4.add(lanes, v128.shuffle<u32>(zero, lanes, 0, 4, 5, 6));
  return i32x4.add(pairs, v128.shuffle<u32>(zero, pairs, 0, 1, 4, 5));
}

function blendCovered(paint: v128, dest: v128, coverage: v128): v128 {
  return sourceOver(scalePixels(paint, spreadLowWords(i32x4.shr_u(coverage, 4))), dest);
}

/**
 * Blends `width` pixels of paint over a row. Each cell holds the change in coverage from the pixel
 * before, out of 4096, and is left at 0.
 */
export function blendCoverage(dest: usize, paint: usize, cells: usize, width: i32): void {
  const rowBytes = (width as usize) << 2;
  const vectorBytes = rowBytes & ~15;
  const zero = i32x4.splat(0);
  // Starts at half a step of 16, so that the shift to 256 levels rounds.
  const empty = i32x4.splat(8);
  let carried = empty;
  let at: usize = 0;
  if (at < vectorBytes) {
    do {
      const changes = v128.load(cells + at);
      let coverage = carried;
      if (v128.any_true(changes)) {
        coverage = i32x4.add(carried, runningSums(changes));
        carried = v128.shuffle<u32>(coverage, coverage, 3, 3, 3, 3);
        v128.store(cells + at, zero);
      }
      if (v128.any_true(v128.xor(coverage, empty))) {
        v128.store(dest + at, blendCovered(v128.load(paint + at), v128.load(dest + at), coverage));
      }
      at += 16;
    } while (at < vectorBytes);
  }
  for (; at < rowBytes; at += 4) {
    carried = i32x4.add(carried, v128.load32_splat(cells + at));
    store<i32>(cells + at, 0);
    const pixel = blendCovered(v128.load32_zero(paint + at), v128.load32_zero(dest + at), carried);
    v128.store32_lane(dest + at, pixel, 0);
  }
}

/** A position as 32.32 fixed point. With a `period` it is brought into [0, period). */
function toPosition(value: f64, period: i64): i64 {
  const fixed = nearest<f64>(value * 4294967296.0) as i64;
  if (period === 0) return fixed;
  const rest = fixed % period;
  return rest < 0 ? rest + period : rest;
}

function stepped(position: i64, step: i64, period: i64): i64 {
  const next = position + step;
  return next >= period ? next - period : next;
}

function clamped(index: i32, size: i32): i32 {
  return min(max(index, 0), size - 1);
}

function following(index: i32, size: i32, repeat: bool): i32 {
  return repeat && index + 1 === size ? 0 : clamped(index + 1, size);
}

function mixPixels(from: v128, to: v128, position: i64): v128 {
  return lerpPixels(from, to, i16x8.splat(((position >> 24) & 255) as i16));
}

function loadPair(row: usize, left: i32, right: i32): v128 {
  const first = v128.load32_zero(row + ((left as usize) << 2));
  return v128.load32_lane(row + ((right as usize) << 2), first, 1);
}

/** Repeats a source row from its pixel `start` on. */
function copyRepeating(dest: usize, count: i32, row: usize, width: i32, start: i32): void {
  while (count > 0) {
    const run = min(count, width - start);
    memory.copy(dest, row + ((start as usize) << 2), (run as usize) << 2);
    dest += (run as usize) << 2;
    count -= run;
    start = 0;
  }
}

/**
 * Writes `count` samples of a source that repeats, or else whose edge pixels go on for ever. Sample
 * `i` is at (`u` + i·`du`, `v` + i·`dv`), which must stay within ±2^31.
 */
export function samplePattern(
  dest: usize,
  count: i32,
  source: usize,
  width: i32,
  height: i32,
  u: f64,
  v: f64,
  du: f64,
  dv: f64,
  repeat: bool,
  smooth: bool,
): void {
  const stride = (width as usize) << 2;
  const xPeriod: i64 = repeat ? (width as i64) << 32 : 0;
  const yPeriod: i64 = repeat ? (height as i64) << 32 : 0;
  // Back half a pixel to the centres, and on by half a weight step to round.
  const shift: f64 = smooth ? 1.0 / 512.0 - 0.5 : 0.0;
  const xStep = toPosition(du, xPeriod);
  const yStep = toPosition(dv, yPeriod);
  let x = toPosition(u + shift, xPeriod);
  let y = toPosition(v + shift, yPeriod);
  if (repeat && !smooth && du === 1 && dv === 0) {
    copyRepeating(dest, count, source + ((y >> 32) as usize) * stride, width, (x >> 32) as i32);
    return;
  }
  const end = dest + ((count as usize) << 2);
  do {
    const column = (x >> 32) as i32;
    const row = (y >> 32) as i32;
    const left = clamped(column, width);
    const upper = source + (clamped(row, height) as usize) * stride;
    if (smooth) {
      const right = following(column, width, repeat);
      const lower = source + (following(row, height, repeat) as usize) * stride;
      const pair = mixPixels(loadPair(upper, left, right), loadPair(lower, left, right), y);
      v128.store32_lane(dest, mixPixels(pair, i64x2.shr_u(pair, 32), x), 0);
    } else {
      store<u32>(dest, load<u32>(upper + ((left as usize) << 2)));
    }
    x = stepped(x, xStep, xPeriod);
    y = stepped(y, yStep, yPeriod);
    dest += 4;
  } while (dest < end);
}
