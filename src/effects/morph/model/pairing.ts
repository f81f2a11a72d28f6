// Pairs the cells of two images by putting each set in an order of its own, in which equal shares
// of the two lists correspond. With `groups` cells in the smaller set, group g of either list runs
// from `groupStart(g)` to `groupStart(g + 1)`, so the smaller set is repeated evenly.
import { random } from '../../../core/math/random.js';
import type { MorphSettings } from '../options.js';
import { type Cells, colorOf, orderInRows } from './cells.js';
import { groupStart, orderByPosition } from './median-split.js';
import { inRuns, STEP, type Steps } from './steps.js';

/** Splits by colour that leave 4,096 bins, within each of which position decides. */
const COLOR_SPLITS = 12;

/** Brightness, warmth and greenness, a byte each. */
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
  yield* inRuns(cells.count, (start, end) => {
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
    const tally = new Int32Array(256);
    for (let i = 0; i < end - start; i++) tally[(oldAxes[i] >> shift) & 255]++;
    let median = 0;
    let tiesBefore = cut - start;
    while (tiesBefore >= tally[median]) tiesBefore -= tally[median++];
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
    if (end - start > STEP) parts.push(...halves);
    else halves.forEach(split);
  };
  for (const part of parts) yield split(part);
}

function shuffle(keys: Int32Array, count: number, seed: number): Steps {
  return inRuns(count, (start, end) => {
    for (let i = start; i < end; i++) {
      const key = keys[i];
      const other = Math.floor(random(seed, i) * (i + 1));
      keys[i] = keys[other];
      keys[other] = key;
    }
  });
}

/** Lists the keys of two sets, neither of them empty, in corresponding order. */
export function* pairCells(
  fromKeys: Int32Array,
  toKeys: Int32Array,
  from: Cells,
  to: Cells,
  pairing: MorphSettings['pairing'],
  seed: number,
): Steps {
  const groups = Math.min(from.count, to.count);
  if (pairing === 'random') {
    yield* orderInRows(fromKeys, from);
    yield* orderInRows(toKeys, to);
    yield* from.count > groups
      ? shuffle(fromKeys, from.count, seed)
      : shuffle(toKeys, to.count, seed);
    return;
  }
  yield* orderByPosition(fromKeys, from, groups);
  // Photographs of one size have the same cells, and so the same order.
  let areEqual = from.runs.length === to.runs.length;
  yield* inRuns(from.runs.length, (start, end) => {
    for (let i = start; areEqual && i < end; i++) areEqual = from.runs[i] === to.runs[i];
  });
  if (areEqual)
    yield* inRuns(groups, (start, end) => toKeys.set(fromKeys.subarray(start, end), start));
  else yield* orderByPosition(toKeys, to, groups);
  if (pairing === 'color') {
    yield* orderByColor(from, fromKeys, groups);
    yield* orderByColor(to, toKeys, groups);
  }
}
