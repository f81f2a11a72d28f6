// Lossy LZW compression. An LZW code stands for a string of pixels, and costs the same however long
// the string is. So instead of the string that matches exactly, this picks a longer one from the
// table that is close enough.
//
// A beam search follows three candidate strings at once. With two, a morph's GIF is 10% larger. A
// string scores one point per pixel, minus the square of the pixel's error divided by its
// tolerance. Half of each error carries to the next pixel, so errors that cancel cost less than a
// colour cast.
//
// A candidate is one unsigned integer: the points that its string has lost, above its code. So the
// lowest candidate is the best, and the beam is chosen without branches, which noise would make
// unpredictable.
import { CODES, EXACT, KEEP, MAX_TOLERANCE, PALETTE, POSITION, TABLE_SIZE } from './layout';
import {
  cellOf,
  coordinatesOf,
  copyLane,
  GROUP_BYTES,
  laneAt,
  leastLane,
  paletteLane,
  squaredErrors,
  swapHalves,
  swapNeighbours,
  TAG,
} from './palette';
import {
  addressOf,
  addString,
  CODE_MASK,
  clearTable,
  errorAfter,
  NO_CODE,
  nodeAt,
  StringNode,
} from './table';

const BEAM_WIDTH: i32 = 3;
const CODE_BITS: i32 = 12;
/** Scores are fixed-point integers, and this is one point. */
const POINT: i32 = 1 << 8;
/** A string is dropped if a single pixel, other than its first, loses more than this. */
const MAX_PIXEL_LOSS: i32 = 3 * POINT;
/** A greater loss counts as this much, so that it fits in a candidate. */
const MAX_LOSS: i32 = 1000 * POINT;
/** A candidate that is this far behind the best one seldom wins, and is not followed. */
const MAX_DEFICIT: i32 = 4 * POINT;
/** A pixel's allowed squared error grows by this multiple of its squared distance from the palette. */
const PALETTE_ERROR_WEIGHT: i32 = 4;
/** Adding 2^23 to a float rounds it to an integer, which is then in the float's low bits. */
const ROUNDER: f32 = 8388608;

/** The candidates that have reached the current pixel and can grow, from the best down. */
const BEAM = memory.data(16, 16);
/** This candidate fills the unused places of the beam. Its node has no children. */
let noCandidate: i32 = 0;
/** The length of the strings in the beam, and the score of one that has lost nothing. */
let length: i32 = 0;
let fullScore: i32 = 0;
let bestCode: i32 = 0;
let bestLength: i32 = 0;
let bestScore: i32 = 0;

function record(code: i32, score: i32, stringLength: i32): void {
  const isBetter = score > bestScore;
  bestCode = select(code, bestCode, isBetter);
  bestLength = select(stringLength, bestLength, isBetter);
  bestScore = select(score, bestScore, isBetter);
}

/** Extends the beam along a run of pixels that must stay as they are, which is most of a frame. */
function extendByKeptRun(start: usize, end: usize): void {
  let count = 0;
  let runLength = 0;
  for (let i = 0; i < BEAM_WIDTH; i++) {
    const candidate = load<i32>(BEAM + i * 4);
    if (candidate === noCandidate) break;
    store<i32>(BEAM + i * 4, noCandidate);
    let code = candidate & CODE_MASK;
    let at = start;
    for (; at < end && load<i32>(at) === KEEP; at += 4) {
      const child = <i32>nodeAt(addressOf(code)).keptChild;
      if (child === NO_CODE) break;
      code = child;
    }
    const grown = <i32>(at - start) >> 2;
    if (grown === 0) continue;
    record(code, fullScore + grown * POINT - (candidate >> CODE_BITS), length + grown);
    if (at < end && load<i32>(at) === KEEP) continue;
    runLength = grown;
    store<i32>(BEAM + count++ * 4, (candidate & ~CODE_MASK) | code);
  }
  length += runLength;
  fullScore += runLength * POINT;
}

/** Returns the second least value of two sorted lists, given the first two of each. */
function secondOf(first: v128, second: v128, otherFirst: v128, otherSecond: v128): v128 {
  return i32x4.min_u(i32x4.max_u(first, otherFirst), i32x4.min_u(second, otherSecond));
}

