// Resamples or blurs a picture with tables of weights, first vertically and then horizontally.
// Intermediate samples have 15 bits.
import { roundToInts } from '../floats';

function multiply(samples: v128, weight: usize): v128 {
  return i16x8.q15mulr_sat_s(samples, v128.load16_splat(weight));
}

/**
 * Converts 8-bit levels to samples. Squaring a level is close enough to linear light for a glow.
 */
function toSamples(levels: v128, inLinearLight: bool): v128 {
  return inLinearLight ? i16x8.shr_u(i16x8.mul(levels, levels), 1) : i16x8.shl(levels, 7);
}

/**
 * Filters one output row, whose weights are at `entry`. The result takes half a vector for each
 * column, which leaves the other half for a second row.
 */
function filterVertically(
  sums: usize,
  source: usize,
  stride: usize,
  entry: usize,
  taps: i32,
  inLinearLight: bool,
): void {
  const first = source + (load<u16>(entry) as usize) * stride;
  const weights = entry + 2;
  const end = weights + ((taps as usize) << 1);
  let at: usize = 0;
  do {
    let low = i16x8.splat(0);
    let high = low;
    let row = first + at;
    let weight = weights;
    do {
      const pixels = v128.load(row);
      low = i16x8.add(
        low,
        multiply(toSamples(i16x8.extend_low_i8x16_u(pixels), inLinearLight), weight),
      );
      high = i16x8.add(
        high,
        multiply(toSamples(i16x8.extend_high_i8x16_u(pixels), inLinearLight), weight),
      );
      row += stride;
      weight += 2;
    } while (weight < end);
    v128.store64_lane(sums + 4 * at, low, 0);
    v128.store64_lane(sums + 4 * at, low, 1, 16);
    v128.store64_lane(sums + 4 * at, high, 0, 32);
    v128.store64_lane(sums + 4 * at, high, 1, 48);
    at += 16;
  } while (at < stride);
}

function squareRoots(squares: v128): v128 {
  return roundToInts(f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.shl(squares, 1))));
}

/**
 * Filters two rows at once, one in each half of a vector. The second row is written `below` bytes
 * after the first.
 */
function filterHorizontally(
  dest: usize,
  below: usize,
  width: i32,
  sums: usize,
  table: usize,
  taps: i32,
  inLinearLight: bool,
): void {
  const entryBytes = ((taps + 1) as usize) << 1;
  do {
    let sum = i16x8.splat(0);
    let sample = sums + ((load<u16>(table) as usize) << 4);
    let weight = table + 2;
    table += entryBytes;
    do {
      sum = i16x8.add(sum, multiply(v128.load(sample), weight));
      sample += 16;
      weight += 2;
    } while (weight < table);
    const levels = inLinearLight
      ? i16x8.narrow_i32x4_s(
          squareRoots(i32x4.extend_low_i16x8_u(sum)),
          squareRoots(i32x4.extend_high_i16x8_u(sum)),
        )
      : i16x8.shr_u(i16x8.add(sum, i16x8.splat(64)), 7);
    const pixels = i8x16.narrow_i16x8_u(levels, levels);
    v128.store32_lane(dest + below, pixels, 1);
    v128.store32_lane(dest, pixels, 0);
    dest += 4;
  } while (--width > 0);
}

/**
 * Fills `dest` from `source`. Neither has padding between rows. For each output column, `columns`
 * holds 16-bit words: the first source column, and then `columnTaps` weights that add up to 32767.
 * `rows` has the same format. `work` needs 16 bytes for each source column, and 64 more.
 */
export function crtFilter(
  dest: usize,
  width: i32,
  height: i32,
  source: usize,
  sourceWidth: i32,
  columns: usize,
  columnTaps: i32,
  rows: usize,
  rowTaps: i32,
  work: usize,
  inLinearLight: bool,
): void {
  const stride = (sourceWidth as usize) << 2;
  const entryBytes = ((rowTaps + 1) as usize) << 1;
  const destStride = (width as usize) << 2;
  do {
    // If the height is odd, the last row is paired with itself.
    const next = height > 1 ? rows + entryBytes : rows;
    const below = height > 1 ? destStride : 0;
    // Each call is inlined with a constant flag, which removes the branches from its loops.
    if (inLinearLight) {
      filterVertically(work, source, stride, rows, rowTaps, true);
      filterVertically(work + 8, source, stride, next, rowTaps, true);
      filterHorizontally(dest, below, width, work, columns, columnTaps, true);
    } else {
      filterVertically(work, source, stride, rows, rowTaps, false);
      filterVertically(work + 8, source, stride, next, rowTaps, false);
      filterHorizontally(dest, below, width, work, columns, columnTaps, false);
    }
    rows += 2 * entryBytes;
    dest += 2 * destStride;
    height -= 2;
  } while (height > 0);
}
