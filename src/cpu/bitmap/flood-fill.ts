import { kernels } from '../wasm/kernels.js';
import { containsPixel, type Surface, toStoredPixel, wordsOf } from './surface.js';

/** From this many pixels on, a run is faster to search with a kernel than with a loop. */
const LONG_RUN = 32;

/**
 * Returns the first index from `start` on at which `pixel === old` is the same as `isOld`, or `end`
 * if there is none before it.
 */
function search(surface: Surface, old: number, isOld: boolean, start: number, end: number): number {
  if (start === end) return end;
  return start + kernels().findPixel(surface.address + start * 4, end - start, -1, old, isOld);
}

/** Adds to `pending` the first index of each run of `old` pixels from `start` to `end` in a row. */
function addRuns(
  pending: number[],
  words: Uint32Array,
  old: number,
  start: number,
  end: number,
): void {
  for (let at = start; at < end; at++) {
    if (words[at] === old && (at === start || words[at - 1] !== old)) pending.push(at);
  }
}

/** Works like `addRuns`, and is faster beside a long run. */
function addLongRuns(
  pending: number[],
  surface: Surface,
  old: number,
  start: number,
  end: number,
): void {
  for (let at = search(surface, old, true, start, end); at < end; ) {
    pending.push(at);
    at = search(surface, old, true, search(surface, old, false, at, end), end);
  }
}

/**
 * A scanline flood fill, which fills one horizontal run at a time. The runs still to fill are kept
 * in a list instead of by recursion, so no shape can overflow the call stack.
 */
export function floodFill(surface: Surface, x: number, y: number, argb: number): void {
  if (!containsPixel(surface, x, y)) return;
  const { width } = surface;
  const words = wordsOf(surface);
  const old = words[y * width + x];
  const fill = toStoredPixel(surface, argb);
  if (fill === old) return;
  const pending = [y * width + x];
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    if (words[at] !== old) continue;
    const row = at - (at % width);
    let start = at;
    let end = at;
    while (start > row && words[start - 1] === old) words[--start] = fill;
    const shortEnd = Math.min(at + LONG_RUN, row + width);
    while (end < shortEnd && words[end] === old) words[end++] = fill;
    const hasRowBelow = row + width < words.length;
    if (end < at + LONG_RUN) {
      if (row > 0) addRuns(pending, words, old, start - width, end - width);
      if (hasRowBelow) addRuns(pending, words, old, start + width, end + width);
    } else {
      end = search(surface, old, false, end, row + width);
      words.fill(fill, at, end);
      if (row > 0) addLongRuns(pending, surface, old, start - width, end - width);
      if (hasRowBelow) addLongRuns(pending, surface, old, start + width, end + width);
    }
  }
}
