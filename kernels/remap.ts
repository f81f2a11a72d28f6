// Kernels that compute each destination pixel from the channel values of one source pixel.
// `forcedAlphaBits` is ORed into every result: it is the alpha byte for an opaque destination, and
// 0 otherwise.
import { FLOATS_OF_2_POW_23, FLOATS_OF_255, premultiplyPixels, unpremultiplyPixels } from './alpha';
import { alphaMask, evenBytes, joinHighBytes, oddBytes, wordPairs, wordsOf256 } from './lanes';
import { mapPixels, sharedOperation } from './map-pixels';

/** Turns RGBA bytes into 0xAARRGGBB numbers, or back. */
function swapRedAndBlue(pixels: v128): v128 {
  return i8x16.shuffle(pixels, pixels, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
}

function mergeWords(source: v128, dest: v128, weight: v128): v128 {
  return i16x8.add(i16x8.mul(source, weight), i16x8.mul(dest, i16x8.sub(wordsOf256(), weight)));
}

class Merge {
  evenWeight!: v128;
  oddWeight!: v128;

  apply(source: v128, dest: v128): v128 {
    const from = unpremultiplyPixels(source);
    const to = unpremultiplyPixels(dest);
    const even = mergeWords(evenBytes(from), evenBytes(to), this.evenWeight);
    const odd = mergeWords(oddBytes(from), oddBytes(to), this.oddWeight);
    return premultiplyPixels(joinHighBytes(even, odd));
  }
}

/** Mixes straight channels. The last four arguments are the source's weights, from 0 to 256. */
export function merge(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  red: i32,
  green: i32,
  blue: i32,
  alpha: i32,
): void {
  const op = sharedOperation<Merge>();
  op.evenWeight = wordPairs(red, blue);
  op.oddWeight = wordPairs(green, alpha);
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
}

class Threshold {
  mask!: v128;
  low!: v128;
  span!: v128;
  inverts!: v128;
  color!: v128;
  copies!: v128;
  forcedAlphaBits!: v128;

  matches(source: v128): v128 {
    const offsetFromLow = i32x4.sub(v128.and(swapRedAndBlue(source), this.mask), this.low);
    return v128.xor(i32x4.le_u(offsetFromLow, this.span), this.inverts);
  }

  apply(source: v128, dest: v128): v128 {
    const otherwise = v128.bitselect(source, dest, this.copies);
    return v128.or(
      v128.bitselect(this.color, otherwise, this.matches(source)),
      this.forcedAlphaBits,
    );
  }
}

function countRowMatches(op: Threshold, row: usize, width: i32): i32 {
  let count = 0;
  let lanes = 0;
  let remaining = width;
  do {
    lanes = i32x4.bitmask(op.matches(v128.load(row)));
    count += popcnt(lanes);
    row += 16;
    remaining -= 4;
  } while (remaining > 0);
  // The last vector may extend past the row, so the matches in its extra lanes are subtracted.
  return count - popcnt(lanes >> (4 + remaining));
}

/**
 * Writes the stored pixel `color` where the source, as a masked 0xAARRGGBB number, lies from `low`
 * to `high`, or outside that range if `inverts` is set. Returns the number of matching source
 * pixels, counted before anything is written.
 */
export function threshold(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  mask: u32,
  low: u32,
  high: u32,
  inverts: bool,
  color: u32,
  copiesSource: bool,
  forcedAlphaBits: u32,
): i32 {
  const op = sharedOperation<Threshold>();
  op.mask = i32x4.splat(mask);
  op.low = i32x4.splat(low);
  op.span = i32x4.splat(high - low);
  op.inverts = i32x4.splat(inverts ? -1 : 0);
  op.color = i32x4.splat(color);
  op.copies = i32x4.splat(copiesSource ? -1 : 0);
  op.forcedAlphaBits = i32x4.splat(forcedAlphaBits);
  let count = 0;
  for (let y = 0; y < height; y++) {
    count += countRowMatches(op, source + (y as usize) * sourceStride, width);
  }
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
  return count;
}

function sumOfEntries(tables: usize, pixel: u32): u32 {
  return (
    load<u32>(tables + ((pixel & 255) << 2)) +
    load<u32>(tables + (((pixel >>> 8) & 255) << 2), 1024) +
    load<u32>(tables + (((pixel >>> 16) & 255) << 2), 2048) +
    load<u32>(tables + ((pixel >>> 24) << 2), 3072)
  );
}

class PaletteMap {
  forcedAlphaBits!: v128;
  tables!: usize;

  apply(source: v128, _dest: v128): v128 {
    const straight = unpremultiplyPixels(source);
    const sums = i32x4(
      sumOfEntries(this.tables, i32x4.extract_lane(straight, 0)),
      sumOfEntries(this.tables, i32x4.extract_lane(straight, 1)),
      sumOfEntries(this.tables, i32x4.extract_lane(straight, 2)),
      sumOfEntries(this.tables, i32x4.extract_lane(straight, 3)),
    );
    return premultiplyPixels(v128.or(swapRedAndBlue(sums), this.forcedAlphaBits));
  }
}

/**
 * Replaces each pixel with the sum of four lookups. `tables` holds 256 0xAARRGGBB numbers for each
 * of red, green, blue and alpha.
 */
export function paletteMap(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  tables: usize,
  forcedAlphaBits: u32,
): void {
  const op = sharedOperation<PaletteMap>();
  op.tables = tables;
  op.forcedAlphaBits = i32x4.splat(forcedAlphaBits);
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
}

function channelFloats(pixels: v128, shift: i32): v128 {
  return f32x4.convert_i32x4_s(i32x4.shr_u(i32x4.shl(pixels, 24 - shift), 24));
}

function applyRow(row: usize, red: v128, green: v128, blue: v128, alpha: v128): v128 {
  const alphaTerm = f32x4.mul(alpha, v128.load32_splat(row, 12));
  return finishRow(row, f32x4.add(mixColors(row, red, green, blue), alphaTerm));
}

/** Returns the sum of the first three terms of a row of the matrix. */
function mixColors(row: usize, red: v128, green: v128, blue: v128): v128 {
  let sum = f32x4.mul(red, v128.load32_splat(row));
  sum = f32x4.add(sum, f32x4.mul(green, v128.load32_splat(row, 4)));
  return f32x4.add(sum, f32x4.mul(blue, v128.load32_splat(row, 8)));
}

/** Adds a row's offset to its terms, and returns the channel in the low byte of each pixel. */
function finishRow(row: usize, terms: v128): v128 {
  const sum = f32x4.add(terms, v128.load32_splat(row, 16));
  // With its operands in this order, pmax turns NaN into 0. Adding 2^23 then rounds to an integer,
  // with halves to even.
  const level = f32x4.pmin(f32x4.pmax(f32x4.splat(0.0), sum), v128.load(FLOATS_OF_255));
  return evenBytes(f32x4.add(level, v128.load(FLOATS_OF_2_POW_23)));
}

class ColorMatrix {
  forcedAlphaBits!: v128;
  matrix!: usize;

  apply(source: v128, _dest: v128): v128 {
    const straight = unpremultiplyPixels(source);
    const r = channelFloats(straight, 0);
    const g = channelFloats(straight, 8);
    const b = channelFloats(straight, 16);
    const a = channelFloats(straight, 24);
    let result = v128.or(this.forcedAlphaBits, applyRow(this.matrix, r, g, b, a));
    result = v128.or(result, i32x4.shl(applyRow(this.matrix + 20, r, g, b, a), 8));
    result = v128.or(result, i32x4.shl(applyRow(this.matrix + 40, r, g, b, a), 16));
    return premultiplyPixels(
      v128.or(result, i32x4.shl(applyRow(this.matrix + 60, r, g, b, a), 24)),
    );
  }
}

/** The fast path for the usual matrix, which keeps alpha and does not mix it into the colours. */
class ColorOnlyMatrix {
  forcedAlphaBits!: v128;
  matrix!: usize;

  apply(source: v128, _dest: v128): v128 {
    const straight = unpremultiplyPixels(source);
    const r = channelFloats(straight, 0);
    const g = channelFloats(straight, 8);
    const b = channelFloats(straight, 16);
    const red = finishRow(this.matrix, mixColors(this.matrix, r, g, b));
    const green = finishRow(this.matrix + 20, mixColors(this.matrix + 20, r, g, b));
    const blue = finishRow(this.matrix + 40, mixColors(this.matrix + 40, r, g, b));
    const alpha = v128.or(this.forcedAlphaBits, v128.and(source, alphaMask()));
    return premultiplyPixels(
      v128.or(v128.or(red, i32x4.shl(green, 8)), v128.or(i32x4.shl(blue, 16), alpha)),
    );
  }
}

/** Returns whether a matrix's alpha row and alpha column are those of the identity. */
function leavesAlphaAlone(matrix: usize): bool {
  for (let index = 0; index < 20; index++) {
    const involvesAlpha = index >= 15 || index % 5 === 3;
    if (involvesAlpha && load<f32>(matrix + index * 4) !== (index === 18 ? 1 : 0)) return false;
  }
  return true;
}

/** Applies a colour matrix to straight channels. `matrix` holds four rows of five floats. */
export function colorMatrix(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  matrix: usize,
  forcedAlphaBits: u32,
): void {
  if (leavesAlphaAlone(matrix)) {
    const colorOnly = sharedOperation<ColorOnlyMatrix>();
    colorOnly.matrix = matrix;
    colorOnly.forcedAlphaBits = i32x4.splat(forcedAlphaBits);
    mapPixels(colorOnly, dest, destStride, source, sourceStride, width, height);
    return;
  }
  const op = sharedOperation<ColorMatrix>();
  op.matrix = matrix;
  op.forcedAlphaBits = i32x4.splat(forcedAlphaBits);
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
}
