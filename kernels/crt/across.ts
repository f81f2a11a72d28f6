// The horizontal half of the channel shift. Its unit is a cell: one vector of words, in which four
// columns of one channel alternate with four of another. Red pairs with blue, and green with the
// next four greens, so eight pixels take three vectors and none is spent on alpha.
import { evenBytes, lerpStep, oddBytes, wordsOf128, wordsOf255 } from '../lanes';
import { leftsOf, loadPairs, rightsOf } from './rows';

/** A cell's eight positions. Its plan takes no more. */
export const CELL_BYTES = 32;
/** A span is its length in cells, then two byte offsets in a row. */
const SPAN_BYTES = 12;
/** In place of a span's first offset: its samples are not side by side. */
const SCATTERED = -1;

/** The low word of each lane of one vector, and the high word of the other's. */
function alternate(low: v128, high: v128): v128 {
  return v128.shuffle<u16>(low, high, 0, 9, 2, 11, 4, 13, 6, 15);
}

function isRun(positions: v128): bool {
  const starts = i32x4.sub(i32x4.shr_u(positions, 8), i32x4(0, 1, 2, 3));
  return i32x4.all_true(i32x4.eq(starts, v128.shuffle<u32>(starts, starts, 0, 0, 0, 0)));
}

/**
 * Writes `count` vectors of weights to `plan`, and after them the spans in which each cell's
 * samples lie `step` bytes after the last one's. Near scale 1 there are few, and they are long.
 */
export function planCells(plan: usize, positions: usize, count: i32, step: i32): void {
  let span = plan + (count << 4) - SPAN_BYTES;
  let length = 0;
  let nextLow = 0;
  let nextHigh = 0;
  do {
    const lows = v128.load(positions);
    const highs = v128.load(positions, 16);
    v128.store(plan, evenBytes(alternate(lows, i32x4.shl(highs, 16))));
    const areRuns = isRun(lows) && isRun(highs);
    const low = areRuns ? (load<i32>(positions) >> 8) << 2 : SCATTERED;
    const high = areRuns ? (load<i32>(positions, 16) >> 8) << 2 : SCATTERED;
    if (length === 0 || low !== nextLow || high !== nextHigh) {
      span += SPAN_BYTES;
      length = 0;
      store<i32>(span, low, 4);
      store<i32>(span, high, 8);
    }
    store<i32>(span, ++length);
    nextLow = areRuns ? low + step : SCATTERED;
    nextHigh = areRuns ? high + step : SCATTERED;
    plan += 16;
    positions += CELL_BYTES;
  } while (--count > 0);
}

function blend(left: v128, right: v128, weights: v128, lowBytes: v128, half: v128): v128 {
  const from = v128.and(left, lowBytes);
  return i8x16.add(from, oddBytes(lerpStep(from, v128.and(right, lowBytes), weights, half)));
}

/**
 * Writes a vector for each of `count` cells. Their channels are byte 0 of each pixel from `lowRow`
 * and byte 2 of each from `highRow`, so an address that is off by a byte picks another channel.
 */
export function blendAcross(
  line: usize,
  count: i32,
  step: i32,
  plan: usize,
  positions: usize,
  lowRow: usize,
  highRow: usize,
): void {
  const lowBytes = wordsOf255();
  const half = wordsOf128();
  const bytes = (count as usize) << 4;
  let span = plan + bytes;
  let at: usize = 0;
  do {
    const end = at + (load<u32>(span) << 4);
    if (load<i32>(span, 4) === SCATTERED) {
      do {
        const cell = positions + 2 * at;
        const first = alternate(loadPairs(lowRow, cell), loadPairs(highRow, cell + 16));
        const last = alternate(loadPairs(lowRow, cell + 8), loadPairs(highRow, cell + 24));
        const weights = v128.load(plan + at);
        v128.store(
          line + at,
          blend(leftsOf(first, last), rightsOf(first, last), weights, lowBytes, half),
        );
        at += 16;
      } while (at < end);
    } else {
      let low = lowRow + load<u32>(span, 4);
      let high = highRow + load<u32>(span, 8);
      do {
        const left = alternate(v128.load(low), v128.load(high));
        const right = alternate(v128.load(low, 4), v128.load(high, 4));
        v128.store(line + at, blend(left, right, v128.load(plan + at), lowBytes, half));
        low += step;
        high += step;
        at += 16;
      } while (at < end);
    }
    span += SPAN_BYTES;
  } while (at < bytes);
}
