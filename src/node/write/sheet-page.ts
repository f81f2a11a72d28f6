// Writes a sprite sheet's PNG without ever holding it whole, because a page may take 512 MiB. The
// tiles wait in compressed form, and the page is put together one band of rows at a time.
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createDeflate, deflateRaw, inflateRaw } from 'node:zlib';
import { type Area, forEachRow } from '../../bake/raster.js';
import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { bytesOf } from '../buffers.js';
import { pngChunk } from '../png-chunks.js';
import { pngHeader } from './png.js';
import type { OutputFile } from './staging.js';

const BAND_ROWS = 64;
/** zlib works this many bytes between calls to the main thread, which may be busy drawing. */
const CHUNK_BYTES = 2 ** 20;

/** A trimmed frame, and its place in the page. */
export interface Tile extends Area {
  compressed: Promise<Buffer>;
}

export async function compressTile(pixels: Pixels): Promise<Buffer> {
  const compressed = await promisify(deflateRaw)(bytesOf(pixels), {
    level: 1,
    chunkSize: CHUNK_BYTES,
  });
  // The copy lets go of the chunk, of which a small result is only a slice.
  return Buffer.from(compressed);
}

/** Yields the page's scanlines. Each starts with a zero byte, which selects no PNG filter. */
async function* bandsOf(
  page: Size,
  tiles: readonly Tile[],
  signal?: AbortSignal,
): AsyncIterable<Buffer> {
  const rowBytes = page.width * 4;
  const waiting = tiles.toSorted((a, b) => b.y - a.y);
  const open = new Map<Tile, Buffer>();
  for (let top = 0; top < page.height; top += BAND_ROWS) {
    signal?.throwIfAborted();
    const band = { width: page.width, height: Math.min(BAND_ROWS, page.height - top) };
    while (waiting.length > 0 && waiting[waiting.length - 1].y < top + band.height) {
      const tile = waiting.pop() as Tile;
      // With one byte to spare, the tile fits in a single chunk. zlib needs at least 64 bytes.
      const chunkSize = Math.max(64, tile.width * tile.height * 4 + 1);
      open.set(tile, await promisify(inflateRaw)(await tile.compressed, { chunkSize }));
    }
    const lines = Buffer.alloc(band.height * (rowBytes + 1));
    for (const [tile, bytes] of open) {
      forEachRow(band, tile, tile.x, tile.y - top, (to, from, length) => {
        bytes.copy(lines, to + Math.floor(to / rowBytes) + 1, from, from + length);
      });
      if (tile.y + tile.height <= top + band.height) open.delete(tile);
    }
    yield lines;
  }
}

export async function writePage(
  output: OutputFile,
  page: Size,
  tiles: readonly Tile[],
  signal?: AbortSignal,
): Promise<void> {
  await output.append(pngHeader(page));
  await pipeline(
    bandsOf(page, tiles, signal),
    createDeflate({ chunkSize: CHUNK_BYTES }),
    async (chunks) => {
      // The stream joins chunks as timing dictates, so it is cut again to make the file repeatable.
      let rest = Buffer.alloc(0);
      for await (const chunk of chunks) {
        rest = Buffer.concat([rest, chunk]);
        for (; rest.length > CHUNK_BYTES; rest = rest.subarray(CHUNK_BYTES))
          await output.append(pngChunk('IDAT', rest.subarray(0, CHUNK_BYTES)));
      }
      await output.append(pngChunk('IDAT', rest));
    },
  );
  await output.append(pngChunk('IEND'));
}
