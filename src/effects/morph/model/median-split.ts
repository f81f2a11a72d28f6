// Orders cells by halving them at the median, across and down in turn. It cuts runs of cells and not
// the cells themselves, so a solid part costs only as much as its height.
import { type Cells, listKeys } from './cells.js';
import { inRuns, STEP, type Steps } from './steps.js';

/** Among more groups than this, the last cuts would only swap near neighbours, and are skipped. */
const MANY_GROUPS = 2 ** 18;
const NO_COLUMN = 0xffff;

export function groupStart(group: number, groups: number, count: number): number {
  return groups === count ? group : Math.floor((group * count) / groups);
}

/**
 * Parts wait on a stack, and so do their runs: those of the part in hand are the last. A cut leaves
 * the first half's runs in place, and writes the second's after the whole.
 */
class MedianSplit {
  readonly #keys: Int32Array;
  readonly #cells: Cells;
  readonly #groups: number;
  readonly #runs: Int32Array;
  /** For each column, how many more runs cover it than the one before. All 0 between cuts. */
  readonly #rises: Int32Array;
  /** For each part: where its groups start and end, where its runs do, its depth and its first cell. */
  readonly #parts = new Int32Array(6 * 32);
  #waiting = 1;
  // The cut in hand: the cells that the first half still lacks, the column, and where each half ends.
  #share = 0;
  #column = 0;
  #firstEnd = 0;
  #secondEnd = 0;

  constructor(keys: Int32Array, cells: Cells, groups: number) {
    const { count, runs, box } = cells;
    this.#keys = keys;
    this.#cells = cells;
    this.#groups = groups;
    // One part of each depth can wait at once, and none has more runs than the whole has, or than it
    // has cells. A cut also writes one run that it may not keep.
    let room = 2;
    for (let share = groups; ; share = (share + 1) >> 1) {
      room += Math.min(runs.length, 2 * groupStart(share, groups, count) + 2);
      if (share === 1) break;
    }
    this.#runs = new Int32Array(room);
    this.#rises = new Int32Array(box.right + 1);
    this.#parts.set([0, groups, 0, runs.length, 0, 0]);
  }

  *order(): Steps {
    const { runs } = this.#cells;
    yield* inRuns(runs.length, (start, end) => this.#runs.set(runs.subarray(start, end), start));
    while (this.#waiting > 0) {
      if (this.#advance()) yield* this.#cutAcrossInSteps();
      yield;
    }
  }

  /** Does a step's work, or stops at a cut across that is more than that, and says so. */
  #advance(): boolean {
    const parts = this.#parts;
    const groups = this.#groups;
    const { count, size } = this.#cells;
    const leafGroups = groups > MANY_GROUPS ? 8 : 2;
    for (let work = 0; this.#waiting > 0 && work < 2 * STEP; ) {
      const at = 6 * (this.#waiting - 1);
      const low = parts[at];
      const high = parts[at + 1];
      const start = parts[at + 2];
      const end = parts[at + 3];
      const goesDown = parts[at + 4] & 1;
      const first = parts[at + 5];
      work += end - start;
      // Runs are in row order, which is the outcome of any number of cuts down.
      if (high - low <= (goesDown ? leafGroups : leafGroups >> 1)) {
        work += listKeys(this.#keys, first, this.#runs, start, end, size) - first;
        this.#waiting--;
        continue;
      }
      const middle = (low + high) >> 1;
      const seam = groupStart(middle, groups, count) | 0;
      parts[at + 1] = parts[at + 6] = middle;
      parts[at + 7] = high;
      parts[at + 8] = end;
      parts[at + 10] = ++parts[at + 4];
      parts[at + 11] = seam;
      this.#share = seam - first;
      this.#column = NO_COLUMN;
      this.#firstEnd = start;
      this.#secondEnd = end;
      if (goesDown) this.#cutDown(start, end);
      else if (end - start > STEP) return true;
      else {
        this.#tally(start, end);
        this.#findMedian();
        this.#deal(start, end);
      }
      this.#endCut();
    }
    return false;
  }

  *#cutAcrossInSteps(): Steps {
    const first = this.#firstEnd;
    const length = this.#secondEnd - first;
    yield* inRuns(length, (start, end) => this.#tally(first + start, first + end));
    this.#findMedian();
    yield* inRuns(length, (start, end) => this.#deal(first + start, first + end));
    this.#endCut();
  }

  #endCut(): void {
    const second = 6 * this.#waiting++;
    this.#parts[second - 3] = this.#firstEnd;
    this.#parts[second + 3] = this.#secondEnd;
  }

  #cutDown(start: number, end: number): void {
    const runs = this.#runs;
    let share = this.#share;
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
    this.#secondEnd = secondEnd;
  }

  /** Adds runs to the rises, and finds the leftmost column. */
  #tally(start: number, end: number): void {
    const runs = this.#runs;
    const rises = this.#rises;
    let column = this.#column;
    for (let at = start; at < end; at += 2) {
      const left = runs[at] & 0xffff;
      rises[left]++;
      rises[runs[at + 1] & 0xffff]--;
      column = Math.min(column, left);
    }
    this.#column = column;
  }

  /** Moves on past the whole columns that the first half takes. */
  #findMedian(): void {
    const rises = this.#rises;
    let column = this.#column;
    let share = this.#share;
    for (let height = rises[column]; share >= height; height += rises[++column]) share -= height;
    this.#column = column;
    this.#share = share;
  }

  /** Cuts runs at the median column, whose upper cells make up the first half's share. */
  #deal(start: number, end: number): void {
    const runs = this.#runs;
    const rises = this.#rises;
    const column = this.#column;
    let share = this.#share;
    let firstEnd = this.#firstEnd;
    let secondEnd = this.#secondEnd;
    for (let at = start; at < end; at += 2) {
      const left = runs[at];
      const right = runs[at + 1];
      rises[left & 0xffff] = rises[right & 0xffff] = 0;
      let seam = (left & ~0xffff) | column;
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
    this.#share = share;
    this.#firstEnd = firstEnd;
    this.#secondEnd = secondEnd;
  }
}

export function orderByPosition(keys: Int32Array, cells: Cells, groups: number): Steps {
  return new MedianSplit(keys, cells, groups).order();
}
