// One horizontal or vertical pass of Flash's box blur. It uses running sums, so its cost does not
// depend on the radius. Pixels within `radius` have the weight `inner`, and the next pixel on each
// side has the weight `outer`. The weights add up to at most 255, so every sum fits in 16 bits.
//
// Pixels beyond the edge repeat the edge pixel if `clamps` is set, and are transparent otherwise.
// Rows are `stride` bytes long, which must be a multiple of 16, and their padding is overwritten.
import { fill } from './copy';
import { evenBytes, oddBytes } from './lanes';
import { sharedOperation } from './map-pixels';

class Weights {
  inner!: v128;
  outer!: v128;
  /**
   * 2^24 divided by the total weight, rounded up. For 16-bit sums, multiplying by this and shifting
   * right by 24 is an exact division.
   */
  reciprocal!: v128;

  /** Returns the weighted averages of one half of the channels, in bytes 0 and 2 of each pixel. */
  averageWords(windowSum: v128, before: v128, after: v128): v128 {
    const ends = i16x8.mul(i16x8.add(before, after), this.outer);
    const sum = i16x8.add(i16x8.mul(windowSum, this.inner), ends);
    const low = i32x4.mul(i32x4.shr_u(i32x4.shl(sum, 16), 16), this.reciprocal);
    const high = i32x4.mul(i32x4.shr_u(sum, 16), this.reciprocal);
    return v128.or(i32x4.shr_u(low, 24), i32x4.shl(i32x4.shr_u(high, 24), 16));
  }

  average(evenSum: v128, oddSum: v128, before: v128, after: v128): v128 {
    const even = this.averageWords(evenSum, evenBytes(before), evenBytes(after));
    const odd = this.averageWords(oddSum, oddBytes(before), oddBytes(after));
    return v128.or(even, i16x8.shl(odd, 8));
  }
}

function prepareWeights(radius: i32, inner: i32, outer: i32): Weights {
  const total = inner * (2 * radius + 1) + 2 * outer;
  const weights = sharedOperation<Weights>();
  weights.inner = i16x8.splat(inner as i16);
  weights.outer = i16x8.splat(outer as i16);
  weights.reciprocal = i32x4.splat((0xffffff + total) / total);
  return weights;
}

/**
 * Returns the prefix sums of four pixels' `changes`, continuing from the last sum in `previous`.
 */
function runningSums(previous: v128, changes: v128): v128 {
  const zero = i32x4.splat(0);
  const pairs = i16x8.add(changes, v128.shuffle<u32>(zero, changes, 3, 4, 5, 6));
  const all = i16x8.add(pairs, v128.shuffle<u32>(zero, pairs, 2, 3, 4, 5));
  return i16x8.add(all, v128.shuffle<u32>(previous, previous, 3, 3, 3, 3));
}

/** Blurs one row. `line` holds the row with `radius` + 1 pixels of padding on each side. */
function blurLine(weights: Weights, dest: usize, line: usize, stride: usize, radius: i32): void {
  const windowBytes = ((2 * radius + 1) as usize) << 2;
  let even = i32x4.splat(0);
  let odd = even;
  for (let tap: usize = 0; tap < windowBytes; tap += 4) {
    even = i16x8.add(even, evenBytes(v128.load32_splat(line + tap)));
    odd = i16x8.add(odd, oddBytes(v128.load32_splat(line + tap)));
  }
  let at: usize = 0;
  do {
    const leaving = v128.load(line + at);
    const entering = v128.load(line + at + windowBytes);
    const after = v128.load(line + at + windowBytes, 4);
    even = runningSums(even, i16x8.sub(evenBytes(entering), evenBytes(leaving)));
    odd = runningSums(odd, i16x8.sub(oddBytes(entering), oddBytes(leaving)));
    v128.store(dest + at, weights.average(even, odd, leaving, after));
    at += 16;
  } while (at < stride);
}

