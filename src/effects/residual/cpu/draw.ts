// Draws a ResidualSurface. If the view only translates by whole pixels, each tile is blended
// straight onto the target. For any other view, the target is drawn in square blocks: the tiles
// under a block are first gathered into one scratch image, which is then drawn transformed. Each
// target pixel is thus drawn once, and bilinear samples can cross tile edges, so there are no
// seams.

import {
  copyAffine,
  createAffine,
  IDENTITY,
  invertAffine,
  isFiniteAffine,
  type MatrixLike,
} from '../../../core/math/affine.js';
import {
  type Box,
  clipBox,
  createBox,
  growBox,
  setBox,
  transformedImageBox,
} from '../../../core/math/box.js';
import { snapTranslation } from '../../../core/math/sampling.js';
import { clamp } from '../../../core/math/scalar.js';
import { checkInstance, checkMatrix } from '../../../core/options/check.js';
import { type BitmapData, surfaceOf } from '../../../cpu/bitmap/bitmap-data.js';
import { blendKernel } from '../../../cpu/bitmap/blend-mode.js';
import { createDrawStyle, drawSurface, isPixelAligned } from '../../../cpu/bitmap/draw.js';
import { addressOf, type Surface, strideOf } from '../../../cpu/bitmap/surface.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { Scratch } from '../../../cpu/wasm/scratch.js';
import { ResidualSurface } from './surface.js';
import { TILE_SIDE, TILE_STRIDE, type Tile } from './tiles.js';

/** The most world pixels that one block may span along either axis. */
const MAX_BLOCK_SPAN = 96;
const MAX_BLOCK_SIDE = 256;
/** The extra world pixels that bilinear sampling needs around a block's pixel centres. */
const FILTER_MARGIN = 1;
const GATHERED_SIDE = MAX_BLOCK_SPAN + 2 * FILTER_MARGIN + 4;

const scratch = new Scratch();
const gathered = { address: 0, width: GATHERED_SIDE, height: GATHERED_SIDE, transparent: true };
const style = createDrawStyle();
const inverse = createAffine();
const shiftedMatrix = createAffine();
/** The part of the current tile to draw, in the tile's own pixels. */
const part = createBox();
const visibleBounds = createBox();
const block = createBox();
const blockInWorld = createBox();

/** Writes a tile's `part`, faded and premultiplied, to (x, y) in the `gathered` image. */
function resolvePart(residual: ResidualSurface, tile: Tile, x: number, y: number): void {
  const { alpha, fadeTo } = residual.options;
  const from = tile.addressOf(part.left, part.top);
  kernels().resolveStraight(
    addressOf(gathered, x, y),
    strideOf(gathered),
    from,
    TILE_STRIDE,
    part.right - part.left,
    part.bottom - part.top,
    residual.tiles.pendingAlpha(tile),
    Math.round(alpha * 256),
    fadeTo ?? -1,
  );
}

/**
 * Sets `part` to the used pixels of a tile at (x, y) that lie inside a `width` × `height` area.
 * Returns whether there are any.
 */
function clipTile({ used }: Tile, x: number, y: number, width: number, height: number): boolean {
  setBox(part, used.left, used.top, used.right, used.bottom);
  return clipBox(part, 0 - x, 0 - y, width - x, height - y);
}

function drawTranslated(target: Surface, residual: ResidualSurface, dx: number, dy: number): void {
  const { blendMode, fog, fadeTo, alpha } = residual.options;
  const { tiles } = residual;
  const onlyFades = blendMode === 'normal' && !fog && fadeTo === undefined && alpha === 1;
  const blend = blendKernel(blendMode);
  const { fadeOver } = kernels();
  for (let tile = tiles.oldest; tile; tile = tile.newer) {
    const x = tile.column * TILE_SIDE + dx;
    const y = tile.row * TILE_SIDE + dy;
    if (!clipTile(tile, x, y, target.width, target.height)) continue;
    const to = addressOf(target, x + part.left, y + part.top);
    const width = part.right - part.left;
    const height = part.bottom - part.top;
    if (onlyFades) {
      const from = tile.addressOf(part.left, part.top);
      fadeOver(to, strideOf(target), from, TILE_STRIDE, width, height, tiles.pendingAlpha(tile));
    } else {
      resolvePart(residual, tile, 0, 0);
      blend(to, strideOf(target), gathered.address, strideOf(gathered), width, height);
    }
  }
}

/** Returns `matrix` with its origin moved to (x, y). The returned object is reused. */
function withOriginAt(matrix: MatrixLike, x: number, y: number): MatrixLike {
  copyAffine(shiftedMatrix, matrix);
  shiftedMatrix.tx += matrix.a * x + matrix.c * y;
  shiftedMatrix.ty += matrix.b * x + matrix.d * y;
  return shiftedMatrix;
}

