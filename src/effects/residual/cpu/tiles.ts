// The sparse store behind a ResidualSurface. Tiles hold straight colour, so fading changes only
// alpha. Even that is put off: a tile notes when it was last written, and whoever reads it applies
// the fade since. A step therefore touches no pixel.
import { type Box, createBox, growBox, setBox } from '../../../core/math/box.js';
import { allocate, type Block, free } from '../../../cpu/wasm/heap.js';
import { kernels } from '../../../cpu/wasm/kernels.js';

export const TILE_SIDE = 32;
export const TILE_STRIDE = TILE_SIDE * 4;
export const TILE_BYTES = TILE_SIDE * TILE_STRIDE;

const BUCKETS = 4096;
/** Enough that a moving sprite reuses the tiles behind it and allocates none. */
const SPARES_KEPT = 32;

export class Tile {
  readonly block: Block = allocate(TILE_BYTES, this);
  column = 0;
  row = 0;
  /** The store's level when the pixels were last brought up to date. */
  level = 0;
  /** No pixel's alpha was above this at that moment. */
  peakAlpha = 0;
  /** Around everything stamped, in the tile's own pixels. Only this part is faded and drawn. */
  readonly used = createBox();
  nextInBucket: Tile | null = null;
  older: Tile | null = null;
  newer: Tile | null = null;

  addressOf(x: number, y: number): number {
    return this.block.address + y * TILE_STRIDE + x * 4;
  }
}

function bucketOf(column: number, row: number): number {
  return (Math.imul(column, 0x9e3779b1) + Math.imul(row, 0x85ebca6b)) >>> 20;
}

/** Tiles by position, and in the order of their last stamp. A `Map` would need a key made per look-up. */
export class TileStore {
  oldest: Tile | null = null;
  size = 0;
  capacity = 0;
  #newest: Tile | null = null;
  /** Levels of alpha gained since the start: negative for a trail, positive for fog. */
  #level = 0;
  readonly #buckets = new Array<Tile | null>(BUCKETS).fill(null);
  readonly #spares: Tile[] = [];

  constructor(megabytes: number) {
    this.reconfigure(megabytes);
  }

  /**
   * Takes a new limit, and applies every fade that was put off. Those add up only while they all go
   * one way, so a change between trail and fog needs this too.
   */
  reconfigure(megabytes: number): void {
    this.capacity = (megabytes * 2 ** 20) / TILE_BYTES;
    while (this.oldest && this.size > this.capacity) this.#retire(this.oldest);
    this.#freeSpares(0);
    for (let tile = this.oldest; tile; tile = tile.newer) this.#bringUpToDate(tile);
  }

  find(column: number, row: number): Tile | null {
    let tile = this.#buckets[bucketOf(column, row)];
    while (tile && (tile.column !== column || tile.row !== row)) tile = tile.nextInBucket;
    return tile;
  }

  /** What must be added to a tile's stored alphas to bring them up to date. */
  pendingAlpha(tile: Tile): number {
    return Math.max(-255, Math.min(255, this.#level - tile.level));
  }

  /** The tile at a position, made if need be, up to date and ready for a stamp on `part`. */
  open(column: number, row: number, part: Box): Tile {
    const found = this.find(column, row);
    const tile = found ?? this.#create(column, row);
    this.#bringUpToDate(tile);
    // Widened to whole vectors, so that no row has leftover pixels.
    growBox(tile.used, part.left & ~3, part.top, (part.right + 3) & ~3, part.bottom);
    if (found) this.#unlink(tile);
    this.#append(tile);
    return tile;
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** Changes every pixel's alpha, and drops the tiles that this empties. */
  addAlpha(levels: number): void {
    this.#level += levels;
    this.#freeSpares(SPARES_KEPT);
    for (let tile = levels < 0 ? this.oldest : null; tile; ) {
      const { newer } = tile;
      if (tile.peakAlpha + this.pendingAlpha(tile) <= 0) this.#retire(tile);
      tile = newer;
    }
    if (this.size === 0) this.#freeSpares(0);
  }

  clear(): void {
    while (this.oldest) this.#retire(this.oldest);
    this.#freeSpares(0);
  }

  #bringUpToDate(tile: Tile): void {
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
    tile.level = this.#level;
  }

  #create(column: number, row: number): Tile {
    if (this.size === this.capacity && this.oldest) this.#retire(this.oldest);
    const tile = this.#spares.pop() ?? new Tile();
    kernels().fill(tile.block.address, TILE_STRIDE, TILE_SIDE, TILE_SIDE, 0);
    tile.column = column;
    tile.row = row;
    tile.level = this.#level;
    tile.peakAlpha = 0;
    setBox(tile.used, TILE_SIDE, TILE_SIDE, 0, 0);
    const bucket = bucketOf(column, row);
    tile.nextInBucket = this.#buckets[bucket];
    this.#buckets[bucket] = tile;
    this.size++;
    return tile;
  }

  #retire(tile: Tile): void {
    const bucket = bucketOf(tile.column, tile.row);
    let before = this.#buckets[bucket];
    if (before === tile) this.#buckets[bucket] = tile.nextInBucket;
    while (before && before.nextInBucket !== tile) before = before.nextInBucket;
    if (before) before.nextInBucket = tile.nextInBucket;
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