/** Blurs each row. `scratch` must have room for a row plus 2 × (`radius` + 1) pixels. */
export function boxBlurAcross(
  dest: usize,
  source: usize,
  stride: usize,
  width: i32,
  height: i32,
  scratch: usize,
  radius: i32,
  inner: i32,
  outer: i32,
  clamps: bool,
): void {
  const weights = prepareWeights(radius, inner, outer);
  const rowBytes = (width as usize) << 2;
  const row = scratch + (((radius + 1) as usize) << 2);
  const trailing = ((stride >> 2) as i32) - width + radius + 1;
  do {
    fill(scratch, 0, radius + 1, 1, clamps ? load<u32>(source) : 0);
    memory.copy(row, source, rowBytes);
    fill(row + rowBytes, 0, trailing, 1, clamps ? load<u32>(source + rowBytes - 4) : 0);
    blurLine(weights, dest, scratch, stride, radius);
    dest += stride;
    source += stride;
  } while (--height > 0);
}

/**
 * Returns the address of row `y`. For a row beyond the edge it returns `transparentRow`, or the
 * edge row if `transparentRow` is 0.
 */
function rowAt(source: usize, stride: usize, height: i32, y: i32, transparentRow: usize): usize {
  const inside = min(max(y, 0), height - 1);
  return inside !== y && transparentRow !== 0
    ? transparentRow
    : source + (inside as usize) * stride;
}

/**
 * Adds a row to the column sums. For each vector of the row, `sums` holds two vectors: the sums of
 * the even bytes, then those of the odd bytes.
 */
function addRow(sums: usize, row: usize, stride: usize): void {
  const end = row + stride;
  do {
    v128.store(sums, i16x8.add(v128.load(sums), evenBytes(v128.load(row))));
    v128.store(sums, i16x8.add(v128.load(sums, 16), oddBytes(v128.load(row))), 16);
    sums += 32;
    row += 16;
  } while (row < end);
}

function slideWindowDown(
  weights: Weights,
  dest: usize,
  sums: usize,
  stride: usize,
  leavingRow: usize,
  enteringRow: usize,
  rowAfter: usize,
): void {
  let at: usize = 0;
  do {
    const leaving = v128.load(leavingRow + at);
    const entering = v128.load(enteringRow + at);
    const even = i16x8.add(v128.load(sums), i16x8.sub(evenBytes(entering), evenBytes(leaving)));
    const odd = i16x8.add(v128.load(sums, 16), i16x8.sub(oddBytes(entering), oddBytes(leaving)));
    v128.store(sums, even);
    v128.store(sums, odd, 16);
    v128.store(dest + at, weights.average(even, odd, leaving, v128.load(rowAfter + at)));
    sums += 32;
    at += 16;
  } while (at < stride);
}

/** Blurs each column. `scratch` must have room for three rows. `dest` must not overlap `source`. */
export function boxBlurDown(
  dest: usize,
  source: usize,
  stride: usize,
  _width: i32,
  height: i32,
  scratch: usize,
  radius: i32,
  inner: i32,
  outer: i32,
  clamps: bool,
): void {
  const weights = prepareWeights(radius, inner, outer);
  const transparentRow: usize = clamps ? 0 : scratch + 2 * stride;
  memory.fill(scratch, 0, 3 * stride);
  for (let y = -radius - 1; y < radius; y++) {
    addRow(scratch, rowAt(source, stride, height, y, transparentRow), stride);
  }
  for (let y = 0; y < height; y++) {
    const leaving = rowAt(source, stride, height, y - radius - 1, transparentRow);
    const entering = rowAt(source, stride, height, y + radius, transparentRow);
    const after = rowAt(source, stride, height, y + radius + 1, transparentRow);
    slideWindowDown(
      weights,
      dest + (y as usize) * stride,
      scratch,
      stride,
      leaving,
      entering,
      after,
    );
  }
}
