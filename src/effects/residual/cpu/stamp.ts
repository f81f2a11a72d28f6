// Draws a source into the tiles that it covers. For each tile, the source is copied or sampled into
// a scratch tile as straight colour, colour-transformed there, and then blended over the tile.

import {
  copyAffine,
  createAffine,
  determinant,
  isFiniteAffine,
  type MatrixLike,
} from '../../../core/math/affine.js';
import { clipBox, createBox, setBox, transformedImageBox } from '../../../core/math/box.js';
import type { ColorTransform } from '../../../core/math/color-transform.js';
import { snapTranslation } from '../../../core/math/sampling.js';
import { createDrawStyle, drawSurface, isPixelAligned } from '../../../cpu/bitmap/draw.js';
import { addressOf, type Surface, strideOf } from '../../../cpu/bitmap/surface.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { Scratch } from '../../../cpu/wasm/scratch.js';
import { TILE_BYTES, TILE_SIDE, TILE_STRIDE, type TileStore } from './tiles.js';

/** Beyond this coordinate, a double cannot hold a position to a fraction of a pixel. */
const MAX_COORDINATE = 2 ** 52;

const scratch = new Scratch();
/** The piece of the source that falls on the current tile, in straight colour. */
const scratchTile = { address: 0, width: TILE_SIDE, height: TILE_SIDE, transparent: true };
const style = createDrawStyle();
const toTile = createAffine();
/** The bounds of the stamp in the world. */
const stampBounds = createBox();
/** The part of the current tile that the stamp covers, in the tile's own pixels. */
const part = createBox();

function checkStampLimits(tiles: number, store: TileStore): void {
  const { left, top, right, bottom } = stampBounds;
  if (Math.max(-left, -top, right, bottom) > MAX_COORDINATE) {
    throw new RangeError(`A stamp at (${left}, ${top}) is past the world's limit of ±2^52 pixels.`);
  }
  if (tiles > store.capacity) {
    throw new RangeError(
      `A stamp of ${right - left}×${bottom - top} pixels is too large for this surface's ` +
        `${(store.capacity * TILE_BYTES) / 2 ** 20} MB. Scale it down, or raise maxMemory.`,
    );
  }
}

/**
 * Fills `part` of the scratch tile from a source that is only translated. (x, y) is the tile's
 * position in the world.
 */
function copyPart(source: Surface, x: number, y: number): void {
  const { left, top, right, bottom } = part;
  const from = addressOf(source, x + left - stampBounds.left, y + top - stampBounds.top);
  kernels().unpremultiply(
    addressOf(scratchTile, left, top),
    TILE_STRIDE,
    from,
    strideOf(source),
    right - left,
    bottom - top,
  );
}

function samplePart(source: Surface, matrix: MatrixLike, x: number, y: number): void {
  const { address } = scratchTile;
  copyAffine(toTile, matrix);
  toTile.tx -= x;
  toTile.ty -= y;
  kernels().fill(address, TILE_STRIDE, TILE_SIDE, TILE_SIDE, 0);
  drawSurface(scratchTile, source, toTile, style);
  kernels().unpremultiply(address, TILE_STRIDE, address, TILE_STRIDE, TILE_SIDE, TILE_SIDE);
}

/**
 * Blends `part` of the scratch tile over a tile of the store. If that part is fully transparent, no
 * tile is created.
 */
function blendPart(
  store: TileStore,
  column: number,
  row: number,
  transform: ColorTransform | null,
): void {
  const from = addressOf(scratchTile, part.left, part.top);
  const width = part.right - part.left;
  const height = part.bottom - part.top;
  // The transform works on straight colour, because a premultiplied stamp at 1% alpha would keep
  // only two bits of its colour.
  if (transform) transformStraightColors(from, TILE_STRIDE, width, height, transform);
  const peak = kernels().peakAlpha(from, TILE_STRIDE, width, height);
  if (peak === 0) return;
  const tile = store.prepareForStamp(column, row, part);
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
    setBox(stampBounds, x, y, x + source.width, y + source.height);
  } else {
    transformedImageBox(stampBounds, source.width, source.height, matrix);
  }
  const firstColumn = Math.floor(stampBounds.left / TILE_SIDE);
  const firstRow = Math.floor(stampBounds.top / TILE_SIDE);
  const endColumn = Math.ceil(stampBounds.right / TILE_SIDE);
  const endRow = Math.ceil(stampBounds.bottom / TILE_SIDE);
  checkStampLimits(Math.max(1, endColumn - firstColumn) * Math.max(1, endRow - firstRow), store);

  scratchTile.address = scratch.reserve(TILE_BYTES);
  style.smoothing = smoothing;
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const x = column * TILE_SIDE;
      const y = row * TILE_SIDE;
      setBox(
        part,
        stampBounds.left - x,
        stampBounds.top - y,
        stampBounds.right - x,
        stampBounds.bottom - y,
      );
      if (!clipBox(part, 0, 0, TILE_SIDE, TILE_SIDE)) continue;
      if (aligned) copyPart(source, x, y);
      else samplePart(source, matrix, x, y);
      blendPart(store, column, row, transform);
    }
  }
}
