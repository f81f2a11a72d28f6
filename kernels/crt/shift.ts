// Resamples red, green and blue through a map each. The source rows that the three channels want
// are blended across into a line, and two lines are blended down into a row. One row's lower line
// is nearly always the next one's upper, so each is made once. Alpha is the largest of the three
// channels' own, and is worked out by the same steps only for rows that are not opaque.
import { alphaMask, areOpaque, oddBytes, wordPairs, wordsOf128, wordsOf255 } from '../lanes';
import { blendAcross, CELL_BYTES, planCells } from './across';
import { storeUpTo } from './rows';

const ROW_BYTES = 24;
/** A line starts with the three source rows that it holds, packed into one number. */
const HEADER_BYTES = 16;
const NO_ROWS: i64 = -1;

/** The source rows above each channel's position, or with a `step` of 1 below it, a word each. */
function sourceRowsOf(row: usize, step: i32, last: i32): i64 {
  const red = min((load<i32>(row) >> 8) + step, last) as i64;
  const green = min((load<i32>(row, 4) >> 8) + step, last) as i64;
  const blue = min((load<i32>(row, 8) >> 8) + step, last) as i64;
  return red | (green << 16) | (blue << 32);
}

function rowOf(sourceRows: i64, channel: i32): usize {
  return ((sourceRows >> (channel * 16)) & 0xffff) as usize;
}

/** Of the two lines at `pair`, the one that holds `wanted`, or else one that does not hold `kept`. */
function chooseLine(pair: usize, lineBytes: usize, wanted: i64, kept: i64): usize {
  if (load<i64>(pair) === wanted) return pair;
  return load<i64>(pair + lineBytes) === wanted || load<i64>(pair) === kept
    ? pair + lineBytes
    : pair;
}

/** Makes `line` hold the colours of `sourceRows`, or their `alphas`. A group is eight columns. */
function fillLine(
  line: usize,
  groups: i32,
  plan: usize,
  columns: usize,
  source: usize,
  stride: usize,
  sourceRows: i64,
  alphas: bool,
): void {
  if (load<i64>(line) === sourceRows) return;
  store<i64>(line, sourceRows);
  const red = source + rowOf(sourceRows, 0) * stride + (alphas ? 3 : 0);
  const green = source + rowOf(sourceRows, 1) * stride + (alphas ? 3 : 1);
  const blue = source + rowOf(sourceRows, 2) * stride + (alphas ? 3 : 2);
  const toGreens = (groups * 2 * CELL_BYTES) as usize;
  const greens = line + HEADER_BYTES + groups * 32;
  blendAcross(line + HEADER_BYTES, groups * 2, 16, plan, columns, red, blue - 2);
  blendAcross(greens, groups, 32, plan + toGreens, columns + toGreens, green, green - 2);
}

/** A channel's gain rides on its two row weights, and so costs nothing. */
function gainOf(row: usize, channel: i32, alphas: bool): i32 {
  return alphas ? 256 : load<i32>(row + channel * 4, 12);
}

function lowerWeightOf(row: usize, channel: i32, alphas: bool): i32 {
  return ((load<i32>(row + channel * 4) & 255) * gainOf(row, channel, alphas) + 128) >> 8;
}

function weigh(upper: v128, upperWeight: v128, lower: v128, lowerWeight: v128, half: v128): v128 {
  return i16x8.add(i16x8.add(i16x8.mul(upper, upperWeight), half), i16x8.mul(lower, lowerWeight));
}

/** Writes a row of opaque pixels. */
function blendDown(
  dest: usize,
  width: i32,
  upper: usize,
  lower: usize,
  row: usize,
  alphas: bool,
): void {
  const below = wordPairs(lowerWeightOf(row, 0, alphas), lowerWeightOf(row, 2, alphas));
  const above = i16x8.sub(wordPairs(gainOf(row, 0, alphas), gainOf(row, 2, alphas)), below);
  const greenBelow = i16x8.splat(lowerWeightOf(row, 1, alphas) as i16);
  const greenAbove = i16x8.sub(i16x8.splat(gainOf(row, 1, alphas) as i16), greenBelow);
  const half = wordsOf128();
  const lowBytes = wordsOf255();
  const opaque = alphaMask();
  const end = dest + ((width as usize) << 2);
  const toLower = lower - upper;
  let at = upper + HEADER_BYTES;
  let greensAt = at + (((width + 7) >> 3) << 5);
  while (true) {
    const next = at + toLower;
    const first = weigh(v128.load(at), above, v128.load(next), below, half);
    const last = weigh(v128.load(at, 16), above, v128.load(next, 16), below, half);
    const greens = v128.andnot(
      weigh(v128.load(greensAt), greenAbove, v128.load(greensAt + toLower), greenBelow, half),
      lowBytes,
    );
    const firstFour = v128.or(v128.or(oddBytes(first), opaque), greens);
    const lastFour = v128.or(v128.or(oddBytes(last), opaque), i32x4.shr_u(greens, 16));
    if (dest + 32 >= end) {
      storeUpTo(dest, end, firstFour);
      if (dest + 16 < end) storeUpTo(dest + 16, end, lastFour);
      return;
    }
    v128.store(dest, firstFour);
    v128.store(dest, lastFour, 16);
    at += 32;
    greensAt += 16;
    dest += 32;
  }
}

