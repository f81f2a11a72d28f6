// Shows a ResidualSurface. A view that only scrolls blends each tile in place. Any other goes a
// block of the target at a time, gathering the world under it first: each target pixel is then
// drawn once, and smoothing sees across tile edges, so there can be no seam.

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
  boxAround,
  clipBox,
  createBox,
  growBox,
  setBox,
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

/** The most world pixels that a block spans. */
const BLOCK_REACH = 96;
const MAX_BLOCK_SIDE = 256;
/** Around a block's pixel centres, for the bilinear taps. */
const APRON = 1;
const GATHERED_SIDE = BLOCK_REACH + 2 * APRON + 4;

const scratch = new Scratch();
const gathered = { address: 0, width: GATHERED_SIDE, height: GATHERED_SIDE, transparent: true };
const style = createDrawStyle();
const inverse = createAffine();
const placement = createAffine();
const part = createBox();
const shown = createBox();
const block = createBox();
const under = createBox();

/** Writes a tile's `part` as it looks now, premultiplied, to (x, y) of the gathered pixels. */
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

/** Sets `part` to the used pixels of a tile at (x, y) that lie in a `width` × `height` area. */
function clipTile({ used }: Tile, x: number, y: number, width: number, height: number): boolean {
  setBox(part, used.left, used.top, used.right, used.bottom);
  return clipBox(part, 0 - x, 0 - y, width - x, height - y);
}

function drawScrolled(target: Surface, residual: ResidualSurface, dx: number, dy: number): void {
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

/** The transform that does to (0, 0) what `matrix` does to (x, y). */
function startingAt(matrix: MatrixLike, x: number, y: number): MatrixLike {
  copyAffine(placement, matrix);
  placement.tx += matrix.a * x + matrix.c * y;
  placement.ty += matrix.b * x + matrix.d * y;
  return placement;
}

/** Sets `out` to the box around the tiles that fall on the target, and says whether any does. */
function findShown(
  out: Box,
  target: Surface,
  residual: ResidualSurface,
  view: MatrixLike,
): boolean {
  setBox(out, target.width, target.height, 0, 0);
  const side = TILE_SIDE + 2 * APRON;
  for (let tile = residual.tiles.oldest; tile; tile = tile.newer) {
    boxAround(
      part,
      side,
      side,
      startingAt(view, tile.column * TILE_SIDE - APRON, tile.row * TILE_SIDE - APRON),
    );
    if (!clipBox(part, 0, 0, target.width, target.height)) continue;
    growBox(out, part.left, part.top, part.right, part.bottom);
  }
  return out.left < out.right;
}

/** Gathers the world from (left, top) on, and says whether it holds anything. */
function gather(
  residual: ResidualSurface,
  left: number,
  top: number,
  width: number,
  height: number,
): boolean {
  const firstColumn = Math.floor(left / TILE_SIDE);
  const firstRow = Math.floor(top / TILE_SIDE);
  let isEmpty = true;
  for (let down = 0, y = firstRow * TILE_SIDE - top; y < height; down++, y += TILE_SIDE) {
    for (let across = 0, x = firstColumn * TILE_SIDE - left; x < width; across++, x += TILE_SIDE) {
      const tile = residual.tiles.find(firstColumn + across, firstRow + down);
      if (!tile || !clipTile(tile, x, y, width, height)) continue;
      if (isEmpty) kernels().fill(gathered.address, strideOf(gathered), width, height, 0);
      isEmpty = false;
      resolvePart(residual, tile, x + part.left, y + part.top);
    }
  }
  return !isEmpty;
}

function drawBlock(target: Surface, residual: ResidualSurface, view: MatrixLike): void {
  const centres = startingAt(inverse, block.left + 0.5, block.top + 0.5);
  boxAround(under, block.right - block.left - 1, block.bottom - block.top - 1, centres);
  const left = under.left - APRON;
  const top = under.top - APRON;
  gathered.width = Math.min(GATHERED_SIDE, under.right + APRON + 1 - left);
  gathered.height = Math.min(GATHERED_SIDE, under.bottom + APRON + 1 - top);
  if (gather(residual, left, top, gathered.width, gathered.height)) {
    drawSurface(target, gathered, startingAt(view, left, top), style);
  }
}

function drawTransformed(target: Surface, residual: ResidualSurface, view: MatrixLike): void {
  if (!isFiniteAffine(invertAffine(inverse, view))) return;
  if (!findShown(shown, target, residual, view)) return;
  const { a, b, c, d } = inverse;
  const spread = Math.max(Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d));
  const side = clamp(Math.floor(BLOCK_REACH / spread), 1, MAX_BLOCK_SIDE);
  style.blendMode = residual.options.blendMode;
  style.smoothing = residual.options.smoothing;
  style.clip = block;
  for (let top = shown.top; top < shown.bottom; top += side) {
    for (let left = shown.left; left < shown.right; left += side) {
      setBox(
        block,
        left,
        top,
        Math.min(left + side, shown.right),
        Math.min(top + side, shown.bottom),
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
    drawScrolled(pixels, surface, snapTranslation(matrix.tx), snapTranslation(matrix.ty));
  } else {
    drawTransformed(pixels, surface, matrix);
  }
}
