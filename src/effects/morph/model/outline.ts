// The outline of the part of an image that is at rest. A page cuts the real element to it, and
// draws only the cloud.
import { clamp } from '../../../core/math/scalar.js';
import type { Front } from './cloud/front.js';
import { legAt } from './leg.js';
import type { Morph } from './morph.js';

/**
 * Traces the contours of a grid of values at 0, by marching squares. The outermost values must be
 * negative, so that every contour is closed. Returns each contour's points, in grid coordinates.
 */
function traceContours(
  columns: number,
  rows: number,
  valueAt: (column: number, row: number) => number,
): number[][][] {
  // A crossing is named by the middle of the grid edge that it lies on.
  const segments = new Map<number, { point: number[]; next: number }>();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const xs = [column, column + 1, column + 1, column, column];
      const ys = [row, row, row + 1, row + 1, row];
      const values = xs.map((x, i) => valueAt(x, ys[i]));
      const edges = [0, 1, 2, 3].filter((i) => values[i] > 0 !== values[i + 1] > 0);
      const nameOf = (i: number): number => (ys[i] + ys[i + 1]) * 4096 + xs[i] + xs[i + 1];
      edges.forEach((i, n) => {
        if (values[i] <= 0) return;
        const share = values[i] / (values[i] - values[i + 1]);
        const point = [xs[i] + (xs[i + 1] - xs[i]) * share, ys[i] + (ys[i + 1] - ys[i]) * share];
        segments.set(nameOf(i), { point, next: nameOf(edges[(n + 1) % edges.length]) });
      });
    }
  }
  const contours: number[][][] = [];
  for (let name of segments.keys()) {
    const contour: number[][] = [];
    for (let segment = segments.get(name); segment; segment = segments.get(name)) {
      segments.delete(name);
      contour.push(segment.point);
      name = segment.next;
    }
    contours.push(contour);
  }
  return contours;
}

/** The polygon around the part of a front where `restOf(delay)` is positive. */
function outlineOf(front: Front, restOf: (delay: number) => number, margin: number): number[] {
  const { box, columns, rows, delays } = front;
  // The grid gets two more rings. The inner one repeats the edge, and the outer one closes it.
  const valueAt = (column: number, row: number): number =>
    column % (columns + 4) && row % (rows + 4)
      ? restOf(delays[clamp(row - 2, 0, rows) * (columns + 1) + clamp(column - 2, 0, columns)])
      : -1;
  const toPixels = (at: number, squares: number, start: number, end: number): number => {
    const inside = clamp(at - 2, 0, squares);
    return start + ((end - start) * inside) / squares + margin * clamp(at - 2 - inside, -1, 1);
  };
  const contours = traceContours(columns + 4, rows + 4, valueAt);
  // Each contour returns to the very first point, so the lines that join them enclose nothing.
  return contours
    .flatMap((contour) => [...contour, contour[0], contours[0][0]])
    .flatMap(([x, y]) => [
      toPixels(x, columns, box.left, box.right),
      toPixels(y, rows, box.top, box.bottom),
    ]);
}

/**
 * The even-odd polygon around the part of the current leg's first image that is still at rest, or
 * of its second image that is already at rest. It lists x and y of each point, in pixels from that
 * image's top left, and reaches `margin` beyond the image's visible bounds. It is empty if nothing
 * is at rest, and null if the morph has no cloud. It ignores the pointer.
 */
export function restingOutline(
  morph: Morph,
  progress: number,
  end: 'from' | 'to',
  margin = 0,
): number[] | null {
  const index = legAt(morph.legs, progress);
  const { cloud, cloudPlan, flight, dissolves, assembles } = morph.legs[index];
  if (!cloud || !cloudPlan) return null;
  if (end === 'from' ? assembles : dissolves) return [];
  // The cut is in the middle of the handover, where the grains already hide it.
  const now = clamp(progress, 0, 1) * morph.legs.length - index;
  const half = 0.6 * cloudPlan.handover;
  return end === 'from'
    ? outlineOf(cloud.fronts[0], (delay) => flight.spread * delay + half - now, margin)
    : outlineOf(cloud.fronts[1], (delay) => now + half - 1 + flight.spread * (1 - delay), margin);
}
