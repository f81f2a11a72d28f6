// What the CRT's kernels share: reading and writing rows of any width, four pixels at a time.

/** Stores a vector, or as much of it as lies before `end`. */
export function storeUpTo(dest: usize, end: usize, pixels: v128): void {
  const room = end - dest;
  if (room >= 16) {
    v128.store(dest, pixels);
    return;
  }
  v128.store32_lane(dest, pixels, 0);
  if (room > 4) v128.store32_lane(dest + 4, pixels, 1);
  if (room > 8) v128.store32_lane(dest + 8, pixels, 2);
}

/** The bytes that `width` pixels take, rounded up to whole vectors. */
export function paddedBytes(width: i32): usize {
  return (((width + 3) & ~3) as usize) << 2;
}

/** The pixel at each of two 24.8 positions in a row, each followed by its right-hand neighbour. */
export function loadPairs(row: usize, first: i32, second: i32): v128 {
  const low = v128.load64_zero(row + (((first >> 8) as usize) << 2));
  return v128.load64_lane(row + (((second >> 8) as usize) << 2), low, 1);
}

export function leftsOf(firstPairs: v128, lastPairs: v128): v128 {
  return v128.shuffle<u32>(firstPairs, lastPairs, 0, 2, 4, 6);
}

export function rightsOf(firstPairs: v128, lastPairs: v128): v128 {
  return v128.shuffle<u32>(firstPairs, lastPairs, 1, 3, 5, 7);
}
