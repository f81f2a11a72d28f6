// Finds how much of each pixel an outline covers, a row at a time. The winding rule is applied on
// each scanline before anything is added up, so edges that overlap are not counted twice, as they
// would be by summing signed areas. An aliased row has one scanline, through the pixel centres. An
// anti-aliased row has 16, each measured to 1/256 of a pixel.
import type { Box } from '../../core/math/box.js';
import type { Outline } from './outline.js';

const SMOOTH_SCANLINES = 16;
const NONE = -1;

export class Scanner {
  /** The cells that the last row touched, counted from the area's left. */
  first = 0;
  last = 0;

  #edges: Float64Array = new Float64Array(0);
  #left = 0;
  #top = 0;
  #width = 0;
  #scanlines = 1;
  #windingMask = 0;
  /** For each scanline, the first of a list of the edges that start on it. */
  #starting = new Int32Array(0);
  #nextStarting = new Int32Array(0);
  #ends = new Int32Array(0);
  #slopes = new Float64Array(0);
  /** The edges that cross the scanline, from left to right, and where in 1/256 of a pixel. */
  #active = new Int32Array(0);
  #crossings = new Int32Array(0);
  #activeCount = 0;

  /** Prepares to scan the rows of an area of whole pixels, from the top. */
  begin(outline: Outline, area: Box, antialias: boolean): void {
    const edges = outline.edges.values;
    const scanlines = antialias ? SMOOTH_SCANLINES : 1;
    const total = (area.bottom - area.top) * scanlines;
    this.#reserve(outline.edges.length / 4, total);
    this.#edges = edges;
    this.#left = area.left;
    this.#top = area.top;
    this.#width = area.right - area.left;
    this.#scanlines = scanlines;
    this.#windingMask = outline.isEvenOdd ? 1 : -1;
    this.#activeCount = 0;
    this.#starting.fill(NONE, 0, total);
    for (let edge = 0, at = 0; at < outline.edges.length; edge++, at += 4) {
      const y0 = edges[at + 1];
      const y1 = edges[at + 3];
      const start = Math.max(0, Math.ceil((Math.min(y0, y1) - area.top) * scanlines - 0.5));
      const end = Math.min(total, Math.ceil((Math.max(y0, y1) - area.top) * scanlines - 0.5));
      if (start >= end) continue;
      this.#slopes[edge] = (edges[at + 2] - edges[at]) / (y1 - y0);
      this.#ends[edge] = end;
      this.#nextStarting[edge] = this.#starting[start];
      this.#starting[start] = edge;
    }
  }

  /**
   * Adds the next row's changes in coverage, out of 4096, to the cells from `cells[base]` on, of
   * which there are two more than the area has columns. Says whether it touched any.
   */
  scanRow(row: number, cells: Int32Array, base: number): boolean {
    this.first = this.#width;
    this.last = 0;
    const end = (row + 1) * this.#scanlines;
    for (let line = row * this.#scanlines; line < end; line++) {
      this.#moveTo(line);
      this.#addSpans(cells, base);
    }
    return this.first < this.last;
  }

  #reserve(edges: number, scanlines: number): void {
    if (scanlines > this.#starting.length) this.#starting = new Int32Array(scanlines * 2);
    if (edges <= this.#ends.length) return;
    this.#nextStarting = new Int32Array(edges * 2);
    this.#ends = new Int32Array(edges * 2);
    this.#slopes = new Float64Array(edges * 2);
    this.#active = new Int32Array(edges * 2);
    this.#crossings = new Int32Array(edges * 2);
  }

  /** Edges seldom change places between scanlines, so an insertion sort has little to do. */
  #moveTo(line: number): void {
    const edges = this.#edges;
    const active = this.#active;
    const crossings = this.#crossings;
    const y = this.#top + (line + 0.5) / this.#scanlines;
    let count = this.#activeCount;
    for (let edge = this.#starting[line]; edge !== NONE; edge = this.#nextStarting[edge]) {
      active[count++] = edge;
    }
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const edge = active[index];
      if (this.#ends[edge] <= line) continue;
      const x = edges[edge * 4] + (y - edges[edge * 4 + 1]) * this.#slopes[edge] - this.#left;
      // Written so that NaN, too, ends up inside the area.
      const inside = x > 0 ? Math.min(x, this.#width) : 0;
      const crossing =
        this.#scanlines === 1 ? Math.ceil(inside - 0.5) << 8 : (inside * 256 + 0.5) | 0;
      let place = kept++;
      for (; place > 0 && crossings[place - 1] > crossing; place--) {
        crossings[place] = crossings[place - 1];
        active[place] = active[place - 1];
      }
      crossings[place] = crossing;
      active[place] = edge;
    }
    this.#activeCount = kept;
  }

  #addSpans(cells: Int32Array, base: number): void {
    const edges = this.#edges;
    const weight = (SMOOTH_SCANLINES / this.#scanlines) | 0;
    let winding = 0;
    let from = 0;
    for (let index = 0; index < this.#activeCount; index++) {
      const at = this.#active[index] * 4;
      const to = this.#crossings[index];
      if ((winding & this.#windingMask) === 0) from = to;
      winding += edges[at + 3] > edges[at + 1] ? 1 : -1;
      if ((winding & this.#windingMask) !== 0 || from === to) continue;
      cells[base + (from >> 8)] += (256 - (from & 255)) * weight;
      cells[base + (from >> 8) + 1] += (from & 255) * weight;
      cells[base + (to >> 8)] -= (256 - (to & 255)) * weight;
      cells[base + (to >> 8) + 1] -= (to & 255) * weight;
      this.first = Math.min(this.first, from >> 8);
      this.last = Math.max(this.last, (to + 255) >> 8);
    }
  }
}
