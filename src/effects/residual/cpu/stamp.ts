// Draws a source into the tiles that it covers.

import {
  copyAffine,
  createAffine,
  determinant,
  isFiniteAffine,
  type MatrixLike,
} from '../../../core/math/affine.js';
import { boxAround, clipBox, createBox, setBox } from '../../../core/math/box.js';
import type { ColorTransform } from '../../../core/math/color-transform.js';
import { snapTranslation } from '../../../core/math/sampling.js';
import { createDrawStyle, drawSurface, isPixelAligned } from '../../../cpu/bitmap/draw.js';
import { addressOf, type Surface, strideOf } from '../../../cpu/bitmap/surface.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { Scratch } from '../../../cpu/wasm/scratch.js';
import { TILE_BYTES, TILE_SIDE, TILE_STRIDE, type TileStore } from './tiles.js';

/** Beyond this a double no longer holds a position to the pixel. */
const WORLD_EDGE = 2 ** 52;

const scratch = new Scratch();
/** One tile's worth of the source: sampled, then turned to straight colour. */
const patch = { address: 0, width: TILE_SIDE, height: TILE_SIDE, transparent: true };
const style = createDrawStyle();
const toTile = createAffine();
const covered = createBox();
const part = createBox();

function checkReach(tiles: number, store: TileStore): void {
  const { left, top, right, bottom } = covered;
  if (Math.max(-left, -top, right, bottom) > WORLD_EDGE) {
    throw new RangeError(`A stamp at (${left}, ${top}) is past the world's limit of ±2^52 pixels.`);
  }
  if (tiles > store.capacity) {
    throw new RangeError(
      `A stamp of ${right - left}×${bottom - top} pixels is too large for this surface's ` +
        `${(store.capacity * TILE_BYTES) / 2 ** 20} MB. Scale it down, or raise maxMemory.`,
    );
  }
}

/** Puts the tile's `part` of a source that is only translated into the patch. */
function copyPart(source: Surface, x: number, y: number): void {
  const { left, top, right, bottom } = part;
  const from = addressOf(source, x + left - covered.left, y + top - covered.top);
  kernels().unpremultiply(
    addressOf(patch, left, top),
    TILE_STRIDE,
    from,
    strideOf(source),
    right - left,
    bottom - top,
  );
}

function samplePart(source: Surface, matrix: MatrixLike, x: number, y: number): void {
  const { address } = patch;
  copyAffine(toTile, matrix);
  toTile.tx -= x;
  toTile.ty -= y;
  kernels().fill(address, TILE_STRIDE, TILE_SIDE, TILE_SIDE, 0);
  drawSurface(patch, source, toTile, style);
  kernels().unpremultiply(address, TILE_STRIDE, address, TILE_STRIDE, TILE_SIDE, TILE_SIDE);
}

/** Lays the patch's `part` over a tile, unless there is nothing in it. */
function mergePart(
  store: TileStore,
  column: number,
  row: number,
  transform: ColorTransform | null,
): void {
  const from = addressOf(patch, part.left, part.top);
  const width = part.right - part.left;
  const height = part.bottom - part.top;
  // Done on straight colour: premultiplied, a stamp at 1% alpha would keep two bits of its colour.
  if (transform) transformStraightColors(from, TILE_STRIDE, width, height, transform);
  const peak = kernels().peakAlpha(from, TILE_STRIDE, width, height);
  if (peak === 0) return;
  const tile = store.open(column, row, part);
  kernels().overStraight(
    tile.addressOf(part.left, part.top),
    TILE_STRIDE,
    from,
    TILE_STRIDE,
    width,
    height,
  );
  tile.peakAlpha = peak + Math.ceil((tile.peakAlpha * (255 - peak)) / 255);
}

function transformStraightColors(
  address: number,
  stride: number,
  width: number,
  height: number,
  transform: ColorTransform,
): void {
  kernels().transformStraight(
    address,
    stride,
    width,
    height,
    (transform.redMultiplier * 256) | 0,
    (transform.greenMultiplier * 256) | 0,
    (transform.blueMultiplier * 256) | 0,
    (transform.alphaMultiplier * 256) | 0,
    transform.redOffset | 0,
    transform.greenOffset | 0,
    transform.blueOffset | 0,
    transform.alphaOffset | 0,
  );
}

export function stampTiles(
  store: TileStore,
  source: Surface,
  matrix: MatrixLike,
  transform: ColorTransform | null,
  smoothing: boolean,
): void {
  if (!isFiniteAffine(matrix) || determinant(matrix) === 0) return;
  const aligned = isPixelAligned(matrix, smoothing);
  if (aligned) {
    const x = snapTranslation(matrix.tx);
    const y = snapTranslation(matrix.ty);
    setBox(covered, x, y, x + source.width, y + source.height);
  } else {
    boxAround(covered, source.width, source.height, matrix);
  }
  const firstColumn = Math.floor(covered.left / TILE_SIDE);
  const firstRow = Math.floor(covered.top / TILE_SIDE);
  const endColumn = Math.ceil(covered.right / TILE_SIDE);
  const endRow = Math.ceil(covered.bottom / TILE_SIDE);
  checkReach(Math.max(1, endColumn - firstColumn) * Math.max(1, endRow - firstRow), store);

  patch.address = scratch.reserve(TILE_BYTES);
  style.smoothing = smoothing;
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const x = column * TILE_SIDE;
      const y = row * TILE_SIDE;
      setBox(part, covered.left - x, covered.top - y, covered.right - x, covered.bottom - y);
      if (!clipBox(part, 0, 0, TILE_SIDE, TILE_SIDE)) continue;
      if (aligned) copyPart(source, x, y);
      else samplePart(source, matrix, x, y);
      mergePart(store, column, row, transform);
    }
  }
}
