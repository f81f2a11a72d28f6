// Pairs the cells of two images by putting each set in an order of its own, in which equal shares
// of the two lists correspond. With `groups` cells in the smaller set, group g of either list runs
// from `groupStart(g)` to `groupStart(g + 1)`, so the smaller set is repeated evenly.
import { random } from '../../core/math/random.js';
import { type Cells, colorOf } from './cells.js';
import type { MorphSettings } from './options.js';
import { inRuns, STEP, type Steps } from './steps.js';

/** Splits by colour that leave 4,096 bins, within each of which position decides. */
const COLOR_SPLITS = 12;
/** Among more than this, the last two splits would only swap near neighbours, and are skipped. */
const MANY_GROUPS = 2 ** 18;

export function groupStart(group: number, groups: number, count: number): number {
  return groups === count ? group : Math.floor((group * count) / groups);
}

/** A constant, since V8 checks at each call that a declared function has not been reassigned. */
const swapHalves = (key: number): number => (key << 16) | (key >>> 16);

/** Counting-sorts keys from row order into column order, as `x << 16 | y`. */
function* sortByColumn(sorted: Int32Array, { cellKeys: keys, box }: Cells): Steps {
  const starts = new Int32Array(box.right + 1);
  yield* inRuns(keys.length, (start, end) => {
    for (let i = start; i < end; i++) starts[(keys[i] & 0xffff) + 1]++;
  });
  for (let x = 1; x < starts.length; x++) starts[x] += starts[x - 1];
  yield* inRuns(keys.length, (start, end) => {
    for (let i = start; i < end; i++) sorted[starts[keys[i] & 0xffff]++] = swapHalves(keys[i]);
  });
}

/** Copies `lists` from `start` to `end`, to `before` or `after` by the other axis of `median`. */
function partition(
  lists: Int32Array,
  start: number,
  end: number,
  median: number,
  before: number,
  after: number,
): void {
  for (let i = start; i < end; i++) {
    const key = lists[i];
    // All ones or none: a branch here would often be mispredicted.
    const isBefore = (swapHalves(key) - median) >> 31;
    lists[after ^ ((before ^ after) & isBefore)] = key;
    before = (before - isBefore) | 0;
    after = (after + 1 + isBefore) | 0;
  }
}

/**
 * Splits at the median on alternating axes. The cells are kept sorted along both axes, so a median
 * is a look-up in one list, and a split is one stable pass over the other into a third.
 */
function* orderByPosition(cells: Cells, groups: number): Steps<Int32Array> {
  const count = cells.cellKeys.length;
  const lists = new Int32Array(3 * count);
  lists.set(cells.cellKeys);
  yield* sortByColumn(lists.subarray(count), cells);
  const leafGroups = groups > MANY_GROUPS ? 8 : 2;
  // The halves of a large part wait their turn here. Parts are disjoint, so any order will do.
  const parts: Parameters<typeof split>[] = [[0, groups, 0, count, 0]];

  // The lists swap roles at each depth: `along` is sorted on the axis to split, and `into` is free.
  const split = (low: number, high: number, start: number, end: number, depth: number): void => {
    const along = ((depth + 1) % 3) * count;
    if (high - low <= leafGroups) {
      for (let i = start; i < end; i++)
        lists[i] = depth & 1 ? lists[along + i] : swapHalves(lists[along + i]);
      return;
    }
    const across = (depth % 3) * count;
    const into = ((depth + 2) % 3) * count;
    const middle = (low + high) >> 1;
    const cut = groupStart(middle, groups, count);
    partition(lists, across + start, across + end, lists[along + cut], into + start, into + cut);
    if (end - start > STEP) {
      parts.push([low, middle, start, cut, depth + 1], [middle, high, cut, end, depth + 1]);
      return;
    }
    split(low, middle, start, cut, depth + 1);
    split(middle, high, cut, end, depth + 1);
  };
  for (const part of parts) yield split(...part);
  return lists.subarray(0, count);
}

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
  const axes = new Int32Array(keys.length);
  yield* inRuns(keys.length, (start, end) => {
    for (let i = start; i < end; i++) axes[i] = colorAxes(colorOf(cells, keys[i]));
  });
  const parts = [[0, groups, 0]];
  const split = ([low, high, depth]: number[]): void => {
    if (high - low < 2 || depth === COLOR_SPLITS) return;
    const middle = (low + high) >> 1;
    const [start, cut, end] = [low, middle, high].map((at) => groupStart(at, groups, keys.length));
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

function* shuffled(keys: Int32Array, seed: number): Steps<Int32Array> {
  const result = new Int32Array(keys.length);
  yield* inRuns(keys.length, (start, end) => {
    for (let i = start; i < end; i++) {
      const other = Math.floor(random(seed, i) * (i + 1));
      result[i] = result[other];
      result[other] = keys[i];
    }
  });
  return result;
}

/** The keys of two sets, neither of them empty, in corresponding order. */
export function* pairCells(
  from: Cells,
  to: Cells,
  pairing: MorphSettings['pairing'],
  seed: number,
): Steps<Int32Array[]> {
  const groups = Math.min(from.cellKeys.length, to.cellKeys.length);
  if (pairing === 'random') {
    return from.cellKeys.length > groups
      ? [yield* shuffled(from.cellKeys, seed), to.cellKeys]
      : [from.cellKeys, yield* shuffled(to.cellKeys, seed)];
  }
  const fromKeys = yield* orderByPosition(from, groups);
  // Photographs of one size have the same cells, and so the same order.
  let areEqual = from.cellKeys.length === to.cellKeys.length;
  yield* inRuns(groups, (start, end) => {
    for (let i = start; areEqual && i < end; i++) areEqual = from.cellKeys[i] === to.cellKeys[i];
  });
  const toKeys = areEqual ? fromKeys.slice() : yield* orderByPosition(to, groups);
  if (pairing === 'color') {
    yield* orderByColor(from, fromKeys, groups);
    yield* orderByColor(to, toKeys, groups);
  }
  return [fromKeys, toKeys];
}
