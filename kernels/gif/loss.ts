// The passes that decide how far each pixel of a lossy GIF may be from its true colour. The rules
// are explained in src/bake/gif/tolerance.ts and lag.ts.
//
// Each pass covers the pixels numbered `from` up to `to`, four at a time, so it may cover three more.
// A frame has one 32-bit colour for each pixel, and lies between margins of the value OUTSIDE. A map
// has one byte for each pixel, and margins of 0. A margin is at least a row and four pixels long.
import { evenBytes, oddBytes, wordPairs } from '../lanes';
import { EXACT, OUTSIDE, STALE } from './layout';

/** In a detailed area that is still, an error of up to this many levels is invisible. */
const INVISIBLE_ERROR: i32 = 4;
/** A pixel is redrawn if it was drawn with more than this multiple of its current tolerance. */
const REDRAW_RATIO: i32 = 2;
/**
 * In a detailed area, a lagging pixel catches up after this many unchanged frames. In an area of flat
 * colour, it catches up at once.
 */
const CATCH_UP_FRAMES: i32 = 3;
/** In a detailed area, a lag of up to this many levels is invisible, and may stay. */
const INVISIBLE_LAG: i32 = 6;

function loadMap(address: usize): v128 {
  return i32x4.extend_low_i16x8_u(v128.load8x8_u(address));
}

function storeMap(address: usize, lanes: v128): void {
  const words = i16x8.narrow_i32x4_s(lanes, lanes);
  v128.store32_lane(address, i8x16.narrow_i16x8_u(words, words), 0);
}

function isSameOrOutside(address: usize, colors: v128, outside: v128): v128 {
  const neighbours = v128.load(address);
  return v128.or(i32x4.eq(neighbours, colors), i32x4.eq(neighbours, outside));
}

/** Returns a mask of the pixels that have the same colour as their four neighbours. */
function isFlat(address: usize, width: i32, outside: v128): v128 {
  const colors = v128.load(address);
  return v128.and(
    v128.and(
      isSameOrOutside(address - 4, colors, outside),
      isSameOrOutside(address + 4, colors, outside),
    ),
    v128.and(
      isSameOrOutside(address - width * 4, colors, outside),
      isSameOrOutside(address + width * 4, colors, outside),
    ),
  );
}

function lumaAt(address: usize, redBlue: v128, green: v128): v128 {
  const colors = v128.load(address);
  const sum = i32x4.add(
    i32x4.dot_i16x8_s(evenBytes(colors), redBlue),
    i32x4.dot_i16x8_s(oddBytes(colors), green),
  );
  return i32x4.shr_u(sum, 3);
}

function distance(first: v128, second: v128): v128 {
  return i32x4.abs(i32x4.sub(first, second));
}

/** A pixel's detail is its contrast with its neighbours or its coming change, whichever is less. */
export function measureDetail(
  details: usize,
  current: usize,
  next: usize,
  width: i32,
  from: i32,
  to: i32,
): void {
  const redBlue = wordPairs(3, 1);
  const green = wordPairs(4, 0);
  for (let i = from; i < to; i += 4) {
    const at = current + i * 4;
    const luma = lumaAt(at, redBlue, green);
    const horizontal = i32x4.add(
      distance(luma, lumaAt(at - 4, redBlue, green)),
      distance(luma, lumaAt(at + 4, redBlue, green)),
    );
    const vertical = i32x4.add(
      distance(luma, lumaAt(at - width * 4, redBlue, green)),
      distance(luma, lumaAt(at + width * 4, redBlue, green)),
    );
    const contrast = i32x4.shr_u(i32x4.add(horizontal, vertical), 2);
    const change = distance(luma, lumaAt(next + i * 4, redBlue, green));
    storeMap(details + i, i32x4.min_s(contrast, change));
  }
}

function sumOfThree(address: usize): v128 {
  const sides = i16x8.add(v128.load8x8_u(address - 1), v128.load8x8_u(address + 1));
  return i16x8.add(sides, v128.load8x8_u(address));
}

