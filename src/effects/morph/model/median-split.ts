// Orders cells as a k-d tree does: it halves them at the median column, then halves each half at
// the median row, and so on. It splits horizontal runs of cells rather than single cells, so a
// solid region costs time in proportion to its height and not its area.
import { type Cells, listKeys } from './cells.js';
import { inChunks, STEP_SIZE, type Steps } from './steps.js';

/** With more groups than this, the last cuts would only swap near neighbours, and are skipped. */
const MANY_GROUPS = 2 ** 18;
const NO_COLUMN = 0xffff;

/** The index of a group's first item, when `count` items are divided evenly into `groups`. */
export function groupStart(group: number, groups: number, count: number): number {
  return groups === count ? group : Math.floor((group * count) / groups);
}

/**
 * A part is a set of cells that is still to be ordered. The parts are kept on a stack, and their
 * runs on another, so the current part's runs are always on top. A cut leaves the first half's runs
 * in place, and writes the second half's after the end of the original part.
 */
class MedianSplit {
  readonly #keys: Int32Array;
  readonly #cells: Cells;
  readonly #groups: number;
  readonly #runs: Int32Array;
  /**
   * For each column, how many more runs cover it than the column before. All are 0 between cuts.
   */
  readonly #coverageDeltas: Int32Array;
  /**
   * Six numbers for each part: the start and end of its groups, the start and end of its runs, its
   * depth, and the index of its first cell.
   */
  readonly #parts = new Int32Array(6 * 32);
  #stackSize = 1;
  // The state of the current cut: how many more cells the first half needs, the median column, and
  // the end of each half's runs.
  #cellsNeeded = 0;
  #column = 0;
  #firstEnd = 0;
  #secondEnd = 0;

  constructor(keys: Int32Array, cells: Cells, groups: number) {
    const { count, runs, box } = cells;
    this.#keys = keys;
    this.#cells = cells;
    this.#groups = groups;
    // The stack holds at most one part of each depth. A part has no more runs than the whole image
    // has, and no more runs than cells. A cut also writes one run that it may discard.
    let capacity = 2;
    for (let needed = groups; ; needed = (needed + 1) >> 1) {
      capacity += Math.min(runs.length, 2 * groupStart(needed, groups, count) + 2);
      if (needed === 1) break;
    }
    this.#runs = new Int32Array(capacity);
    this.#coverageDeltas = new Int32Array(box.right + 1);
    this.#parts.set([0, groups, 0, runs.length, 0, 0]);
  }

