// Computes how much of each pixel an outline covers, one row at a time, with an active edge list.
// Without anti-aliasing, a row has one scanline, through the pixel centres. With anti-aliasing it
// has 16, and each crossing is measured to 1/256 of a pixel, so full coverage is 16 × 256 = 4096.
//
// The winding rule is applied on each scanline before coverage is summed. So overlapping parts are
// not counted twice, as they would be in a rasteriser that sums signed areas.
//
// The output is a row of cells. Each cell holds the change in coverage from the previous pixel.
import type { Box } from '../../core/math/box.js';
import type { Outline } from './outline.js';

const ANTIALIAS_SCANLINES = 16;
const NO_EDGE = -1;

/** The comparison is written so that NaN becomes 0, which is inside the area. */
function clampToArea(x: number, width: number): number {
  return x > 0 ? Math.min(x, width) : 0;
}

function toSubpixels(x: number): number {
  return (x * 256 + 0.5) | 0;
}

export class ScanlineRasterizer {
  /** The columns that the latest row touched, from the area's left. `last` is exclusive. */
  first = 0;
  last = 0;

  #edges: Float64Array = new Float64Array(0);
  #left = 0;
  #top = 0;
  #width = 0;
  #scanlines = 1;
  /**
   * A point is inside if `winding & mask` is not 0. The mask is 1 for even-odd, -1 for non-zero.
   */
  #windingMask = 0;
  /** For each scanline, the head of a linked list of the edges that start on that scanline. */
  #firstEdgeByScanline = new Int32Array(0);
  #nextEdge = new Int32Array(0);
  #endScanlines = new Int32Array(0);
  #slopes = new Float64Array(0);
  /** The edges that cross the current scanline, from left to right. */
  #active = new Int32Array(0);
  /** The x at which each active edge crosses the scanline, in 1/256 of a pixel. */
  #crossings = new Int32Array(0);
  #activeCount = 0;

  /** Prepares to scan the rows of an area of whole pixels, from the top. */
  begin(outline: Outline, area: Box, antialias: boolean): void {
    const edges = outline.edges.values;
    const scanlines = antialias ? ANTIALIAS_SCANLINES : 1;
    const total = (area.bottom - area.top) * scanlines;
    this.#reserve(outline.edges.length / 4, total);
    this.#edges = edges;
    this.#left = area.left;
    this.#top = area.top;
    this.#width = area.right - area.left;
    this.#scanlines = scanlines;
    this.#windingMask = outline.isEvenOdd ? 1 : -1;
    this.#activeCount = 0;
    this.#firstEdgeByScanline.fill(NO_EDGE, 0, total);
    for (let edge = 0, at = 0; at < outline.edges.length; edge++, at += 4) {
      const y0 = edges[at + 1];
      const y1 = edges[at + 3];
      const start = Math.max(0, Math.ceil((Math.min(y0, y1) - area.top) * scanlines - 0.5));
      const end = Math.min(total, Math.ceil((Math.max(y0, y1) - area.top) * scanlines - 0.5));
      if (start >= end) continue;
      this.#slopes[edge] = (edges[at + 2] - edges[at]) / (y1 - y0);
      this.#endScanlines[edge] = end;
      this.#nextEdge[edge] = this.#firstEdgeByScanline[start];
      this.#firstEdgeByScanline[start] = edge;
    }
  }