/** Returns the third least of two sorted lists. `thirds` is the lesser of their third values. */
function thirdOf(
  first: v128,
  second: v128,
  otherFirst: v128,
  otherSecond: v128,
  thirds: v128,
): v128 {
  const mixed = i32x4.min_u(i32x4.max_u(first, otherSecond), i32x4.max_u(second, otherFirst));
  return i32x4.min_u(mixed, thirds);
}

/**
 * Makes the next beam. Each lane of the three vectors holds its own three least candidates that can
 * grow, in order. Losses are then counted from that of the `best` candidate, to keep them small.
 */
function selectBeam(best: u32, first: v128, second: v128, third: v128): void {
  let otherFirst = swapHalves(first);
  let otherSecond = swapHalves(second);
  third = thirdOf(first, second, otherFirst, otherSecond, i32x4.min_u(third, swapHalves(third)));
  second = secondOf(first, second, otherFirst, otherSecond);
  first = i32x4.min_u(first, otherFirst);
  otherFirst = swapNeighbours(first);
  otherSecond = swapNeighbours(second);
  third = thirdOf(
    first,
    second,
    otherFirst,
    otherSecond,
    i32x4.min_u(third, swapNeighbours(third)),
  );
  second = secondOf(first, second, otherFirst, otherSecond);
  first = i32x4.min_u(first, otherFirst);
  const sorted = v128.shuffle<u32>(v128.shuffle<u32>(first, second, 0, 4, 1, 5), third, 0, 1, 4, 5);
  const beam = i32x4.sub(sorted, i32x4.splat(best & ~CODE_MASK));
  const isClose = i32x4.eq(i32x4.min_u(beam, i32x4.splat((MAX_DEFICIT << CODE_BITS) - 1)), beam);
  v128.store(BEAM, v128.bitselect(beam, i32x4.splat(noCandidate), isClose));
}

/**
 * Extends the beam by one pixel of the given colour. A child loses `weight` times its squared error,
 * or `keptLoss` if it keeps the pixel, and is dropped if that is more than `maxLoss`. `carryMask`
 * says whether errors carry into this pixel.
 */
function extend(color: v128, carryMask: v128, weight: f32, keptLoss: i32, maxLoss: i32): void {
  const weights = f32x4.splat(weight);
  const keptLosses = i32x4.splat(keptLoss << CODE_BITS);
  const maxLosses = i32x4.splat(maxLoss << CODE_BITS);
  const lossLimit = f32x4.splat(<f32>MAX_LOSS);
  const rounder = f32x4.splat(ROUNDER);
  const codeMask = i32x4.splat(CODE_MASK);
  let best = i32x4.splat(-1);
  let first = best;
  let second = best;
  let third = best;
  for (let i = 0; i < BEAM_WIDTH; i++) {
    const candidate = load<i32>(BEAM + i * 4);
    const lost = i32x4.splat(candidate & ~CODE_MASK);
    let group = addressOf(candidate & CODE_MASK);
    const offset = i16x8.sub(v128.and(i16x8.shr_s(errorAfter(group), 1), carryMask), color);
    v128.store64_lane(group, offset, 0, offsetof<StringNode>('offset'));
    do {
      const scaled = f32x4.mul(f32x4.convert_i32x4_s(squaredErrors(group, offset)), weights);
      const rounded = i32x4.shl(f32x4.add(f32x4.pmin(scaled, lossLimit), rounder), CODE_BITS);
      const tagged = v128.load(group, 16);
      const losses = v128.bitselect(keptLosses, rounded, i32x4.shr_s(i32x4.shl(tagged, 1), 31));
      const tags = i32x4.shr_s(tagged, 16);
      const ranks = v128.or(i32x4.add(losses, lost), i32x4.gt_s(losses, maxLosses));
      const children = v128.or(ranks, v128.and(tags, codeMask));
      best = i32x4.min_u(best, children);
      // A leaf cannot grow, so its flag is spread over the lane to make it sort last.
      const growing = v128.or(children, i32x4.shr_s(tags, 31));
      third = i32x4.min_u(third, i32x4.max_u(second, growing));
      second = i32x4.min_u(second, i32x4.max_u(first, growing));
      first = i32x4.min_u(first, growing);
      group = nodeAt(group).overflow;
    } while (group);
  }
  const winner = leastLane(best);
  if (<i32>winner < 0) {
    store<i32>(BEAM, noCandidate);
    return;
  }
  length++;
  fullScore += POINT - (winner >> CODE_BITS);
  record(winner & CODE_MASK, fullScore, length);
  selectBeam(winner, first, second, third);
}

