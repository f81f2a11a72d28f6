// Resamples or blurs a picture by tables of weights, down and then across. Samples are words of 15 bits.
import { toWhole } from '../floats';

function multiply(samples: v128, weight: usize): v128 {
  return i16x8.q15mulr_sat_s(samples, v128.load16_splat(weight));
}

/** Squared, a level is near enough to linear light for a glow. */
function toSamples(levels: v128, isLinear: bool): v128 {
  return isLinear ? i16x8.shr_u(i16x8.mul(levels, levels), 1) : i16x8.shl(levels, 7);
}

/** Sums the rows of a table's `entry` into half of a vector for each column. */
function sumDown(
  sums: usize,
  source: usize,
  stride: usize,
  entry: usize,
  taps: i32,
  isLinear: bool,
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
      low = i16x8.add(low, multiply(toSamples(i16x8.extend_low_i8x16_u(pixels), isLinear), weight));
      high = i16x8.add(
        high,
        multiply(toSamples(i16x8.extend_high_i8x16_u(pixels), isLinear), weight),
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

function rootsOf(squares: v128): v128 {
  return toWhole(f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.shl(squares, 1))));
}

/** Two rows at once, one in each half of a vector. The second is `below` bytes on in `dest`. */
function sumAcross(
  dest: usize,
  below: usize,
  width: i32,
  sums: usize,
  table: usize,
  taps: i32,
  isLinear: bool,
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
    const levels = isLinear
      ? i16x8.narrow_i32x4_s(
          rootsOf(i32x4.extend_low_i16x8_u(sum)),
          rootsOf(i32x4.extend_high_i16x8_u(sum)),
        )
      : i16x8.shr_u(i16x8.add(sum, i16x8.splat(64)), 7);
    const pixels = i8x16.narrow_i16x8_u(levels, levels);
    v128.store32_lane(dest + below, pixels, 1);
    v128.store32_lane(dest, pixels, 0);
    dest += 4;
  } while (--width > 0);
}

/**
 * Fills a packed `dest` from a packed `source`. For each of its columns, `columns` has a word for the
 * first source column and then `columnTaps` weights, which total 32767; `rows` is alike. `work` holds
 * 16 bytes for each source column, and 64 more.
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
  isLinear: bool,
): void {
  const stride = (sourceWidth as usize) << 2;
  const entryBytes = ((rowTaps + 1) as usize) << 1;
  const destStride = (width as usize) << 2;
  do {
    // A last row on its own is taken twice.
    const next = height > 1 ? rows + entryBytes : rows;
    const below = height > 1 ? destStride : 0;
    // Each call is inlined as loops of its own.
    if (isLinear) {
      sumDown(work, source, stride, rows, rowTaps, true);
      sumDown(work + 8, source, stride, next, rowTaps, true);
      sumAcross(dest, below, width, work, columns, columnTaps, true);
    } else {
      sumDown(work, source, stride, rows, rowTaps, false);
      sumDown(work + 8, source, stride, next, rowTaps, false);
      sumAcross(dest, below, width, work, columns, columnTaps, false);
    }
    rows += 2 * entryBytes;
    dest += 2 * destStride;
    height -= 2;
  } while (height > 0);
}
