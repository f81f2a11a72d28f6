// Where the tiles of a GPU's plane lie, and which of them a stamp touches.
import {
  type Box,
  clipBox,
  emptyBox,
  growBox,
  pixelsOf,
  uniteBoxes,
} from '../../../core/math/box.js';

export const TILE_SIDE = 256;
/** Neighbours share a row of texels, so that a bilinear sample never needs two tiles. */
export const TILE_STEP = TILE_SIDE - 1;

/** The side of a patch, in tiles. It fits the 2048 pixels of any GPU. */
const PATCH_TILES = 8;
/** A box that takes more tiles, some 4000 pixels a side, is stamped only where it is in view. */
const MAX_TILES_TO_BOX = 256;

/** The top left of a tile, in texels of the plane. */
export type Corner = readonly [left: number, top: number];

/** A part of the plane that is painted in one go, and the tiles to carry it to. */
export interface Patch extends Box {
  readonly tiles: Map<string, Corner>;
}

/** The columns and rows of the tiles that hold any texel of a box. */
function tilesOf({ left, top, right, bottom }: Box): Box {
  return {
    left: Math.floor((left - 1) / TILE_STEP),
    top: Math.floor((top - 1) / TILE_STEP),
    right: Math.floor((right - 1) / TILE_STEP) + 1,
    bottom: Math.floor((bottom - 1) / TILE_STEP) + 1,
  };
}

function fits(box: Box, most: number): boolean {
  const { left, top, right, bottom } = tilesOf(box);
  // Far enough out, counting tiles one by one would get nowhere.
  return (right - left) * (bottom - top) <= most && Math.abs(left) + Math.abs(top) < 2 ** 44;
}

/** The whole texels to stamp for a box, which may be endless. `capacity` is in tiles. */
function partsOf(box: Box, views: readonly Box[], capacity: number): Box[] {
  const whole = pixelsOf(box);
  if (whole.left >= whole.right || whole.top >= whole.bottom) return [];
  if (fits(whole, Math.min(capacity, MAX_TILES_TO_BOX))) return [whole];
  // A view that is too wide keeps its middle.
  const reach = ((Math.floor(Math.sqrt(capacity)) - 1) * TILE_STEP - 2) / 2;
  return views.flatMap(({ left, top, right, bottom }) => {
    const part = { ...whole };
    if (!clipBox(part, left, top, right, bottom)) return [];
    const [x, y] = [(part.left + part.right) / 2, (part.top + part.bottom) / 2];
    if (!fits(pixelsOf(part), capacity)) clipBox(part, x - reach, y - reach, x + reach, y + reach);
    return fits(pixelsOf(part), capacity) ? [pixelsOf(part)] : [];
  });
}

/** Groups the tiles under some boxes, so that things far apart cost nothing for the space between. */
export function planPatches(
  boxes: readonly Box[],
  views: readonly Box[],
  capacity: number,
): Patch[] {
  const parts = boxes.flatMap((box) => partsOf(box, views, capacity));
  const patches = new Map<string, Patch>();
  // Patches count from here, so that stamps that lie close together share one.
  const first = tilesOf(uniteBoxes(parts));
  for (const part of parts) {
    const span = tilesOf(part);
    for (let row = span.top; row < span.bottom; row++) {
      for (let column = span.left; column < span.right; column++) {
        const key = [column - first.left, row - first.top]
          .map((index) => Math.floor(index / PATCH_TILES))
          .join();
        const patch = patches.get(key) ?? { ...emptyBox(), tiles: new Map() };
        const [x, y] = [column * TILE_STEP, row * TILE_STEP];
        const within = { ...part };
        clipBox(within, x, y, x + TILE_SIDE, y + TILE_SIDE);
        growBox(patch, within.left, within.top, within.right, within.bottom);
        patch.tiles.set(`${x},${y}`, [x, y]);
        patches.set(key, patch);
      }
    }
  }
  return [...patches.values()];
}
