// The layout of the GPU surface's tiles, and the search for the tiles that a stamp touches. Those
// tiles are grouped into "patches". The stamped objects are drawn once for each patch, and the
// result is then composited into each tile of the patch.
import {
  type Box,
  clipBox,
  emptyBox,
  growBox,
  roundOutBox,
  unionOfBoxes,
} from '../../../core/math/box.js';

export const TILE_SIDE = 256;
/**
 * The distance between tiles. Neighbouring tiles overlap by one texel, so that a bilinear sample
 * never needs two tiles.
 */
export const TILE_STEP = TILE_SIDE - 1;

/**
 * The maximum side of a patch, in tiles. A patch then fits in 2048 pixels, which every GPU
 * supports.
 */
const PATCH_TILES = 8;
/**
 * A box that covers more tiles than this, about 4000 × 4000 pixels, is stamped only where it is in
 * view.
 */
const MAX_TILES_PER_BOX = 256;

/** The top left of a tile, in texels of the plane. */
export type TileOrigin = readonly [left: number, top: number];

/** A part of the plane whose stamps are drawn in one pass, and the tiles that it overlaps. */
export interface Patch extends Box {
  readonly tiles: Map<string, TileOrigin>;
}

/** Returns the range of columns and rows of the tiles that contain any texel of a box. */
function tileRange({ left, top, right, bottom }: Box): Box {
  return {
    left: Math.floor((left - 1) / TILE_STEP),
    top: Math.floor((top - 1) / TILE_STEP),
    right: Math.floor((right - 1) / TILE_STEP) + 1,
    bottom: Math.floor((bottom - 1) / TILE_STEP) + 1,
  };
}

function fitsInTiles(box: Box, maxTiles: number): boolean {
  const { left, top, right, bottom } = tileRange(box);
  // Very far from the origin, adding 1 to a double does not change it, so a loop over the tiles
  // would never end.
  return (right - left) * (bottom - top) <= maxTiles && Math.abs(left) + Math.abs(top) < 2 ** 44;
}

/**
 * Returns the areas to stamp for a box, in whole texels: the box itself or, if it is too large or
 * infinite, its visible parts. `capacity` is the surface's limit in tiles.
 */
function areasToStamp(box: Box, views: readonly Box[], capacity: number): Box[] {
  const whole = roundOutBox(box);
  if (whole.left >= whole.right || whole.top >= whole.bottom) return [];
  if (fitsInTiles(whole, Math.min(capacity, MAX_TILES_PER_BOX))) return [whole];
  // If even the visible part needs too many tiles, only a square at its centre is stamped.
  const halfSide = ((Math.floor(Math.sqrt(capacity)) - 1) * TILE_STEP - 2) / 2;
  return views.flatMap(({ left, top, right, bottom }) => {
    const part = { ...whole };
    if (!clipBox(part, left, top, right, bottom)) return [];
    const [x, y] = [(part.left + part.right) / 2, (part.top + part.bottom) / 2];
    if (!fitsInTiles(roundOutBox(part), capacity))
      clipBox(part, x - halfSide, y - halfSide, x + halfSide, y + halfSide);
    return fitsInTiles(roundOutBox(part), capacity) ? [roundOutBox(part)] : [];
  });
}

/**
 * Groups the tiles under the boxes into patches, so that the empty space between distant objects
 * costs nothing.
 */
export function planPatches(
  boxes: readonly Box[],
  views: readonly Box[],
  capacity: number,
): Patch[] {
  const parts = boxes.flatMap((box) => areasToStamp(box, views, capacity));
  const patches = new Map<string, Patch>();
  // The grid of patches starts at the first tile, so that nearby stamps share one patch.
  const first = tileRange(unionOfBoxes(parts));
  for (const part of parts) {
    const range = tileRange(part);
    for (let row = range.top; row < range.bottom; row++) {
      for (let column = range.left; column < range.right; column++) {
        const key = [column - first.left, row - first.top]
          .map((index) => Math.floor(index / PATCH_TILES))
          .join();
        const patch = patches.get(key) ?? { ...emptyBox(), tiles: new Map() };
        const [x, y] = [column * TILE_STEP, row * TILE_STEP];
        const overlap = { ...part };
        clipBox(overlap, x, y, x + TILE_SIDE, y + TILE_SIDE);
        growBox(patch, overlap.left, overlap.top, overlap.right, overlap.bottom);
        patch.tiles.set(`${x},${y}`, [x, y]);
        patches.set(key, patch);
      }
    }
  }
  return [...patches.values()];
}
