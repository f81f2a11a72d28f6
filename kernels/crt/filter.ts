// Resamples or blurs a picture by tables of weights, down and then across. Samples are words of 15 bits.
import { ROUNDER } from '../floats';

function multiply(samples: v128, weight: usize): v128 {
  return i16x8.q15mulr_sat_s(samples, v128.load16_splat(weight));
}

/** Squared, a level is near enough to linear light for a glow. */
function toSamples(levels: v128, isLinear: bool): v128 {
  return isLinear ? i16x8.shr_u(i16x8.mul(levels, levels), 1) : i16x8.shl(levels, 7);
}

function sumDown(
  sums: usize,
  first: usize,
  stride: usize,
  weights: usize,
  taps: i32,
  isLinear: bool,
): void {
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
    v128.store(sums + 2 * at, low);
    v128.store(sums + 2 * at, high, 16);
    at += 16;
  } while (at < stride);
}

function sumAcross(
  dest: usize,
  width: i32,
  sums: usize,
  table: usize,
  taps: i32,
  isLinear: bool,
): void {
  const entryBytes = ((taps + 1) as usize) << 1;
  do {
    let sum = i16x8.splat(0);
    let sample = sums + ((load<u16>(table) as usize) << 3);
    let weight = table + 2;
    table += entryBytes;
    do {
      sum = i16x8.add(sum, multiply(v128.load64_zero(sample), weight));
      sample += 8;
      weight += 2;
    } while (weight < table);
    let levels = i16x8.shr_u(i16x8.add(sum, i16x8.splat(64)), 7);
    if (isLinear) {
      const squares = f32x4.convert_i32x4_s(i32x4.shl(i32x4.extend_low_i16x8_u(sum), 1));
      const roots = i32x4.sub(
        f32x4.add(f32x4.sqrt(squares), f32x4.splat(ROUNDER)),
        f32x4.splat(ROUNDER),
      );
      levels = i16x8.narrow_i32x4_s(roots, roots);
    }
    v128.store32_lane(dest, i8x16.narrow_i16x8_u(levels, levels), 0);
    dest += 4;
  } while (--width > 0);
}

/**
 * Fills a packed `dest` from a packed `source`. For each of its columns, `columns` has a word for the
 * first source column and then `columnTaps` weights, which total 32767; `rows` is alike. `work` holds
 * 8 bytes for each source column, and 32 more.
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
  do {
    const first = source + (load<u16>(rows) as usize) * stride;
    // Each call is inlined as loops of its own.
    if (isLinear) {
      sumDown(work, first, stride, rows + 2, rowTaps, true);
      sumAcross(dest, width, work, columns, columnTaps, true);
    } else {
      sumDown(work, first, stride, rows + 2, rowTaps, false);
      sumAcross(dest, width, work, columns, columnTaps, false);
    }
    rows += ((rowTaps + 1) as usize) << 1;
    dest += (width as usize) << 2;
  } while (--height > 0);
}
