// Float arithmetic that avoids WebAssembly's slow, NaN-aware minimum, maximum and conversion.

export function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

export function clampFloats(values: v128, low: v128, high: v128): v128 {
  return f32x4.pmin(high, f32x4.pmax(low, values));
}

/**
 * This is 1.5 × 2^23. Adding it to a float rounds the float to the nearest integer, and leaves that
 * integer in the low bits of the sum, in two's complement.
 */
export const ROUNDING_BIAS: f32 = 12582912.0;
const ROUNDERS = memory.data<f32>([ROUNDING_BIAS, ROUNDING_BIAS, ROUNDING_BIAS, ROUNDING_BIAS], 16);

export function roundingBiasVector(): v128 {
  return v128.load(ROUNDERS);
}

/** Rounds floats to the nearest 32-bit integers. Their magnitude must be below 2^22. */
export function roundToInts(values: v128): v128 {
  const rounder = roundingBiasVector();
  return i32x4.sub(f32x4.add(values, rounder), rounder);
}