  /**
   * Adds a row's changes in coverage, out of 4096, to the cells that start at `cells[base]`. There
   * must be two more cells than the area has columns. Returns whether the row has any coverage.
   */
  scanRow(row: number, cells: Int32Array, base: number): boolean {
    this.first = this.#width;
    this.last = 0;
    const start = row * this.#scanlines;
    const end = start + this.#scanlines;
    for (let line = start; line < end; line++) {
      this.#updateActiveEdges(line);
      const isWholeRow = line === start && this.#staysTheSame(start, end);
      this.#addSpans(cells, base, isWholeRow ? ANTIALIAS_SCANLINES : 1);
      if (isWholeRow) break;
      if (this.#activeCount === 2) line = this.#scanBetweenTwoEdges(cells, base, line, end);
    }
    return this.first < this.last;
  }

  /**
   * The fast path for a convex shape, which has only two active edges and so needs no sorting and no
   * winding rule. It scans the lines after `done` and before `end`, until an edge starts or ends.
   * Returns the last line that has been scanned.
   */
  #scanBetweenTwoEdges(cells: Int32Array, base: number, done: number, end: number): number {
    const edges = this.#edges;
    const firstEdgeByScanline = this.#firstEdgeByScanline;
    const a = this.#active[0];
    const b = this.#active[1];
    const stop = Math.min(end, this.#endScanlines[a], this.#endScanlines[b]);
    const aX = edges[a * 4];
    const aY = edges[a * 4 + 1];
    const aSlope = this.#slopes[a];
    const bX = edges[b * 4];
    const bY = edges[b * 4 + 1];
    const bSlope = this.#slopes[b];
    const left = this.#left;
    const top = this.#top;
    const width = this.#width;
    let line = done + 1;
    for (; line < stop && firstEdgeByScanline[line] === NO_EDGE; line++) {
      const y = top + (line + 0.5) / ANTIALIAS_SCANLINES;
      const aCrossing = toSubpixels(clampToArea(aX + (y - aY) * aSlope - left, width));
      const bCrossing = toSubpixels(clampToArea(bX + (y - bY) * bSlope - left, width));
      this.#addSpan(cells, base, Math.min(aCrossing, bCrossing), Math.max(aCrossing, bCrossing), 1);
    }
    return line - 1;
  }

  /**
   * Returns whether the scanlines after `start` and before `end` have the same crossings as
   * `start`, as they do along the sides of a rectangle. One scanline then stands for the whole row.
   */
  #staysTheSame(start: number, end: number): boolean {
    if (end === start + 1) return true;
    for (let index = 0; index < this.#activeCount; index++) {
      const edge = this.#active[index];
      if (this.#slopes[edge] !== 0 || this.#endScanlines[edge] < end) return false;
    }
    for (let line = start + 1; line < end; line++)
      if (this.#firstEdgeByScanline[line] !== NO_EDGE) return false;
    return true;
  }

  #reserve(edges: number, scanlines: number): void {
    if (scanlines > this.#firstEdgeByScanline.length)
      this.#firstEdgeByScanline = new Int32Array(scanlines * 2);
    if (edges <= this.#endScanlines.length) return;
    this.#nextEdge = new Int32Array(edges * 2);
    this.#endScanlines = new Int32Array(edges * 2);
    this.#slopes = new Float64Array(edges * 2);
    this.#active = new Int32Array(edges * 2);
    this.#crossings = new Int32Array(edges * 2);
  }

  /**
   * Updates the active edges and their crossings for a scanline. Edges seldom change order between
   * scanlines, so an insertion sort is fast here.
   */
  #updateActiveEdges(line: number): void {
    const edges = this.#edges;
    const active = this.#active;
    const crossings = this.#crossings;
    const y = this.#top + (line + 0.5) / this.#scanlines;
    let count = this.#activeCount;
    for (
      let edge = this.#firstEdgeByScanline[line];
      edge !== NO_EDGE;
      edge = this.#nextEdge[edge]
    ) {
      active[count++] = edge;
    }
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const edge = active[index];
      if (this.#endScanlines[edge] <= line) continue;
      const x = edges[edge * 4] + (y - edges[edge * 4 + 1]) * this.#slopes[edge] - this.#left;
      const clampedX = clampToArea(x, this.#width);
      const crossing =
        this.#scanlines === 1 ? Math.ceil(clampedX - 0.5) << 8 : toSubpixels(clampedX);
      let slot = kept++;
      for (; slot > 0 && crossings[slot - 1] > crossing; slot--) {
        crossings[slot] = crossings[slot - 1];
        active[slot] = active[slot - 1];
      }
      crossings[slot] = crossing;
      active[slot] = edge;
    }
    this.#activeCount = kept;
  }

  /** `weight` is the number of anti-aliasing scanlines that the current one stands for. */
  #addSpans(cells: Int32Array, base: number, weight: number): void {
    const edges = this.#edges;
    let winding = 0;
    let from = 0;
    for (let index = 0; index < this.#activeCount; index++) {
      const at = this.#active[index] * 4;
      const to = this.#crossings[index];
      if ((winding & this.#windingMask) === 0) from = to;
      winding += edges[at + 3] > edges[at + 1] ? 1 : -1;
      if ((winding & this.#windingMask) === 0) this.#addSpan(cells, base, from, to, weight);
    }
  }

  /** Covers one scanline between two crossings. */
  #addSpan(cells: Int32Array, base: number, from: number, to: number, weight: number): void {
    if (from === to) return;
    cells[base + (from >> 8)] += (256 - (from & 255)) * weight;
    cells[base + (from >> 8) + 1] += (from & 255) * weight;
    cells[base + (to >> 8)] -= (256 - (to & 255)) * weight;
    cells[base + (to >> 8) + 1] -= (to & 255) * weight;
    this.first = Math.min(this.first, from >> 8);
    this.last = Math.max(this.last, (to + 255) >> 8);
  }
}
