// Orders cells by halving them at the median, across and down in turn. It cuts runs of cells and not
// the cells themselves, so a solid part costs only as much as its height.
import { type Cells, listKeys } from './cells.js';
import { STEP, type Steps } from './steps.js';

/** Among more groups than this, the last cuts would only swap near neighbours, and are skipped. */
const MANY_GROUPS = 2 ** 18;

export function groupStart(group: number, groups: number, count: number): number {
  return groups === count ? group : Math.floor((group * count) / groups);
}

/** Parts wait on a stack, and so do their runs: those of the part in hand are the last. */
class Halving {
  readonly #keys: Int32Array;
  readonly #cells: Cells;
  readonly #groups: number;
  readonly #runs: Int32Array;
  /** For each column, how many more runs cover it than the one before. All 0 between cuts. */
  readonly #rises: Int32Array;
  /** For each part: its first and last group, where its runs start and end, its depth and its first cell. */
  readonly #parts = new Int32Array(6 * 32);
  #waiting = 1;
  /** A cut leaves the first half in place, ending here, and writes the second after the whole. */
  #firstEnd = 0;

  constructor(keys: Int32Array, cells: Cells, groups: number) {
    const { count, runs, box } = cells;
    this.#cells = cells;
    this.#groups = groups;
    this.#keys = keys;
    let room = 2;
    for (let share = groups; ; share = (share + 1) >> 1) {
      room += Math.min(runs.length, 2 * groupStart(share, groups, count) + 2);
      if (share === 1) break;
    }
    this.#runs = new Int32Array(room);
    this.#runs.set(runs);
    this.#rises = new Int32Array(box.right + 1);
    this.#parts.set([0, groups, 0, runs.length, 0]);
  }

  /** Does a step's work, and says whether any is left. */
  advance(): boolean {
    const parts = this.#parts;
    const groups = this.#groups;
    const { count, size } = this.#cells;
    const leafGroups = groups > MANY_GROUPS ? 8 : 2;
    let waiting = this.#waiting;
    for (let work = 0; waiting > 0 && work < 2 * STEP; ) {
      const at = 6 * (waiting - 1);
      const low = parts[at];
      const high = parts[at + 1];
      const start = parts[at + 2];
      const end = parts[at + 3];
      const depth = parts[at + 4];
      const first = parts[at + 5];
      work += end - start;
      // Runs are in row order, which is the outcome of any number of cuts down.
      if (high - low <= (depth & 1 ? leafGroups : leafGroups >> 1)) {
        work += listKeys(this.#keys, first, this.#runs, start, end, size) - first;
        waiting--;
        continue;
      }
      const middle = (low + high) >> 1;
      const share = (groupStart(middle, groups, count) - first) | 0;
      const secondEnd =
        depth & 1 ? this.#cutDown(start, end, share) : this.#cutAcross(start, end, share);
      parts[at + 1] = parts[at + 6] = middle;
      parts[at + 3] = this.#firstEnd;
      parts[at + 4] = parts[at + 10] = depth + 1;
      parts[at + 7] = high;
      parts[at + 8] = end;
      parts[at + 9] = secondEnd;
      parts[at + 11] = first + share;
      waiting++;
    }
    this.#waiting = waiting;
    return waiting > 0;
  }

  /** Parts the upper `share` cells from the rest, and returns where the runs of those end. */
  #cutDown(start: number, end: number, share: number): number {
    const runs = this.#runs;
    let at = start;
    for (; share > runs[at + 1] - runs[at]; at += 2) share -= runs[at + 1] - runs[at];
    const seam = runs[at] + share;
    let secondEnd = end;
    if (seam < runs[at + 1]) {
      runs[secondEnd++] = seam;
      runs[secondEnd++] = runs[at + 1];
    }
    runs[at + 1] = seam;
    this.#firstEnd = at + 2;
    for (at += 2; at < end; at++) runs[secondEnd++] = runs[at];
    return secondEnd;
  }

  /** Likewise the leftmost, of which the last column gives its upper cells. */
  #cutAcross(start: number, end: number, share: number): number {
    const runs = this.#runs;
    const rises = this.#rises;
    let median = 0xffff;
    for (let at = start; at < end; at += 2) {
      const left = runs[at] & 0xffff;
      rises[left]++;
      rises[runs[at + 1] & 0xffff]--;
      median = Math.min(median, left);
    }
    for (let height = rises[median]; share >= height; height += rises[++median]) share -= height;
    let firstEnd = start;
    let secondEnd = end;
    for (let at = start; at < end; at += 2) {
      const left = runs[at];
      const right = runs[at + 1];
      rises[left & 0xffff] = rises[right & 0xffff] = 0;
      let seam = (left & ~0xffff) | median;
      // Signs stand in for branches, which would often be mispredicted.
      const takesOneMore = (-share & (left - seam - 1) & (seam - right)) >>> 31;
      share -= takesOneMore;
      seam += takesOneMore;
      runs[firstEnd] = left;
      runs[firstEnd + 1] = Math.min(right, seam);
      firstEnd += ((left - seam) >> 31) & 2;
      runs[secondEnd] = Math.max(left, seam);
      runs[secondEnd + 1] = right;
      secondEnd += ((seam - right) >> 31) & 2;
    }
    this.#firstEnd = firstEnd;
    return secondEnd;
  }
}

export function* orderByPosition(keys: Int32Array, cells: Cells, groups: number): Steps {
  const halving = new Halving(keys, cells, groups);
  while (halving.advance()) yield;
}
