// Computes the paint of a gradient fill, one row at a time.
import { clampFloats, multiplyAdd, roundToInts } from './floats';

/** Returns `start + x * step` for four values of x, which come as two pairs of doubles. */
function positionsAt(start: v128, step: v128, firstPair: v128, secondPair: v128): v128 {
  const first = f32x4.demote_f64x2_zero(f64x2.add(start, f64x2.mul(firstPair, step)));
  const second = f32x4.demote_f64x2_zero(f64x2.add(start, f64x2.mul(secondPair, step)));
  return v128.shuffle<u64>(first, second, 0, 2);
}

/**
 * Writes `count` pixels, rounded up to a whole vector, from a `ramp` of 256 stored pixels. The
 * pixel in column x, from `left` on, lies at (`u` + x·`du`, `v` + x·`dv`). A linear gradient runs
 * from u = -1 to u = 1, and a radial one from (`focus`, 0) to the unit circle. Beyond its end the
 * ramp repeats, or reflects, or else keeps its last colour.
 */
export function sampleGradient(
  dest: usize,
  left: f64,
  count: i32,
  ramp: usize,
  u: f64,
  v: f64,
  du: f64,
  dv: f64,
  isRadial: bool,
  focus: f32,
  repeats: bool,
  reflects: bool,
): void {
  const half = f32x4.splat(0.5);
  const one = f32x4.splat(1.0);
  const focuses = f32x4.splat(focus);
  const squeeze = f32x4.splat(1.0 - focus * focus);
  const end = dest + ((count as usize) << 2);
  const two = f64x2.splat(2.0);
  let firstPair = f64x2(left, left + 1.0);
  do {
    const secondPair = f64x2.add(firstPair, two);
    const across = positionsAt(f64x2.splat(u), f64x2.splat(du), firstPair, secondPair);
    let ratio = multiplyAdd(across, half, half);
    if (isRadial) {
      // The ratio is the factor by which the unit circle, scaled about the focus, meets the point.
      const x = f32x4.sub(across, focuses);
      const y = positionsAt(f64x2.splat(v), f64x2.splat(dv), firstPair, secondPair);
      const root = f32x4.sqrt(multiplyAdd(f32x4.mul(y, y), squeeze, f32x4.mul(x, x)));
      ratio = f32x4.div(multiplyAdd(focuses, x, root), squeeze);
    }
    if (repeats) {
      ratio = f32x4.sub(ratio, f32x4.floor(ratio));
    } else if (reflects) {
      const periods = f32x4.nearest(f32x4.mul(ratio, half));
      ratio = f32x4.abs(f32x4.sub(ratio, f32x4.add(periods, periods)));
    }
    // The clamp also turns NaN into 0, so the index is always inside the ramp.
    const index = f32x4.mul(clampFloats(ratio, f32x4.splat(0.0), one), f32x4.splat(255.0));
    const offsets = i32x4.shl(roundToInts(index), 2);
    store<u32>(dest, load<u32>(ramp + i32x4.extract_lane(offsets, 0)));
    store<u32>(dest, load<u32>(ramp + i32x4.extract_lane(offsets, 1)), 4);
    store<u32>(dest, load<u32>(ramp + i32x4.extract_lane(offsets, 2)), 8);
    store<u32>(dest, load<u32>(ramp + i32x4.extract_lane(offsets, 3)), 12);
    firstPair = f64x2.add(secondPair, two);
    dest += 16;
  } while (dest < end);
}