  *order(): Steps {
    const { runs } = this.#cells;
    yield* inChunks(runs.length, (start, end) => this.#runs.set(runs.subarray(start, end), start));
    while (this.#stackSize > 0) {
      if (this.#advance()) yield* this.#cutAtColumnInSteps();
      yield;
    }
  }

  /**
   * Does one step of work. Returns true if it stopped at a column cut that is too large for one
   * step, which the caller must then finish.
   */
  #advance(): boolean {
    const parts = this.#parts;
    const groups = this.#groups;
    const { count, size } = this.#cells;
    const leafGroups = groups > MANY_GROUPS ? 8 : 2;
    for (let work = 0; this.#stackSize > 0 && work < 2 * STEP_SIZE; ) {
      const at = 6 * (this.#stackSize - 1);
      const low = parts[at];
      const high = parts[at + 1];
      const start = parts[at + 2];
      const end = parts[at + 3];
      const cutsAtRow = parts[at + 4] & 1;
      const first = parts[at + 5];
      work += end - start;
      // Runs are already in row order, so further cuts at rows would not change the order.
      if (high - low <= (cutsAtRow ? leafGroups : leafGroups >> 1)) {
        work += listKeys(this.#keys, first, this.#runs, start, end, size) - first;
        this.#stackSize--;
        continue;
      }
      const middle = (low + high) >> 1;
      const split = groupStart(middle, groups, count) | 0;
      parts[at + 1] = parts[at + 6] = middle;
      parts[at + 7] = high;
      parts[at + 8] = end;
      parts[at + 10] = ++parts[at + 4];
      parts[at + 11] = split;
      this.#cellsNeeded = split - first;
      this.#column = NO_COLUMN;
      this.#firstEnd = start;
      this.#secondEnd = end;
      if (cutsAtRow) this.#cutAtRow(start, end);
      else if (end - start > STEP_SIZE) return true;
      else {
        this.#countColumns(start, end);
        this.#findMedian();
        this.#partitionRuns(start, end);
      }
      this.#endCut();
    }
    return false;
  }

  *#cutAtColumnInSteps(): Steps {
    const first = this.#firstEnd;
    const length = this.#secondEnd - first;
    yield* inChunks(length, (start, end) => this.#countColumns(first + start, first + end));
    this.#findMedian();
    yield* inChunks(length, (start, end) => this.#partitionRuns(first + start, first + end));
    this.#endCut();
  }

  #endCut(): void {
    const second = 6 * this.#stackSize++;
    this.#parts[second - 3] = this.#firstEnd;
    this.#parts[second + 3] = this.#secondEnd;
  }

  #cutAtRow(start: number, end: number): void {
    const runs = this.#runs;
    let needed = this.#cellsNeeded;
    let at = start;
    for (; needed > runs[at + 1] - runs[at]; at += 2) needed -= runs[at + 1] - runs[at];
    const split = runs[at] + needed;
    let secondEnd = end;
    if (split < runs[at + 1]) {
      runs[secondEnd++] = split;
      runs[secondEnd++] = runs[at + 1];
    }
    runs[at + 1] = split;
    this.#firstEnd = at + 2;
    for (at += 2; at < end; at++) runs[secondEnd++] = runs[at];
    this.#secondEnd = secondEnd;
  }

  /** Adds runs to `#coverageDeltas`, and finds their leftmost column. */
  #countColumns(start: number, end: number): void {
    const runs = this.#runs;
    const deltas = this.#coverageDeltas;
    let column = this.#column;
    for (let at = start; at < end; at += 2) {
      const left = runs[at] & 0xffff;
      deltas[left]++;
      deltas[runs[at + 1] & 0xffff]--;
      column = Math.min(column, left);
    }
    this.#column = column;
  }

  /** Advances `#column` past the columns that belong entirely to the first half. */
  #findMedian(): void {
    const deltas = this.#coverageDeltas;
    let column = this.#column;
    let needed = this.#cellsNeeded;
    for (let height = deltas[column]; needed >= height; height += deltas[++column])
      needed -= height;
    this.#column = column;
    this.#cellsNeeded = needed;
  }

  /**
   * Splits runs at the median column. The first half takes that column's cells from the top, until
   * it has as many as it needs.
   */
  #partitionRuns(start: number, end: number): void {
    const runs = this.#runs;
    const deltas = this.#coverageDeltas;
    const column = this.#column;
    let needed = this.#cellsNeeded;
    let firstEnd = this.#firstEnd;
    let secondEnd = this.#secondEnd;
    for (let at = start; at < end; at += 2) {
      const left = runs[at];
      const right = runs[at + 1];
      deltas[left & 0xffff] = deltas[right & 0xffff] = 0;
      let split = (left & ~0xffff) | column;
      // Sign bits replace branches here, because the branches would often be mispredicted.
      const takesOneMore = (-needed & (left - split - 1) & (split - right)) >>> 31;
      needed -= takesOneMore;
      split += takesOneMore;
      runs[firstEnd] = left;
      runs[firstEnd + 1] = Math.min(right, split);
      firstEnd += ((left - split) >> 31) & 2;
      runs[secondEnd] = Math.max(left, split);
      runs[secondEnd + 1] = right;
      secondEnd += ((split - right) >> 31) & 2;
    }
    this.#cellsNeeded = needed;
    this.#firstEnd = firstEnd;
    this.#secondEnd = secondEnd;
  }
}

export function orderByPosition(keys: Int32Array, cells: Cells, groups: number): Steps {
  return new MedianSplit(keys, cells, groups).order();
}
