// A middle-square hash of 12 bits. Its products stay below 2^24, so a shader's floats, which have
// no bit operations in WebGL1, give exactly the same numbers.

export function scramble(values: v128): v128 {
  const bits = i32x4.splat(4095);
  const low = v128.and(values, bits);
  const middle = i32x4.shr_u(i32x4.dot_i16x8_s(low, low), 6);
  // The linear term spreads the small values, whose squares are all near 0.
  return v128.and(i32x4.add(middle, i16x8.mul(low, i32x4.splat(1237))), bits);
}

/** A row's own random number, in every lane. */
export function rowKey(row: i32, firstKey: i32, secondKey: i32): v128 {
  return scramble(i32x4.add(scramble(i32x4.splat(row + firstKey)), i32x4.splat(secondKey)));
}