/** Makes the entries of a cell the root's children, with their current flags. */
function startNear(root: usize, cell: usize): void {
  for (let i = 0; i < 8; i++) {
    const index = load<u8>(laneAt(cell, i), TAG);
    copyLane((i < 4 ? root : nodeAt(root).overflow) + (i & 3) * 4, paletteLane(index));
  }
}

/** Finds the best string that starts at pixel `start`. */
function search(
  paletteLength: i32,
  indices: usize,
  targets: usize,
  start: i32,
  pixelCount: i32,
): void {
  const rootCode = noCandidate + 1;
  v128.store(BEAM, i32x4.replace_lane(i32x4.splat(noCandidate), 0, rootCode));
  length = 0;
  fullScore = 0;
  bestScore = i32.MIN_VALUE;
  do {
    const at = start + length;
    const target = load<i32>(targets + at * 4);
    if (target === KEEP) {
      extendByKeptRun(targets + at * 4, targets + pixelCount * 4);
      continue;
    }
    const tolerance = (target >> 24) & MAX_TOLERANCE;
    const isExact = tolerance <= EXACT;
    const exactIndex = <i32>load<u8>(indices + at);
    const wanted = isExact ? load<i32>(exactIndex * 4, PALETTE) : target;
    const color = coordinatesOf(wanted);
    const cell = cellOf(wanted, paletteLength);
    if (length === 0) {
      const root = addressOf(rootCode);
      startNear(root, cell);
      if (isExact) copyLane(root, paletteLane(exactIndex));
    }
    // Bytes spent on trying to beat the palette's own error for this colour would be wasted.
    const offset = i16x8.neg(color);
    const paletteError = <i32>(
      leastLane(i32x4.min_u(squaredErrors(cell, offset), squaredErrors(cell + GROUP_BYTES, offset)))
    );
    const errorPerPoint = 64 * tolerance * tolerance + PALETTE_ERROR_WEIGHT * paletteError;
    extend(
      color,
      i32x4.splat(isExact ? 0 : -1),
      isExact ? 1 : <f32>POINT / <f32>errorPerPoint,
      target < 0 ? 0 : MAX_LOSS + 1,
      isExact ? 0 : length === 0 ? MAX_LOSS : MAX_PIXEL_LOSS,
    );
  } while (load<i32>(BEAM) !== noCandidate && start + length < pixelCount);
}

/**
 * Starts with a cleared table at the pixel that POSITION gives, and writes codes to CODES until the
 * table is full or the image ends. Returns how many it wrote, and moves POSITION on. `indices` is
 * the lossless image, which is used for the pixels that have no tolerance.
 */
export function findCodes(
  paletteLength: i32,
  depth: i32,
  indices: usize,
  targets: usize,
  pixelCount: i32,
): i32 {
  const clearCode = 1 << depth;
  noCandidate = clearCode;
  clearTable(paletteLength, clearCode);
  const root = addressOf(clearCode + 1);
  let at = load<i32>(POSITION);
  let count = 0;
  // Each code but the first adds a string, which is the previous one plus this one's first index.
  for (let previous = NO_CODE; at < pixelCount && clearCode + 1 + count < TABLE_SIZE; count++) {
    search(paletteLength, indices, targets, at, pixelCount);
    const found = addressOf(bestCode);
    v128.store64_lane(root, errorAfter(found), 0, offsetof<StringNode>('color'));
    if (count > 0) addString(clearCode + 1 + count, previous, nodeAt(found).firstIndex);
    store<u16>(count * 2, bestCode, CODES);
    previous = bestCode;
    at += bestLength;
  }
  store<i32>(POSITION, at);
  return count;
}
