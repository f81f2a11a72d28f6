// The sparse tile store behind a ResidualSurface. Tiles hold straight colour, so fading changes
// only alpha. The fade is also lazy: the store keeps a running total of the alpha changes, each
// tile remembers the total at which it was last written, and readers apply the difference. A step
// therefore touches no pixels.
import { type Box, createBox, growBox, setBox } from '../../../core/math/box.js';
import { allocate, type Block, free } from '../../../cpu/wasm/heap.js';
import { kernels } from '../../../cpu/wasm/kernels.js';

export const TILE_SIDE = 32;
export const TILE_STRIDE = TILE_SIDE * 4;
export const TILE_BYTES = TILE_SIDE * TILE_STRIDE;

const BUCKET_COUNT = 4096;
/**
 * The number of unused tiles to keep. It is enough for a moving sprite to reuse the tiles behind it
 * instead of allocating new ones.
 */
const MAX_SPARE_TILES = 32;

export class Tile {
  readonly block: Block = allocate(TILE_BYTES, this);
  column = 0;
  row = 0;
  /** The store's running total of alpha changes when the pixels were last brought up to date. */
  totalAtLastWrite = 0;
  /** An upper bound on the stored alphas. */
  peakAlpha = 0;
  /** The bounds of all the stamps, in the tile's pixels. Only this part is faded and drawn. */
  readonly used = createBox();
  nextInBucket: Tile | null = null;
  older: Tile | null = null;
  newer: Tile | null = null;

  addressOf(x: number, y: number): number {
    return this.block.address + y * TILE_STRIDE + x * 4;
  }
}

/** Hashes a tile's position to 12 bits, which index the 4096 buckets. */
function bucketOf(column: number, row: number): number {
  return (Math.imul(column, 0x9e3779b1) + Math.imul(row, 0x85ebca6b)) >>> 20;
}

/**
 * Holds the tiles in a hash table by position, and in a linked list from the least to the most
 * recently stamped. The table is our own, because a `Map` would need a new key for each
 * look-up.
 */
export class TileStore {
  oldest: Tile | null = null;
  size = 0;
  capacity = 0;
  #newest: Tile | null = null;
  /** The running total of alpha changes. It falls for a trail, and rises for fog. */
  #totalAlphaChange = 0;
  readonly #buckets = new Array<Tile | null>(BUCKET_COUNT).fill(null);
  readonly #spares: Tile[] = [];

  constructor(megabytes: number) {
    this.reconfigure(megabytes);
  }

  /**
   * Sets a new memory limit, and applies every tile's pending fade. Pending changes can be summed
   * only while they have the same sign, so call this when switching between trail and fog too.
   */
  reconfigure(megabytes: number): void {
    this.capacity = (megabytes * 2 ** 20) / TILE_BYTES;
    while (this.oldest && this.size > this.capacity) this.#remove(this.oldest);
    this.#freeSpares(0);
    for (let tile = this.oldest; tile; tile = tile.newer) this.#applyPendingAlpha(tile);
  }

  find(column: number, row: number): Tile | null {
    let tile = this.#buckets[bucketOf(column, row)];
    while (tile && (tile.column !== column || tile.row !== row)) tile = tile.nextInBucket;
    return tile;
  }

  /** Returns the amount to add to a tile's stored alphas to bring them up to date. */
  pendingAlpha(tile: Tile): number {
    return Math.max(-255, Math.min(255, this.#totalAlphaChange - tile.totalAtLastWrite));
  }

  /**
   * Returns the tile at a position, creating it if necessary. The tile is brought up to date, and
   * its used area grows to include `part`.
   */
  prepareForStamp(column: number, row: number, part: Box): Tile {
    const found = this.find(column, row);
    const tile = found ?? this.#create(column, row);
    this.#applyPendingAlpha(tile);
    // The area is widened to multiples of four pixels, so that SIMD rows have no leftover pixels.
    growBox(tile.used, part.left & ~3, part.top, (part.right + 3) & ~3, part.bottom);
    if (found) this.#unlink(tile);
    this.#append(tile);
    return tile;
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** Adds `levels` to every pixel's alpha, and removes the tiles that become fully transparent. */
  addAlpha(levels: number): void {
    this.#totalAlphaChange += levels;
    this.#freeSpares(MAX_SPARE_TILES);
    for (let tile = levels < 0 ? this.oldest : null; tile; ) {
      const { newer } = tile;
      if (tile.peakAlpha + this.pendingAlpha(tile) <= 0) this.#remove(tile);
      tile = newer;
    }
    if (this.size === 0) this.#freeSpares(0);
  }

  clear(): void {
    while (this.oldest) this.#remove(this.oldest);
    this.#freeSpares(0);
  }

  #applyPendingAlpha(tile: Tile): void {
    const pending = this.pendingAlpha(tile);
    if (pending !== 0) {
      const { left, top, right, bottom } = tile.used;
      kernels().fadeStraight(
        tile.addressOf(left, top),
        TILE_STRIDE,
        right - left,
        bottom - top,
        pending,
      );
    }
    tile.peakAlpha = Math.min(255, tile.peakAlpha + pending);
    tile.totalAtLastWrite = this.#totalAlphaChange;
  }

  #create(column: number, row: number): Tile {
    if (this.size === this.capacity && this.oldest) this.#remove(this.oldest);
    const tile = this.#spares.pop() ?? new Tile();
    kernels().fill(tile.block.address, TILE_STRIDE, TILE_SIDE, TILE_SIDE, 0);
    tile.column = column;
    tile.row = row;
    tile.totalAtLastWrite = this.#totalAlphaChange;
    tile.peakAlpha = 0;
    setBox(tile.used, TILE_SIDE, TILE_SIDE, 0, 0);
    const bucket = bucketOf(column, row);
    tile.nextInBucket = this.#buckets[bucket];
    this.#buckets[bucket] = tile;
    this.size++;
    return tile;
  }

  #remove(tile: Tile): void {
    const bucket = bucketOf(tile.column, tile.row);
    let previous = this.#buckets[bucket];
    if (previous === tile) this.#buckets[bucket] = tile.nextInBucket;
    while (previous && previous.nextInBucket !== tile) previous = previous.nextInBucket;
    if (previous) previous.nextInBucket = tile.nextInBucket;
    this.#unlink(tile);
    this.#spares.push(tile);
    this.size--;
  }

  #append(tile: Tile): void {
    tile.older = this.#newest;
    tile.newer = null;
    if (this.#newest) this.#newest.newer = tile;
    else this.oldest = tile;
    this.#newest = tile;
  }

  #unlink({ older, newer }: Tile): void {
    if (older) older.newer = newer;
    else this.oldest = newer;
    if (newer) newer.older = older;
    else this.#newest = older;
  }

  #freeSpares(kept: number): void {
    while (this.#spares.length > kept) free((this.#spares.pop() as Tile).block);
  }
}
