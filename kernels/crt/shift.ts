// Resamples red, green and blue bilinearly, each at its own positions.
//
// A line is a buffer that holds one source row for each channel, interpolated horizontally. Two
// lines are then interpolated vertically into an output row. The lower line of one row is nearly
// always the upper line of the next, so two lines are cached and each is computed once.
//
// Alpha is the largest of the alphas at the three channels' positions. It is computed by the same
// steps, but only for rows that are not opaque.
import { alphaMask, areOpaque, oddBytes, wordPairs, wordsOf128, wordsOf255 } from '../lanes';
import { storeUpTo } from './rows';
import { CELL_BYTES, interpolateRow, planCells } from './shift-row';

const ROW_BYTES = 24;
/** A line's header is its cache key: the indices of its three source rows, packed into an i64. */
const HEADER_BYTES = 16;
const NO_ROWS: i64 = -1;

/**
 * Packs the index of the source row above each channel's position into 16 bits each. With a `step`
 * of 1, it gives the rows below.
 */
function sourceRowsOf(row: usize, step: i32, last: i32): i64 {
  const red = min((load<i32>(row) >> 8) + step, last) as i64;
  const green = min((load<i32>(row, 4) >> 8) + step, last) as i64;
  const blue = min((load<i32>(row, 8) >> 8) + step, last) as i64;
  return red | (green << 16) | (blue << 32);
}

function channelRow(sourceRows: i64, channel: i32): usize {
  return ((sourceRows >> (channel * 16)) & 0xffff) as usize;
}

/**
 * Chooses one of the two cached lines at `pair`: the line that holds `wanted`, or else a line that
 * does not hold `kept` and so may be overwritten.
 */
function chooseLine(pair: usize, lineBytes: usize, wanted: i64, kept: i64): usize {
  if (load<i64>(pair) === wanted) return pair;
  return load<i64>(pair + lineBytes) === wanted || load<i64>(pair) === kept
    ? pair + lineBytes
    : pair;
}

/**
 * Fills `line` with the colours of `sourceRows`, or with their alphas if `alphas` is set, unless it
 * holds them already. A group is eight columns.
 */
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
  const red = source + channelRow(sourceRows, 0) * stride + (alphas ? 3 : 0);
  const green = source + channelRow(sourceRows, 1) * stride + (alphas ? 3 : 1);
  const blue = source + channelRow(sourceRows, 2) * stride + (alphas ? 3 : 2);
  const greenOffset = (groups * 2 * CELL_BYTES) as usize;
  const greens = line + HEADER_BYTES + groups * 32;
  interpolateRow(line + HEADER_BYTES, groups * 2, 16, plan, columns, red, blue - 2);
  interpolateRow(greens, groups, 32, plan + greenOffset, columns + greenOffset, green, green - 2);
}

/** A channel's gain is multiplied into its two row weights, so it costs nothing per pixel. */
function gainOf(row: usize, channel: i32, alphas: bool): i32 {
  return alphas ? 256 : load<i32>(row + channel * 4, 12);
}

function lowerWeightOf(row: usize, channel: i32, alphas: bool): i32 {
  return ((load<i32>(row + channel * 4) & 255) * gainOf(row, channel, alphas) + 128) >> 8;
}

function weightedSum(
  upper: v128,
  upperWeight: v128,
  lower: v128,
  lowerWeight: v128,
  half: v128,
): v128 {
  return i16x8.add(i16x8.add(i16x8.mul(upper, upperWeight), half), i16x8.mul(lower, lowerWeight));
}

/** Writes a row of opaque pixels. */
function interpolateLines(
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
    const first = weightedSum(v128.load(at), above, v128.load(next), below, half);
    const last = weightedSum(v128.load(at, 16), above, v128.load(next, 16), below, half);
    const greens = v128.andnot(
      weightedSum(v128.load(greensAt), greenAbove, v128.load(greensAt + toLower), greenBelow, half),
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

/**
 * Sets the alpha of each pixel in `dest` to the largest channel of the matching pixel in `alphas`.
 */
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

/** It reads up to three pixels too many, so it may wrongly return false, which only costs time. */
export function crtIsOpaque(pixels: usize, bytes: usize): bool {
  let all = alphaMask();
  let at: usize = 0;
  do {
    all = v128.and(all, v128.load(pixels + at));
    at += 16;
  } while (at < bytes);
  return areOpaque(all);
}

/**
 * Fills `dest` from `source`. Neither has padding between rows. Positions are in 24.8 fixed-point
 * source pixels, and are already clamped to the source.
 * - `columns` covers the width rounded up to a multiple of eight. It holds four positions for red
 *   and four for blue, alternately, and then all the positions for green.
 * - `rows` holds, for each row, three positions and three gains from 0 to 256. A channel's position
 *   never decreases from one row to the next.
 * - `work` needs 40 bytes for each of the rounded-up columns, and 64 more.
 *
 * Without `keepsAlpha`, the result is the source over black. Returns whether the result is known to
 * be opaque.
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
  const greenOffset = (groups * 2 * CELL_BYTES) as usize;
  planCells(work, columns, groups * 2, 16);
  planCells(work + greenOffset, columns + greenOffset, groups, 32);
  for (let line = lines; line < alphaRow; line += lineBytes) store<i64>(line, NO_ROWS);
  let scanned: usize = 0;
  let opaqueFrom: usize = 0;
  do {
    const above = sourceRowsOf(rows, 0, sourceHeight - 1);
    const below = sourceRowsOf(rows, 1, sourceHeight - 1);
    const top = min(min(channelRow(above, 0), channelRow(above, 1)), channelRow(above, 2));
    const bottom = max(max(channelRow(below, 0), channelRow(below, 1)), channelRow(below, 2));
    for (scanned = max(scanned, top); keepsAlpha && scanned <= bottom; scanned++) {
      if (!crtIsOpaque(source + scanned * stride, stride)) opaqueFrom = scanned + 1;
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
      interpolateLines(alphas ? alphaRow : dest, width, upper, lower, rows, alphas);
    }
    const end = dest + ((width as usize) << 2);
    if (!isOpaque) mergeAlphas(dest, end, alphaRow);
    dest = end;
    rows += ROW_BYTES;
  } while (--height > 0);
  return opaqueFrom === 0;
}