/** Gives each opaque pixel, as its alpha, the largest colour of the pixel at `alphas`. */
function mergeAlphas(dest: usize, end: usize, alphas: usize): void {
  const alphaBits = alphaMask();
  do {
    const three = v128.load(alphas);
    const two = i8x16.max_u(i32x4.shl(three, 24), i32x4.shl(three, 16));
    const largest = i8x16.max_u(two, i32x4.shl(three, 8));
    storeUpTo(dest, end, v128.bitselect(largest, v128.load(dest), alphaBits));
    alphas += 16;
    dest += 16;
  } while (dest < end);
}

/** May say no because of the three pixels after the row, which only costs time. */
function isRowOpaque(row: usize, stride: usize): bool {
  let all = alphaMask();
  let at: usize = 0;
  do {
    all = v128.and(all, v128.load(row + at));
    at += 16;
  } while (at < stride);
  return areOpaque(all);
}

/**
 * Fills a packed `dest` from a packed `source`. Positions are 24.8 source pixels, clamped to it.
 * - `columns`, for a width rounded up to eight: four positions for red and four for blue, in turn,
 *   and after all of those, green's.
 * - `rows`: for every row, three positions, which never decrease, and three gains from 0 to 256.
 * - `work`: 40 bytes for each of those columns, and 64 more.
 * Without `keepsAlpha` the result is opaque: the source on black. Returns whether it is known to be.
 */
export function crtShift(
  dest: usize,
  width: i32,
  height: i32,
  source: usize,
  sourceWidth: i32,
  sourceHeight: i32,
  columns: usize,
  rows: usize,
  work: usize,
  keepsAlpha: bool,
): bool {
  const stride = (sourceWidth as usize) << 2;
  const groups = (width + 7) >> 3;
  const lineBytes = (HEADER_BYTES + groups * 48) as usize;
  const lines = work + groups * 3 * CELL_BYTES;
  const alphaRow = lines + 4 * lineBytes;
  const toGreens = (groups * 2 * CELL_BYTES) as usize;
  planCells(work, columns, groups * 2, 16);
  planCells(work + toGreens, columns + toGreens, groups, 32);
  for (let line = lines; line < alphaRow; line += lineBytes) store<i64>(line, NO_ROWS);
  let scanned: usize = 0;
  let opaqueFrom: usize = 0;
  do {
    const above = sourceRowsOf(rows, 0, sourceHeight - 1);
    const below = sourceRowsOf(rows, 1, sourceHeight - 1);
    const top = min(min(rowOf(above, 0), rowOf(above, 1)), rowOf(above, 2));
    const bottom = max(max(rowOf(below, 0), rowOf(below, 1)), rowOf(below, 2));
    for (scanned = max(scanned, top); keepsAlpha && scanned <= bottom; scanned++) {
      if (!isRowOpaque(source + scanned * stride, stride)) opaqueFrom = scanned + 1;
    }
    const isOpaque = top >= opaqueFrom;
    const passes = isOpaque ? 1 : 2;
    for (let pass = 0; pass < passes; pass++) {
      const alphas = pass === 1;
      const pair = alphas ? lines + 2 * lineBytes : lines;
      const upper = chooseLine(pair, lineBytes, above, below);
      fillLine(upper, groups, work, columns, source, stride, above, alphas);
      const lower = chooseLine(pair, lineBytes, below, above);
      fillLine(lower, groups, work, columns, source, stride, below, alphas);
      blendDown(alphas ? alphaRow : dest, width, upper, lower, rows, alphas);
    }
    const end = dest + ((width as usize) << 2);
    if (!isOpaque) mergeAlphas(dest, end, alphaRow);
    dest = end;
    rows += ROW_BYTES;
  } while (--height > 0);
  return opaqueFrom === 0;
}
