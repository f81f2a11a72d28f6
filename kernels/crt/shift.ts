// Resamples red, green and blue through a map each, in one pass. For every output row, the rows
// that the three channels want are merged and blended into one buffer, which is then blended
// across. Alpha is the largest of the three channels' own, and is worked out by the same two steps
// only for rows that are not opaque.
import {
  alphaMask,
  areOpaque,
  evenBytes,
  joinHighBytes,
  lerpWords,
  oddBytes,
  wordPairs,
  wordsOf128,
  wordsOf255,
} from '../lanes';
import { alphaBytes, leftsOf, loadPairs, paddedBytes, rightsOf, storeUpTo } from './rows';

const RED_BYTES = memory.data<u32>([0xff, 0xff, 0xff, 0xff], 16);
/** Four columns' positions for each of three channels. */
const GROUP_BYTES = 48;
/** Four columns' weights, then each channel's byte offset in the row buffer. */
const PLAN_BYTES = 32;
const ROW_BYTES = 24;
/** In place of red's offset: some channel's four samples are not side by side. */
const SCATTERED = -1;

/** Red's bytes and blue's bytes, as even words. */
function redAndBlue(red: v128, blue: v128): v128 {
  return evenBytes(v128.shuffle<u16>(red, blue, 0, 9, 2, 11, 4, 13, 6, 15));
}

function isRun(positions: v128): bool {
  const starts = i32x4.sub(i32x4.shr_u(positions, 8), i32x4(0, 1, 2, 3));
  return i32x4.all_true(i32x4.eq(starts, v128.shuffle<u32>(starts, starts, 0, 0, 0, 0)));
}

function planColumns(plan: usize, columns: usize, width: i32): void {
  const lowByte = v128.load(RED_BYTES);
  for (let x = 0; x < width; x += 4) {
    let weights = i32x4.splat(0);
    let areRuns = true;
    for (let channel = 0; channel < 3; channel++) {
      const positions = v128.load(columns + channel * 16);
      weights = v128.or(weights, i32x4.shl(v128.and(positions, lowByte), channel * 8));
      store<i32>(plan + channel * 4, (i32x4.extract_lane(positions, 0) >> 8) << 2, 16);
      if (!isRun(positions)) areRuns = false;
    }
    v128.store(plan, weights);
    if (!areRuns) store<i32>(plan, SCATTERED, 16);
    plan += PLAN_BYTES;
    columns += GROUP_BYTES;
  }
}

/** Four pixels, or with `alphas` their alpha in every byte. */
function loadPlane(address: usize, alphas: bool): v128 {
  return alphas ? alphaBytes(v128.load(address)) : v128.load(address);
}

function weigh(upper: v128, upperWeight: v128, lower: v128, lowerWeight: v128): v128 {
  const sum = i16x8.add(i16x8.mul(upper, upperWeight), i16x8.mul(lower, lowerWeight));
  return i16x8.add(sum, wordsOf128());
}

/** A channel's gain rides on its two row weights, and so costs nothing. */
function gainOf(row: usize, channel: i32, alphas: bool): i32 {
  return alphas ? 256 : load<i32>(row + channel * 4, 12);
}

function lowerWeightOf(row: usize, channel: i32, alphas: bool): i32 {
  return ((load<i32>(row + channel * 4) & 255) * gainOf(row, channel, alphas) + 128) >> 8;
}

/** With a `rounding` of 0 the source row above a channel's position, and with 255 the one below. */
function sourceRowOf(row: usize, channel: i32, rounding: i32): usize {
  return ((load<i32>(row + channel * 4) + rounding) >> 8) as usize;
}

function blendDown(buffer: usize, source: usize, stride: usize, row: usize, alphas: bool): void {
  const red = source + sourceRowOf(row, 0, 0) * stride;
  const green = source + sourceRowOf(row, 1, 0) * stride;
  const blue = source + sourceRowOf(row, 2, 0) * stride;
  const redBelow = source + sourceRowOf(row, 0, 255) * stride;
  const greenBelow = source + sourceRowOf(row, 1, 255) * stride;
  const blueBelow = source + sourceRowOf(row, 2, 255) * stride;
  const evenLower = wordPairs(lowerWeightOf(row, 0, alphas), lowerWeightOf(row, 2, alphas));
  const oddLower = wordPairs(lowerWeightOf(row, 1, alphas), 0);
  const evenUpper = i16x8.sub(wordPairs(gainOf(row, 0, alphas), gainOf(row, 2, alphas)), evenLower);
  const oddUpper = i16x8.sub(wordPairs(gainOf(row, 1, alphas), 0), oddLower);
  let at: usize = 0;
  do {
    const even = weigh(
      redAndBlue(loadPlane(red + at, alphas), loadPlane(blue + at, alphas)),
      evenUpper,
      redAndBlue(loadPlane(redBelow + at, alphas), loadPlane(blueBelow + at, alphas)),
      evenLower,
    );
    const odd = weigh(
      oddBytes(loadPlane(green + at, alphas)),
      oddUpper,
      oddBytes(loadPlane(greenBelow + at, alphas)),
      oddLower,
    );
    v128.store(buffer + at, joinHighBytes(even, odd));
    at += 16;
  } while (at < stride);
}

