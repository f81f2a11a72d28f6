// A 12-bit middle-square hash, for noise. Its products stay below 2^24, so a shader gets exactly
// the same numbers with floats. WebGL1 has no bit operations.

export function hash12(values: v128): v128 {
  const bits = i32x4.splat(4095);
  const low = v128.and(values, bits);
  const middle = i32x4.shr_u(i32x4.dot_i16x8_s(low, low), 6);
  // The linear term spreads the small values, whose squares are all near 0.
  return v128.and(i32x4.add(middle, i16x8.mul(low, i32x4.splat(1237))), bits);
}

/** The random number of a row, in every lane. */
export function rowKey(row: i32, firstKey: i32, secondKey: i32): v128 {
  return hash12(i32x4.add(hash12(i32x4.splat(row + firstKey)), i32x4.splat(secondKey)));
}
