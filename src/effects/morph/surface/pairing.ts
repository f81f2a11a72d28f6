// Maps one object's surface onto another's so that neighbours stay neighbours. A few points of each
// are halved again and again along the same axis, and those that end up in matching cells are
// partners. Their offsets are then blurred into a lattice, from which a shader reads any grain's.
// The map need not be exact, because each object's own grains fly the last part of the way to it.
import { clamp } from '../../../core/math/scalar.js';

export const OFFSET_LATTICE_SIDE = 20;
const BLUR_PASSES = 2;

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

/** Blurs a cubic lattice of four-component cells along each axis, and returns the result. */
function blur(cells: Float32Array): Float32Array {
  const side = OFFSET_LATTICE_SIDE;
  let source = cells;
  for (const stride of [4, 4 * side, 4 * side * side]) {
    const target = new Float32Array(source.length);
    for (let at = 0; at < source.length; at++) {
      const along = Math.floor(at / stride) % side;
      const before = along > 0 ? source[at - stride] : 0;
      const after = along < side - 1 ? source[at + stride] : 0;
      target[at] = before + 2 * source[at] + after;
    }
    source = target;
  }
  return source;
}

function offsetLattice({ points, partners }: Cell, others: Float32Array): Float32Array {
  const side = OFFSET_LATTICE_SIDE;
  let cells: Float32Array = new Float32Array(4 * side ** 3);
  partners.forEach((partner, index) => {
    const [x, y, z] = points
      .subarray(3 * index, 3 * index + 3)
      .map((value) => clamp(Math.floor((value + 0.5) * side), 0, side - 1));
    const cell = 4 * ((z * side + y) * side + x);
    for (let axis = 0; axis < 3; axis++)
      cells[cell + axis] += others[3 * partner + axis] - points[3 * index + axis];
    cells[cell + 3]++;
  });
  for (let pass = 0; pass < BLUR_PASSES; pass++) cells = blur(cells);
  // The fourth component has counted the points, so dividing by it gives their mean offset.
  return cells.map((sum, at) => sum / (cells[at | 3] || 1));
}

/**
 * Takes x, y and z of some points of each object, in its own flow space. Neither set may be empty.
 * Returns, for each object, the RGBA texels of a 3D texture that covers its flow space, and holds
 * the offset from a point to its partner.
 */
export function pairSurfaces(from: Float32Array, to: Float32Array): Float32Array[] {
  const [a, b] = [from, to].map((points) => {
    const partners = new Uint32Array(points.length / 3);
    return { points, partners, order: partners.map((_, index) => index) };
  });
  pairRanges(a, 0, a.order.length, b, 0, b.order.length);
  return [offsetLattice(a, to), offsetLattice(b, from)];
}