/**
 * Gives each pixel a tolerance of `smooth`, plus `perDetail` for each level of detail in its 3×3
 * neighbourhood, up to `limit`. Marks as STALE in `shown` each pixel whose entry in `drawnWith` is
 * more than is now acceptable.
 */
export function updateTolerances(
  tolerances: usize,
  drawnWith: usize,
  details: usize,
  shown: usize,
  current: usize,
  next: usize,
  width: i32,
  from: i32,
  to: i32,
  smooth: f32,
  perDetail: f32,
  limit: f32,
): void {
  const zero = i32x4.splat(0);
  const exact = i32x4.splat(EXACT);
  const stale = i32x4.splat(STALE);
  const outside = i32x4.splat(OUTSIDE);
  const invisible = i32x4.splat(INVISIBLE_ERROR);
  const ratio = i32x4.splat(REDRAW_RATIO);
  for (let i = from; i < to; i += 4) {
    const around = i16x8.add(sumOfThree(details + i - width), sumOfThree(details + i + width));
    const detail = i32x4.extend_low_i16x8_u(i16x8.add(around, sumOfThree(details + i)));
    const extra = f32x4.mul(f32x4.convert_i32x4_s(detail), f32x4.splat(perDetail));
    const tolerance = i32x4.trunc_sat_f32x4_s(
      f32x4.pmin(f32x4.add(f32x4.splat(smooth), extra), f32x4.splat(limit)),
    );
    const isUnchanged = i32x4.eq(v128.load(current + i * 4), v128.load(next + i * 4));
    const isStill = v128.and(isUnchanged, i32x4.eq(detail, zero));
    storeMap(tolerances + i, v128.bitselect(exact, tolerance, isStill));
    const whenStill = v128.bitselect(exact, invisible, isFlat(current + i * 4, width, outside));
    const acceptable = v128.bitselect(whenStill, i32x4.mul(tolerance, ratio), isStill);
    const old = v128.load(shown + i * 4);
    const isStale = v128.and(i32x4.gt_s(loadMap(drawnWith + i), acceptable), i32x4.lt_s(old, zero));
    v128.store(shown + i * 4, v128.bitselect(stale, old, isStale));
  }
}

/**
 * Overwrites a pixel of `current` with its shown colour wherever the pixel may lag, which is by at
 * most `maxLag` levels. `unchangedFrames` counts the frames in which each pixel has not changed.
 */
export function keepOldColors(
  unchangedFrames: usize,
  shown: usize,
  current: usize,
  next: usize,
  width: i32,
  from: i32,
  to: i32,
  maxLag: i32,
): void {
  const zero = i32x4.splat(0);
  const outside = i32x4.splat(OUTSIDE);
  const catchUp = i32x4.splat(CATCH_UP_FRAMES);
  const movingLag = i8x16.splat(<i8>maxLag);
  const settledLag = i8x16.splat(<i8>min(maxLag, INVISIBLE_LAG));
  for (let i = from; i < to; i += 4) {
    const colors = v128.load(current + i * 4);
    const old = v128.load(shown + i * 4);
    const isUnchanged = i32x4.eq(colors, v128.load(next + i * 4));
    // A mask is -1, so subtracting it counts one more frame.
    const counted = i32x4.min_s(i32x4.sub(loadMap(unchangedFrames + i), isUnchanged), catchUp);
    const frames = v128.and(counted, isUnchanged);
    storeMap(unchangedFrames + i, frames);
    const allowed = v128.bitselect(settledLag, movingLag, i32x4.eq(frames, catchUp));
    // Alpha is compared too, which rules out lag from or to a transparent or stale pixel.
    const lags = v128.or(i8x16.sub_sat_u(colors, old), i8x16.sub_sat_u(old, colors));
    const isClose = v128.and(i32x4.eq(i8x16.sub_sat_u(lags, allowed), zero), i32x4.lt_s(old, zero));
    const mustCatchUp = v128.and(isUnchanged, isFlat(next + i * 4, width, outside));
    v128.store(current + i * 4, v128.bitselect(old, colors, v128.andnot(isClose, mustCatchUp)));
  }
}
