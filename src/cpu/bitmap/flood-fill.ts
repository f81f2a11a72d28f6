import { contains, type Surface, storedFor, wordsOf } from './surface.js';

/** Adds the start of each run of `old` pixels between two indices of one row. */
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

/** Fills a row's run at a time. The runs still to do are in a list, so no shape overflows the stack. */
export function floodFill(surface: Surface, x: number, y: number, argb: number): void {
  if (!contains(surface, x, y)) return;
  const { width } = surface;
  const words = wordsOf(surface);
  const old = words[y * width + x];
  const fill = storedFor(surface, argb);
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
