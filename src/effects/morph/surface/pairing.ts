// Pairs the grains of two objects so that neighbours stay neighbours. Both sets are halved again
// and again along the same axis, and the grains that end up in matching cells are partners.
import { hash } from '../../../core/math/random.js';

/** Points as x, y and z, and the indices of those that lie in one cell. */
interface Cell {
  readonly points: Float32Array;
  readonly order: Uint32Array;
  /** For each point, the index of its partner in the other set. */
  readonly partners: Uint32Array;
}

/** Reorders a range so that no point before `middle` is further along an axis than any after it. */
function splitAt(
  { points, order }: Cell,
  axis: number,
  start: number,
  middle: number,
  end: number,
): void {
  let [low, high] = [start, end - 1];
  while (low < high) {
    const pivot = points[3 * order[middle] + axis];
    let left = low;
    let right = high;
    while (left <= right) {
      while (points[3 * order[left] + axis] < pivot) left++;
      while (points[3 * order[right] + axis] > pivot) right--;
      if (left > right) break;
      const swapped = order[left];
      order[left++] = order[right];
      order[right--] = swapped;
    }
    if (right < middle) low = left;
    if (middle < left) high = right;
  }
}

/** The extent of a range along an axis, estimated from a few of its points. */
function extentOf({ points, order }: Cell, axis: number, start: number, end: number): number {
  let min = Infinity;
  let max = -Infinity;
  for (let at = start; at < end; at += 1 + ((end - start) >> 4)) {
    const value = points[3 * order[at] + axis];
    min = Math.min(min, value);
    max = Math.max(max, value);
  }
  return max - min;
}

function pairRanges(
  a: Cell,
  aStart: number,
  aEnd: number,
  b: Cell,
  bStart: number,
  bEnd: number,
): void {
  if (aEnd - aStart < 2 || bEnd - bStart < 2) {
    for (let at = aStart; at < aEnd; at++) a.partners[a.order[at]] = b.order[bStart];
    for (let at = bStart; at < bEnd; at++) b.partners[b.order[at]] = a.order[aStart];
    return;
  }
  let widestAxis = 0;
  let widest = 0;
  for (let axis = 0; axis < 3; axis++) {
    const extent = extentOf(a, axis, aStart, aEnd) + extentOf(b, axis, bStart, bEnd);
    if (extent > widest) [widestAxis, widest] = [axis, extent];
  }
  const aMiddle = (aStart + aEnd) >> 1;
  const bMiddle = (bStart + bEnd) >> 1;
  splitAt(a, widestAxis, aStart, aMiddle, aEnd);
  splitAt(b, widestAxis, bStart, bMiddle, bEnd);
  pairRanges(a, aStart, aMiddle, b, bStart, bMiddle);
  pairRanges(a, aMiddle, aEnd, b, bMiddle, bEnd);
}

/**
 * Returns, for each point of each set, the index of its partner in the other. Neither set may be
 * empty. With a `seed`, partners are chosen at random instead.
 */
export function pairPoints(from: Float32Array, to: Float32Array, seed?: number): Uint32Array[] {
  const [a, b] = [from, to].map((points) => {
    const partners = new Uint32Array(points.length / 3);
    return { points, partners, order: partners.map((_, index) => index) };
  });
  if (seed === undefined) pairRanges(a, 0, a.order.length, b, 0, b.order.length);
  else {
    a.partners.set(a.order.map((index) => hash(seed, index) % b.order.length));
    b.partners.set(b.order.map((index) => hash(seed, index, 1) % a.order.length));
  }
  return [a.partners, b.partners];
}
