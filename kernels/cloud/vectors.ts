// Short names for float arithmetic on four lanes, which keep the cloud's formulas readable.

const ONES = memory.data<f32>([1, 1, 1, 1], 16);
const LOW_BYTES = memory.data<u32>([255, 255, 255, 255], 16);

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

export function one(): v128 {
  return v128.load(ONES);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function square(a: v128): v128 {
  return f32x4.mul(a, a);
}

export function mix(from: v128, to: v128, share: v128): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), share));
}

/** Clamps to the range from 0 to 1. With the operands in this order, NaN becomes 0. */
export function saturate(a: v128): v128 {
  return f32x4.pmin(one(), f32x4.pmax(i32x4.splat(0), a));
}

/** The byte at bit `shift` of each lane, as a float. */
export function byteAt(lanes: v128, shift: i32): v128 {
  return f32x4.convert_i32x4_s(v128.and(i32x4.shr_u(lanes, shift), v128.load(LOW_BYTES)));
}

/** Stores the first lanes of four vectors, then their second lanes, and so on. */
export function storeTransposed(address: usize, a: v128, b: v128, c: v128, d: v128): void {
  const lowFront = v128.shuffle<u32>(a, b, 0, 4, 1, 5);
  const lowBack = v128.shuffle<u32>(c, d, 0, 4, 1, 5);
  const highFront = v128.shuffle<u32>(a, b, 2, 6, 3, 7);
  const highBack = v128.shuffle<u32>(c, d, 2, 6, 3, 7);
  v128.store(address, v128.shuffle<u64>(lowFront, lowBack, 0, 2));
  v128.store(address, v128.shuffle<u64>(lowFront, lowBack, 1, 3), 16);
  v128.store(address, v128.shuffle<u64>(highFront, highBack, 0, 2), 32);
  v128.store(address, v128.shuffle<u64>(highFront, highBack, 1, 3), 48);
}
