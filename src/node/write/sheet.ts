// Writes a sprite sheet: one PNG, and the JSON that PixiJS and Phaser read. Frames are trimmed, and
// identical frames share one tile of the PNG.

import { createHash } from 'node:crypto';
import { basename, parse } from 'node:path';
import potpack from 'potpack';
import { type Area, crop, formatSize, ONE_PIXEL, visibleArea } from '../../bake/raster.js';
import { MAX_PIXELS, MAX_SIDE } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { bytesOf } from '../buffers.js';
import { tooLargeError } from '../limits.js';
import { SHEET_APP, SHEET_VERSION } from '../sheet-format.js';
import type { Clip, ClipFrame } from './clip.js';
import type { WriteJob, Writer } from './format.js';
import { compressTile, type Tile, writePage } from './sheet-page.js';

/** Pixels between tiles, so that texture filtering does not bleed a neighbour into a sprite. */
const GAP = 2;

interface FrameEntry extends Pick<ClipFrame, 'duration' | 'pivot'> {
  tile: Tile;
  trim: Area;
}

function sheetTooLargeError(path: string, what: string): Error {
  return tooLargeError(
    path,
    what,
    `a sheet of ${MAX_SIDE} pixels a side and 2^27 in all, so use fewer or smaller frames`,
  );
}

function paddedArea({ width, height }: Size): number {
  return (width + GAP) * (height + GAP);
}

async function collectTiles(
  path: string,
  clip: Clip,
): Promise<{ entries: FrameEntry[]; tiles: Tile[] }> {
  const entries: FrameEntry[] = [];
  const tiles = new Map<string, Tile>();
  let total = 0;
  let compressing: Promise<unknown> | undefined;
  for await (const { pixels: whole, recycle, duration, pivot } of clip.frames) {
    const trim = visibleArea(whole) ?? ONE_PIXEL;
    const pixels = crop(whole, trim);
    recycle();
    const key = createHash('sha256').update(formatSize(trim)).update(bytesOf(pixels)).digest('hex');
    let tile = tiles.get(key);
    if (!tile) {
      total += paddedArea(trim);
      if (total > MAX_PIXELS)
        throw sheetTooLargeError(path, `${entries.length + 1} frames of ${formatSize(clip)}`);
      // One tile is compressed while the next frame is drawn. More would pile up uncompressed.
      await compressing;
      tile = { ...trim, compressed: compressTile(pixels) };
      compressing = tile.compressed;
      tiles.set(key, tile);
    }
    entries.push({ duration, pivot, tile, trim });
  }
  return { entries, tiles: [...tiles.values()] };
}

/** Places the tiles in a strip at least `width` wide, and returns the size that they cover. */
function placeTiles(tiles: Tile[], width: number): Size {
  const boxes = tiles.map((tile) => ({
    tile,
    w: tile.width + GAP,
    h: tile.height + GAP,
    x: 0,
    y: 0,
  }));
  // potpack has no width option, but it makes room for its widest box, so a flat box sets the
  // width.
  potpack([...boxes, { w: width + GAP, h: 0 }]);
  const size = { width: 0, height: 0 };
  for (const { tile, x, y } of boxes) {
    Object.assign(tile, { x, y });
    size.width = Math.max(size.width, x + tile.width);
    size.height = Math.max(size.height, y + tile.height);
  }
  return size;
}

/**
 * Packs the tiles so that the sheet's longer side is short, because GPUs limit a texture's sides.
 */
function packTiles(tiles: Tile[]): Size {
  let limit = Math.floor(Math.sqrt(tiles.reduce((sum, tile) => sum + paddedArea(tile), 0)));
  while (limit < MAX_SIDE && placeTiles(tiles, limit).height > limit)
    limit = Math.ceil(limit * 1.01);
  return placeTiles(tiles, Math.min(limit, MAX_SIDE));
}

function buildSheetJson(imagePath: string, page: Size, clip: Size, entries: FrameEntry[]): object {
  const { name } = parse(imagePath);
  const rect = ({ x, y, width, height }: Area): object => ({ x, y, w: width, h: height });
  const frames = entries.map(({ tile, trim, duration, pivot }, i): [string, object] => [
    `${name}-${i}`,
    {
      frame: rect(tile),
      rotated: false,
      trimmed: trim.width < clip.width || trim.height < clip.height,
      spriteSourceSize: rect(trim),
      sourceSize: { w: clip.width, h: clip.height },
      duration: Math.round(duration * 1e6) / 1000,
      anchor: pivot,
    },
  ]);
  return {
    frames: Object.fromEntries(frames),
    animations: { [name]: frames.map(([key]) => key) },
    meta: {
      app: SHEET_APP,
      version: String(SHEET_VERSION),
      image: basename(imagePath),
      format: 'RGBA8888',
      size: { w: page.width, h: page.height },
      scale: '1',
    },
  };
}

export function sheetFormat({ path, staging, settings }: WriteJob): Writer {
  const imagePath = path.replace(/json$/i, 'png');
  staging.checkWritable(imagePath);
  return async (clip) => {
    const { entries, tiles } = await collectTiles(path, clip);
    const size = packTiles(tiles);
    if (size.height > MAX_SIDE || size.width * size.height > MAX_PIXELS)
      throw sheetTooLargeError(path, formatSize(size));
    const json = JSON.stringify(buildSheetJson(imagePath, size, clip, entries), null, 2);
    await staging.write(imagePath, (output) => writePage(output, size, tiles, settings.signal));
    await staging.write(path, (output) => output.append(Buffer.from(`${json}\n`)));
  };
}
