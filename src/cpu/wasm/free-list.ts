/**
 * Tracks the unused ranges of an address space. Adjacent ranges merge when they are released, and
 * ranges are binned by size, so neither `take` nor `release` slows down as the space fragments.
 */
export class FreeList {
  readonly #sizeByStart = new Map<number, number>();
  readonly #startByEnd = new Map<number, number>();
  readonly #startsByBin: Set<number>[] = [];

  /**
   * Takes `size` bytes from a free range and returns their address, or undefined if none is found.
   */
  take(size: number): number | undefined {
    for (let bin = binOf(size); bin < this.#startsByBin.length; bin++) {
      let tries = TRIES_PER_BIN;
      for (const start of this.#startsByBin[bin] ?? []) {
        if ((this.#sizeByStart.get(start) as number) >= size) {
          const spare = this.#remove(start) - size;
          if (spare > 0) this.#insert(start + size, spare);
          return start;
        }
        if (--tries === 0) break;
      }
    }
    return undefined;
  }

  release(start: number, size: number): void {
    const end = start + size;
    const mergedStart = this.#startByEnd.get(start) ?? start;
    if (mergedStart !== start) this.#remove(mergedStart);
    const mergedEnd = this.#sizeByStart.has(end) ? end + this.#remove(end) : end;
    this.#insert(mergedStart, mergedEnd - mergedStart);
  }

  /**
   * Removes the free range that ends at `end` and returns its size, or 0 if there is no such range.
   */
  takeEndingAt(end: number): number {
    const start = this.#startByEnd.get(end);
    return start === undefined ? 0 : this.#remove(start);
  }

  #insert(start: number, size: number): void {
    this.#sizeByStart.set(start, size);
    this.#startByEnd.set(start + size, start);
    const bin = binOf(size);
    this.#startsByBin[bin] ??= new Set();
    this.#startsByBin[bin].add(start);
  }

  #remove(start: number): number {
    const size = this.#sizeByStart.get(start) as number;
    this.#sizeByStart.delete(start);
    this.#startByEnd.delete(start + size);
    this.#startsByBin[binOf(size)].delete(start);
    return size;
  }
}

/**
 * How many ranges `take` tries in one bin. Only the bin of the requested size can hold ranges that
 * are too small, and any range in a later bin fits, so a long search is not worthwhile.
 */
const TRIES_PER_BIN = 32;

/** Returns the bin for a size. There are four bins for each power of two. */
function binOf(size: number): number {
  const exponent = 31 - Math.clz32(size);
  return exponent * 4 + ((size >>> Math.max(0, exponent - 2)) & 3);
}
