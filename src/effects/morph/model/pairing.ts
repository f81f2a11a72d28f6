// Pairs the cells of two images. Each image's cells are sorted separately, so that cells at the
// same fraction of the two lists become partners. Both lists are divided into `groups` groups, one
// for each cell of the smaller set. Group g runs from `groupStart(g)` to `groupStart(g + 1)`, so
// the smaller set is repeated evenly.
import { random } from '../../../core/math/random.js';
import type { MorphSettings } from '../options.js';
import { type Cells, colorOf, orderInRows } from './cells.js';
import { groupStart, orderByPosition } from './median-split.js';
import { inChunks, STEP_SIZE, type Steps } from './steps.js';

/**
 * The depth of the splits by colour. They leave 4,096 bins, and each bin stays in position order.
 */
const COLOR_SPLITS = 12;

/** Packs three colour axes into a byte each: luma, red minus blue, and green minus magenta. */
function colorAxes(color: number): number {
  const red = color & 255;
  const green = (color >> 8) & 255;
  const blue = (color >> 16) & 255;
  const brightness = (red * 77 + green * 150 + blue * 29) >> 8;
  return (
    brightness | (((red - blue + 255) >> 1) << 8) | (((2 * green - red - blue + 510) >> 2) << 16)
  );
}

/** Splits `keys` at the median on alternating axes of colour. Equal colours keep their order. */
function* orderByColor(cells: Cells, keys: Int32Array, groups: number): Steps {
  const axes = new Int32Array(cells.count);
  yield* inChunks(cells.count, (start, end) => {
    for (let i = start; i < end; i++) axes[i] = colorAxes(colorOf(cells, keys[i]));
  });
  const parts = [[0, groups, 0]];
  const split = ([low, high, depth]: number[]): void => {
    if (high - low < 2 || depth === COLOR_SPLITS) return;
    const middle = (low + high) >> 1;
    const [start, cut, end] = [low, middle, high].map((at) => groupStart(at, groups, cells.count));
    const shift = (depth % 3) * 8;
    const oldKeys = keys.slice(start, end);
    const oldAxes = axes.slice(start, end);
    const histogram = new Int32Array(256);
    for (let i = 0; i < end - start; i++) histogram[(oldAxes[i] >> shift) & 255]++;
    let median = 0;
    let tiesBefore = cut - start;
    while (tiesBefore >= histogram[median]) tiesBefore -= histogram[median++];
    for (let i = 0, before = start, after = cut; i < end - start; i++) {
      const value = (oldAxes[i] >> shift) & 255;
      const to = value < median || (value === median && tiesBefore-- > 0) ? before++ : after++;
      keys[to] = oldKeys[i];
      axes[to] = oldAxes[i];
    }
    const halves = [
      [low, middle, depth + 1],
      [middle, high, depth + 1],
    ];
    if (end - start > STEP_SIZE) parts.push(...halves);
    else halves.forEach(split);
  };
  for (const part of parts) yield split(part);
}

function shuffle(keys: Int32Array, count: number, seed: number): Steps {
  return inChunks(count, (start, end) => {
    for (let i = start; i < end; i++) {
      const key = keys[i];
      const other = Math.floor(random(seed, i) * (i + 1));
      keys[i] = keys[other];
      keys[other] = key;
    }
  });
}

/**
 * Lists the keys of both images' cells in corresponding order. Neither image may be empty. Returns
 * true if the two lists are known to be equal.
 */
export function* pairCells(
  fromKeys: Int32Array,
  toKeys: Int32Array,
  from: Cells,
  to: Cells,
  pairing: MorphSettings['pairing'],
  seed: number,
): Steps<boolean> {
  const groups = Math.min(from.count, to.count);
  if (pairing === 'random') {
    yield* orderInRows(fromKeys, from);
    yield* orderInRows(toKeys, to);
    yield* from.count > groups
      ? shuffle(fromKeys, from.count, seed)
      : shuffle(toKeys, to.count, seed);
    return false;
  }
  yield* orderByPosition(fromKeys, from, groups);
  // Photographs of one size have the same cells, and so the same order.
  let areEqual = from.runs.length === to.runs.length;
  yield* inChunks(from.runs.length, (start, end) => {
    for (let i = start; areEqual && i < end; i++) areEqual = from.runs[i] === to.runs[i];
  });
  if (areEqual)
    yield* inChunks(groups, (start, end) => toKeys.set(fromKeys.subarray(start, end), start));
  else yield* orderByPosition(toKeys, to, groups);
  if (pairing === 'color') {
    yield* orderByColor(from, fromKeys, groups);
    yield* orderByColor(to, toKeys, groups);
  }
  return areEqual && pairing === 'position';
}
