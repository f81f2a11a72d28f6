// Kernels for one row of a filled shape. `samplePattern` computes the paint of a bitmap fill, and
// `blendCoverage` blends paint in proportion to how much of each pixel the shape covers.
import { lerpPixels, scalePixels, sourceOver, spreadLowWords } from './lanes';

/** Returns the prefix sums of four lanes: each lane plus all the lanes before it. */
function runningSums(lanes: v128): v128 {
  const zero = i32x4.splat(0);
  const pairs = i32x4.add(lanes, v128.shuffle<u32>(zero, lanes, 0, 4, 5, 6));
  return i32x4.add(pairs, v128.shuffle<u32>(zero, pairs, 0, 1, 4, 5));
}

function blendCovered(paint: v128, dest: v128, coverage: v128): v128 {
  return sourceOver(scalePixels(paint, spreadLowWords(i32x4.shr_u(coverage, 4))), dest);
}

/**
 * Blends `width` pixels of paint over a row. Each cell holds the change in coverage from the
 * previous pixel, where 4096 is full coverage. The cells are reset to 0 as they are read.
 */
export function blendCoverage(dest: usize, paint: usize, cells: usize, width: i32): void {
  const rowBytes = (width as usize) << 2;
  const vectorBytes = rowBytes & ~15;
  const zero = i32x4.splat(0);
  // Coverage starts at 8, which is half of 16, so that the shift from 4096 to 256 levels rounds.
  const noCoverage = i32x4.splat(8);
  let runningCoverage = noCoverage;
  let at: usize = 0;
  if (at < vectorBytes) {
    do {
      const changes = v128.load(cells + at);
      let coverage = runningCoverage;
      if (v128.any_true(changes)) {
        coverage = i32x4.add(runningCoverage, runningSums(changes));
        runningCoverage = v128.shuffle<u32>(coverage, coverage, 3, 3, 3, 3);
        v128.store(cells + at, zero);
      }
      if (v128.any_true(v128.xor(coverage, noCoverage))) {
        v128.store(dest + at, blendCovered(v128.load(paint + at), v128.load(dest + at), coverage));
      }
      at += 16;
    } while (at < vectorBytes);
  }
  for (; at < rowBytes; at += 4) {
    runningCoverage = i32x4.add(runningCoverage, v128.load32_splat(cells + at));
    store<i32>(cells + at, 0);
    const pixel = blendCovered(
      v128.load32_zero(paint + at),
      v128.load32_zero(dest + at),
      runningCoverage,
    );
    v128.store32_lane(dest + at, pixel, 0);
  }
}

/** Converts a position to 32.32 fixed point, wrapped into [0, period) unless `period` is 0. */
function toWrappedFixed(value: f64, period: i64): i64 {
  const fixed = nearest<f64>(value * 4294967296.0) as i64;
  if (period === 0) return fixed;
  const rest = fixed % period;
  return rest < 0 ? rest + period : rest;
}

function stepPosition(position: i64, step: i64, period: i64): i64 {
  const next = position + step;
  return next >= period ? next - period : next;
}

function clampIndex(index: i32, size: i32): i32 {
  return min(max(index, 0), size - 1);
}

function nextIndex(index: i32, size: i32, repeat: bool): i32 {
  return repeat && index + 1 === size ? 0 : clampIndex(index + 1, size);
}

function mixPixels(from: v128, to: v128, position: i64): v128 {
  return lerpPixels(from, to, i16x8.splat(((position >> 24) & 255) as i16));
}

function loadPair(row: usize, left: i32, right: i32): v128 {
  const first = v128.load32_zero(row + ((left as usize) << 2));
  return v128.load32_lane(row + ((right as usize) << 2), first, 1);
}

/** Copies `count` pixels from a source row, beginning at column `start` and wrapping at the end. */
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
 * Writes `count` samples of a source. With `repeat` the source is tiled, and otherwise its edge
 * pixels are extended. Sample `i` is at (`u` + i·`du`, `v` + i·`dv`), which must stay within ±2^31.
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
  // Bilinear sampling subtracts half a pixel, because texels lie at pixel centres, and adds 1/512
  // so that truncating to an 8-bit weight rounds to the nearest.
  const shift: f64 = smooth ? 1.0 / 512.0 - 0.5 : 0.0;
  const xStep = toWrappedFixed(du, xPeriod);
  const yStep = toWrappedFixed(dv, yPeriod);
  let x = toWrappedFixed(u + shift, xPeriod);
  let y = toWrappedFixed(v + shift, yPeriod);
  if (repeat && !smooth && du === 1 && dv === 0) {
    copyRepeating(dest, count, source + ((y >> 32) as usize) * stride, width, (x >> 32) as i32);
    return;
  }
  const end = dest + ((count as usize) << 2);
  do {
    const column = (x >> 32) as i32;
    const row = (y >> 32) as i32;
    const left = clampIndex(column, width);
    const upper = source + (clampIndex(row, height) as usize) * stride;
    if (smooth) {
      const right = nextIndex(column, width, repeat);
      const lower = source + (nextIndex(row, height, repeat) as usize) * stride;
      const pair = mixPixels(loadPair(upper, left, right), loadPair(lower, left, right), y);
      v128.store32_lane(dest, mixPixels(pair, i64x2.shr_u(pair, 32), x), 0);
    } else {
      store<u32>(dest, load<u32>(upper + ((left as usize) << 2)));
    }
    x = stepPosition(x, xStep, xPeriod);
    y = stepPosition(y, yStep, yPeriod);
    dest += 4;
  } while (dest < end);
}
