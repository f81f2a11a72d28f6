/**
 * The unused ranges of an address space. Neighbours merge as they are given back, and ranges are
 * binned by size, so neither taking nor giving slows down as the space fragments.
 */
export class FreeList {
  readonly #sizeByStart = new Map<number, number>();
  readonly #startByEnd = new Map<number, number>();
  readonly #startsByBin: Set<number>[] = [];

  /** Removes `size` bytes from a range that fits, and returns where they start. */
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

  give(start: number, size: number): void {
    const end = start + size;
    const mergedStart = this.#startByEnd.get(start) ?? start;
    if (mergedStart !== start) this.#remove(mergedStart);
    const mergedEnd = this.#sizeByStart.has(end) ? end + this.#remove(end) : end;
    this.#insert(mergedStart, mergedEnd - mergedStart);
  }

  /** Removes the range that stops at `end`, if there is one, and returns its size. */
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

/** Only a request's own bin can hold ranges that are too small; the next one always fits. */
const TRIES_PER_BIN = 32;

/** Four bins to each doubling of size. */
function binOf(size: number): number {
  const exponent = 31 - Math.clz32(size);
  return exponent * 4 + ((size >>> Math.max(0, exponent - 2)) & 3);
}
