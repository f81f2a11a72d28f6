// Stamps display objects on a ResidualSurface. A path is rasterised one band (a row of tiles) at a
// time into a small scratch surface, the patch, and stamped from there. So a line across the whole
// world costs only the tiles that it crosses.

import { createAffine, IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { createBox, emptyBox } from '../../core/math/box.js';
import { ColorTransform } from '../../core/math/color-transform.js';
import { clamp, lerp } from '../../core/math/scalar.js';
import { checkInstance } from '../../core/options/check.js';
import type { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import { kernels } from '../../cpu/wasm/kernels.js';
import { Scratch } from '../../cpu/wasm/scratch.js';
import { stampTiles } from '../../effects/residual/cpu/stamp.js';
import { ResidualSurface } from '../../effects/residual/cpu/surface.js';
import { TILE_SIDE } from '../../effects/residual/cpu/tiles.js';
import { checkDisplayObject, type DisplayObject } from '../../stage/display-object.js';
import { type DisplayPainter, UngroupedPainter } from '../../stage/painter.js';
import { createFillStyle, fillOutline } from '../../stage/raster/fill.js';
import { type Outline, outlineOf } from '../../stage/raster/outline.js';
import type { Path } from '../../stage/raster/path.js';

const PATCH_WIDTH = 16 * TILE_SIDE;
/**
 * Beyond this limit doubles are so coarse that adding a band's height might not change a position.
 */
const MAX_COORDINATE = 2 ** 52;

const scratch = new Scratch();
const patch = { address: 0, width: 0, height: TILE_SIDE, transparent: true };
const style = createFillStyle();
const fadeTransform = new ColorTransform();
const toWorld = createAffine();
const band = createBox();

/**
 * Sets the left and right of `band` to the whole pixels that an outline spans within the band that
 * starts at the row `top`.
 */
function measureBand({ edges: { values, length } }: Outline, top: number): void {
  emptyBox(band);
  for (let at = 0; at < length; at += 4) {
    const deltaY = values[at + 3] - values[at + 1];
    const tEnter = clamp((top - values[at + 1]) / deltaY, 0, 1);
    const tExit = clamp((top + TILE_SIDE - values[at + 1]) / deltaY, 0, 1);
    if (tEnter === tExit) continue;
    const first = lerp(values[at], values[at + 2], tEnter);
    const second = lerp(values[at], values[at + 2], tExit);
    band.left = Math.min(band.left, Math.floor(Math.min(first, second)));
    band.right = Math.max(band.right, Math.ceil(Math.max(first, second)));
  }
}

/** Throws if an outline is too far out, or spans more tiles than the surface can hold. */
function checkFits(outline: Outline, firstBand: number, surface: ResidualSurface): void {
  const { left, top, right, bottom } = outline.bounds;
  if (Math.max(-left, -top, right, bottom) > MAX_COORDINATE) {
    throw new RangeError("A shape reaches past the world's limit of ±2^52 pixels.");
  }
  for (let y = firstBand, tiles = 0; y < bottom; y += TILE_SIDE) {
    measureBand(outline, y);
    tiles += Math.max(1, (band.right - band.left) / TILE_SIDE);
    if (tiles <= surface.tiles.capacity) continue;
    throw new RangeError(
      `A shape of ${Math.ceil(right - left)}×${Math.ceil(bottom - top)} pixels is too large for ` +
        `this surface's ${surface.options.maxMemory} MB. Scale it down, or raise maxMemory.`,
    );
  }
}

/**
 * Returns a colour transform that applies `alpha`, or null at full opacity. Applying alpha last, to
 * straight colour, lets even a line at 1% opacity keep its hue.
 */
function alphaTransform(alpha: number): ColorTransform | null {
  // The transform truncates its result. Adding 1 makes an opaque pixel get the rounded alpha.
  fadeTransform.alphaMultiplier = (Math.round(alpha * 255) + 1) / 256;
  return alpha < 1 ? fadeTransform : null;
}

export class StampPainter extends UngroupedPainter implements DisplayPainter {
  constructor(readonly surface: ResidualSurface) {
    super();
  }

  drawBitmap(bitmap: BitmapData, matrix: MatrixLike, alpha: number): void {
    this.surface.stamp(bitmap, matrix, alphaTransform(alpha));
  }

  drawPath(path: Path, matrix: MatrixLike, alpha: number, antialias: boolean): void {
    const outline = outlineOf(path, matrix);
    if (!outline) return;
    const firstBand = Math.floor(outline.bounds.top / TILE_SIDE) * TILE_SIDE;
    checkFits(outline, firstBand, this.surface);
    patch.address = scratch.reserve(PATCH_WIDTH * TILE_SIDE * 4);
    style.antialias = antialias;
    for (let y = firstBand; y < outline.bounds.bottom; y += TILE_SIDE) {
      measureBand(outline, y);
      for (let x = band.left; x < band.right; x += PATCH_WIDTH) {
        patch.width = Math.min(PATCH_WIDTH, band.right - x);
        style.originX = toWorld.tx = x;
        style.originY = toWorld.ty = y;
        kernels().fill(patch.address, patch.width * 4, patch.width, TILE_SIDE, 0);
        fillOutline(patch, outline, path, matrix, style);
        stampTiles(this.surface.tiles, patch, toWorld, alphaTransform(alpha), false);
      }
    }
  }
}

/**
 * Stamps a display object on a surface, without its effects or blend modes. `matrix` maps the
 * coordinates of the object's parent to the world. Throws for a shape if the area between its left
 * and right edges needs more than the surface's `maxMemory`.
 */
export function stamp(
  surface: ResidualSurface,
  object: DisplayObject,
  matrix?: MatrixLike | null,
): void {
  checkInstance('surface', surface, ResidualSurface, 'a ResidualSurface');
  checkDisplayObject('object', object);
  object.paintWith(new StampPainter(surface), matrix ?? IDENTITY);
}