/**
 * Sets `out` to the bounds of the tiles that are visible on the target, and returns whether there
 * are any.
 */
function findVisibleBounds(
  out: Box,
  target: Surface,
  residual: ResidualSurface,
  view: MatrixLike,
): boolean {
  setBox(out, target.width, target.height, 0, 0);
  const side = TILE_SIDE + 2 * FILTER_MARGIN;
  for (let tile = residual.tiles.oldest; tile; tile = tile.newer) {
    transformedImageBox(
      part,
      side,
      side,
      withOriginAt(
        view,
        tile.column * TILE_SIDE - FILTER_MARGIN,
        tile.row * TILE_SIDE - FILTER_MARGIN,
      ),
    );
    if (!clipBox(part, 0, 0, target.width, target.height)) continue;
    growBox(out, part.left, part.top, part.right, part.bottom);
  }
  return out.left < out.right;
}

/**
 * Copies the area of the world that starts at (left, top) into the `gathered` image. Returns
 * whether any tile had pixels there.
 */
function gatherTiles(
  residual: ResidualSurface,
  left: number,
  top: number,
  width: number,
  height: number,
): boolean {
  const firstColumn = Math.floor(left / TILE_SIDE);
  const firstRow = Math.floor(top / TILE_SIDE);
  let isEmpty = true;
  for (let rowOffset = 0, y = firstRow * TILE_SIDE - top; y < height; rowOffset++, y += TILE_SIDE) {
    for (
      let columnOffset = 0, x = firstColumn * TILE_SIDE - left;
      x < width;
      columnOffset++, x += TILE_SIDE
    ) {
      const tile = residual.tiles.find(firstColumn + columnOffset, firstRow + rowOffset);
      if (!tile || !clipTile(tile, x, y, width, height)) continue;
      if (isEmpty) kernels().fill(gathered.address, strideOf(gathered), width, height, 0);
      isEmpty = false;
      resolvePart(residual, tile, x + part.left, y + part.top);
    }
  }
  return !isEmpty;
}

function drawBlock(target: Surface, residual: ResidualSurface, view: MatrixLike): void {
  const centres = withOriginAt(inverse, block.left + 0.5, block.top + 0.5);
  transformedImageBox(
    blockInWorld,
    block.right - block.left - 1,
    block.bottom - block.top - 1,
    centres,
  );
  const left = blockInWorld.left - FILTER_MARGIN;
  const top = blockInWorld.top - FILTER_MARGIN;
  gathered.width = Math.min(GATHERED_SIDE, blockInWorld.right + FILTER_MARGIN + 1 - left);
  gathered.height = Math.min(GATHERED_SIDE, blockInWorld.bottom + FILTER_MARGIN + 1 - top);
  if (gatherTiles(residual, left, top, gathered.width, gathered.height)) {
    drawSurface(target, gathered, withOriginAt(view, left, top), style);
  }
}

function drawTransformed(target: Surface, residual: ResidualSurface, view: MatrixLike): void {
  if (!isFiniteAffine(invertAffine(inverse, view))) return;
  if (!findVisibleBounds(visibleBounds, target, residual, view)) return;
  const { a, b, c, d } = inverse;
  const worldPerPixel = Math.max(Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d));
  const side = clamp(Math.floor(MAX_BLOCK_SPAN / worldPerPixel), 1, MAX_BLOCK_SIDE);
  style.blendMode = residual.options.blendMode;
  style.smoothing = residual.options.smoothing;
  style.clip = block;
  for (let top = visibleBounds.top; top < visibleBounds.bottom; top += side) {
    for (let left = visibleBounds.left; left < visibleBounds.right; left += side) {
      setBox(
        block,
        left,
        top,
        Math.min(left + side, visibleBounds.right),
        Math.min(top + side, visibleBounds.bottom),
      );
      drawBlock(target, residual, view);
    }
  }
}

/** Draws a surface over what the target holds. `view` maps the world to the target. */
export function drawResidual(
  target: BitmapData,
  surface: ResidualSurface,
  view?: MatrixLike | null,
): void {
  const pixels = surfaceOf(target, 'target');
  const matrix = view ?? IDENTITY;
  checkInstance('surface', surface, ResidualSurface, 'a ResidualSurface');
  checkMatrix('view', matrix);
  if (surface.tiles.size === 0) return;
  gathered.address = scratch.reserve(GATHERED_SIDE * GATHERED_SIDE * 4);
  gathered.width = TILE_SIDE;
  if (isPixelAligned(matrix, surface.options.smoothing)) {
    drawTranslated(pixels, surface, snapTranslation(matrix.tx), snapTranslation(matrix.ty));
  } else {
    drawTransformed(pixels, surface, matrix);
  }
}
