import { containsPixel, type Surface, toStoredPixel, wordsOf } from './surface.js';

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
    while (end < row + width && words[end] === old) words[end++] = fill;
    if (row > 0) addRuns(pending, words, old, start - width, end - width);
    if (row + width < words.length) addRuns(pending, words, old, start + width, end + width);
  }
}