function firstPairs(buffer: usize, positions: usize): v128 {
  return loadPairs(buffer, load<i32>(positions) >> 8, load<i32>(positions, 4) >> 8);
}

/** Four pixels of the row, whose alpha bytes mean nothing. */
function blendAcross(buffer: usize, plan: usize, group: usize): v128 {
  let evenLeft: v128;
  let evenRight: v128;
  let greenLeft: v128;
  let greenRight: v128;
  const redOffset = load<i32>(plan, 16);
  if (redOffset !== SCATTERED) {
    const red = buffer + redOffset;
    const green = buffer + load<i32>(plan, 20);
    const blue = buffer + load<i32>(plan, 24);
    evenLeft = redAndBlue(v128.load(red), v128.load(blue));
    evenRight = redAndBlue(v128.load(red, 4), v128.load(blue, 4));
    greenLeft = v128.load(green);
    greenRight = v128.load(green, 4);
  } else {
    const evenFirst = redAndBlue(firstPairs(buffer, group), firstPairs(buffer, group + 32));
    const evenLast = redAndBlue(firstPairs(buffer, group + 8), firstPairs(buffer, group + 40));
    const greenFirst = firstPairs(buffer, group + 16);
    const greenLast = firstPairs(buffer, group + 24);
    evenLeft = leftsOf(evenFirst, evenLast);
    evenRight = rightsOf(evenFirst, evenLast);
    greenLeft = leftsOf(greenFirst, greenLast);
    greenRight = rightsOf(greenFirst, greenLast);
  }
  const weights = v128.load(plan);
  return joinHighBytes(
    lerpWords(evenLeft, evenRight, v128.and(weights, wordsOf255())),
    lerpWords(oddBytes(greenLeft), oddBytes(greenRight), oddBytes(weights)),
  );
}

/** The largest of each pixel's red, green and blue, in its alpha byte. */
function largestAsAlpha(pixels: v128): v128 {
  return i8x16.max_u(
    i8x16.max_u(i32x4.shl(pixels, 24), i32x4.shl(pixels, 16)),
    i32x4.shl(pixels, 8),
  );
}

/** `alphas` is the buffer of the three channels' alphas, or 0 for an opaque row. */
function writeRow(
  dest: usize,
  end: usize,
  colors: usize,
  alphas: usize,
  plan: usize,
  group: usize,
): void {
  const opaque = alphaMask();
  do {
    let pixels = blendAcross(colors, plan, group);
    if (alphas === 0) pixels = v128.or(pixels, opaque);
    else pixels = v128.bitselect(largestAsAlpha(blendAcross(alphas, plan, group)), pixels, opaque);
    storeUpTo(dest, end, pixels);
    plan += PLAN_BYTES;
    group += GROUP_BYTES;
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
 * - `columns`: for every four columns, four positions for red, then for green, then for blue.
 * - `rows`: for every row, three positions, which never decrease, and three gains from 0 to 256.
 * - `work`: 2 × (source width + 8) + 2 × (width + 3) pixels.
 * Without `keepsAlpha` the result is opaque: the source on black.
 */
export function crtShift(
  dest: usize,
  width: i32,
  height: i32,
  source: usize,
  sourceWidth: i32,
  columns: usize,
  rows: usize,
  work: usize,
  keepsAlpha: bool,
): void {
  const stride = (sourceWidth as usize) << 2;
  const alphas = work + paddedBytes(sourceWidth) + 16;
  const plan = alphas + paddedBytes(sourceWidth) + 16;
  planColumns(plan, columns, width);
  let scanned: usize = 0;
  let opaqueFrom: usize = 0;
  do {
    const end = dest + ((width as usize) << 2);
    const top = min(min(sourceRowOf(rows, 0, 0), sourceRowOf(rows, 1, 0)), sourceRowOf(rows, 2, 0));
    const bottom = max(
      max(sourceRowOf(rows, 0, 255), sourceRowOf(rows, 1, 255)),
      sourceRowOf(rows, 2, 255),
    );
    for (scanned = max(scanned, top); keepsAlpha && scanned <= bottom; scanned++) {
      if (!isRowOpaque(source + scanned * stride, stride)) opaqueFrom = scanned + 1;
    }
    blendDown(work, source, stride, rows, false);
    if (top >= opaqueFrom) {
      writeRow(dest, end, work, 0, plan, columns);
    } else {
      blendDown(alphas, source, stride, rows, true);
      writeRow(dest, end, work, alphas, plan, columns);
    }
    dest = end;
    rows += ROW_BYTES;
  } while (--height > 0);
}
