// Float arithmetic that avoids WebAssembly's slow, NaN-aware minimum, maximum and conversion.

export function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

export function clampFloats(values: v128, low: v128, high: v128): v128 {
  return f32x4.pmin(high, f32x4.pmax(low, values));
}

/** Adding this rounds a float, and leaves it in the low word as a signed number. */
export const ROUNDER: f32 = 12582912.0;

const ROUNDERS = memory.data<f32>([ROUNDER, ROUNDER, ROUNDER, ROUNDER], 16);
const ONES = memory.data<f32>([1.0, 1.0, 1.0, 1.0], 16);
const FOURS = memory.data<f32>([4.0, 4.0, 4.0, 4.0], 16);

export function rounders(): v128 {
  return v128.load(ROUNDERS);
}

export function ones(): v128 {
  return v128.load(ONES);
}

/** The centres of a row's first four pixels, measured from the middle of the row. */
export function firstColumns(width: i32): v128 {
  return f32x4.sub(f32x4(0.5, 1.5, 2.5, 3.5), f32x4.splat((width as f32) / 2.0));
}

export function nextColumns(columns: v128): v128 {
  return f32x4.add(columns, v128.load(FOURS));
}

/**
 * The weight, from 0 to 256 in each low word, of the pixel after one whose centre lies `past`
 * behind. A `slope` above 1 keeps the change to a narrow seam.
 */
export function seamWeights(past: v128, slope: f32): v128 {
  const start = f32x4.splat(128.0 - 128.0 * slope);
  const weights = multiplyAdd(past, f32x4.splat(256.0 * slope), start);
  const rounder = rounders();
  return clampFloats(f32x4.add(weights, rounder), rounder, f32x4.splat(ROUNDER + 256.0));
}
