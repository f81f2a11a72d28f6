// The horizontal half of the channel shift in shift.ts. It works on cells. A cell is one vector of
// 16-bit words, in which four columns of one channel are interleaved with four of another. Red
// pairs with blue, and green with the next four greens, so eight pixels take three vectors and no
// lane is spent on alpha.
import { evenBytes, lerpDelta, oddBytes, wordsOf128, wordsOf255 } from '../lanes';
import { leftPixels, loadPairs, rightPixels } from './rows';

/** The size of a cell's eight positions. A cell's weights and span also fit in this many bytes. */
export const CELL_BYTES = 32;
/** A span of cells is stored as its length, and then two byte offsets into a source row. */
const SPAN_BYTES = 12;
/** Replaces a span's offsets if its samples are not contiguous, and so have to be gathered. */
const SCATTERED = -1;

/** Combines the low word of each lane of `low` with the high word of each lane of `high`. */
function interleave(low: v128, high: v128): v128 {
  return v128.shuffle<u16>(low, high, 0, 9, 2, 11, 4, 13, 6, 15);
}

function isContiguous(positions: v128): bool {
  const starts = i32x4.sub(i32x4.shr_u(positions, 8), i32x4(0, 1, 2, 3));
  return i32x4.all_true(i32x4.eq(starts, v128.shuffle<u32>(starts, starts, 0, 0, 0, 0)));
}

/**
 * Writes `count` vectors of weights to `plan`, followed by a list of spans. Within a span, each
 * cell's samples lie `step` bytes after those of the cell before, so whole vectors can be loaded.
 * At scales near 1 the spans are few and long.
 */
export function planCells(plan: usize, positions: usize, count: i32, step: i32): void {
  let span = plan + (count << 4) - SPAN_BYTES;
  let length = 0;
  let nextLow = 0;
  let nextHigh = 0;
  do {
    const lows = v128.load(positions);
    const highs = v128.load(positions, 16);
    v128.store(plan, evenBytes(interleave(lows, i32x4.shl(highs, 16))));
    const areContiguous = isContiguous(lows) && isContiguous(highs);
    const low = areContiguous ? (load<i32>(positions) >> 8) << 2 : SCATTERED;
    const high = areContiguous ? (load<i32>(positions, 16) >> 8) << 2 : SCATTERED;
    if (length === 0 || low !== nextLow || high !== nextHigh) {
      span += SPAN_BYTES;
      length = 0;
      store<i32>(span, low, 4);
      store<i32>(span, high, 8);
    }
    store<i32>(span, ++length);
    nextLow = areContiguous ? low + step : SCATTERED;
    nextHigh = areContiguous ? high + step : SCATTERED;
    plan += 16;
    positions += CELL_BYTES;
  } while (--count > 0);
}

function lerpWords(left: v128, right: v128, weights: v128, lowBytes: v128, half: v128): v128 {
  const from = v128.and(left, lowBytes);
  return i8x16.add(from, oddBytes(lerpDelta(from, v128.and(right, lowBytes), weights, half)));
}

/**
 * Writes one interpolated vector to `line` for each of `count` cells. It reads byte 0 of each pixel
 * of `lowRow` and byte 2 of each pixel of `highRow`, so the caller selects other channels by
 * offsetting those addresses.
 */
export function interpolateRow(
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
        const first = interleave(loadPairs(lowRow, cell), loadPairs(highRow, cell + 16));
        const last = interleave(loadPairs(lowRow, cell + 8), loadPairs(highRow, cell + 24));
        const weights = v128.load(plan + at);
        v128.store(
          line + at,
          lerpWords(leftPixels(first, last), rightPixels(first, last), weights, lowBytes, half),
        );
        at += 16;
      } while (at < end);
    } else {
      let low = lowRow + load<u32>(span, 4);
      let high = highRow + load<u32>(span, 8);
      do {
        const left = interleave(v128.load(low), v128.load(high));
        const right = interleave(v128.load(low, 4), v128.load(high, 4));
        v128.store(line + at, lerpWords(left, right, v128.load(plan + at), lowBytes, half));
        low += step;
        high += step;
        at += 16;
      } while (at < end);
    }
    span += SPAN_BYTES;
  } while (at < bytes);
}
