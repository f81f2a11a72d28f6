// Flattens a display object into a temporary bitmap no larger than the object, and filters it. As
// in Flash, filters work on the target's pixels, so an object's scale and rotation do not affect
// them.
import { copyAffine, createAffine, IDENTITY, type MatrixLike } from '../core/math/affine.js';
import { type Box, clipBox, clipOversizedToView, roundOutBox } from '../core/math/box.js';
import { type BitmapData, temporaryBitmap } from '../cpu/bitmap/bitmap-data.js';
import type { BlendMode } from '../cpu/bitmap/blend-mode.js';
import type { BitmapFilter } from '../cpu/bitmap/filters/filter.js';
import { BitmapPainter } from './bitmap-painter.js';
import { BoundsPainter, unionBox } from './painter.js';
import type { DrawPass } from './pass.js';

/** The members of a display object that flattening uses. */
export interface Paintable {
  readonly filterList: readonly BitmapFilter[];
  readonly holdsCameraContent: boolean;
  paint(pass: DrawPass, world: MatrixLike, alpha: number): void;
}

/** A temporary bitmap, and the area of the painter's target that it stands for. */
export interface Picture {
  readonly bitmap: BitmapData;
  readonly box: Box;
}

function hasArea({ left, top, right, bottom }: Box): boolean {
  return left < right && top < bottom;
}

export function createPicture(box: Box): Picture {
  return { bitmap: temporaryBitmap(box.right - box.left, box.bottom - box.top), box };
}

/** Returns a copy of `view` for drawing on a picture of `box`. */
export function viewFrom(box: Box, view: MatrixLike): MatrixLike {
  const moved = copyAffine(createAffine(), view);
  moved.tx -= box.left;
  moved.ty -= box.top;
  return moved;
}

/** Returns the target's pixels that the object covers before its own filters. */
function measureContent(object: Paintable, pass: DrawPass, world: MatrixLike): Box {
  const painter = new BoundsPainter(pass.painter.filterZoom);
  object.paint({ painter, view: pass.view }, world, 1);
  return roundOutBox(painter.bounds);
}

function paintContent(
  object: Paintable,
  pass: DrawPass,
  world: MatrixLike,
  picture: Picture,
): void {
  const { bitmap, box } = picture;
  const painter = new BitmapPainter(bitmap, pass.painter.filterZoom);
  painter.forcesSmoothing = pass.painter instanceof BitmapPainter && pass.painter.forcesSmoothing;
  const view = viewFrom(box, pass.view);
  const inner: DrawPass = pass.clock
    ? { ...pass, painter, view, cropX: pass.cropX + box.left, cropY: pass.cropY + box.top }
    : { painter, view };
  try {
    object.paint(inner, world, 1);
  } finally {
    painter.dispose();
  }
}

/**
 * Returns the part of the target that each filter must be given, so that the last one can fill what
 * is visible. The list ends with the visible area itself.
 */
function neededAreas(visible: Box, filters: readonly BitmapFilter[]): Box[] {
  const areas = [visible];
  for (let index = filters.length - 1; index >= 0; index--) {
    areas.unshift({ ...areas[0] });
    filters[index].growToInput(areas[0]);
  }
  return areas;
}

/** Returns the object's filters, with their lengths in the target's pixels. */
function zoomedFilters(object: Paintable, { painter }: DrawPass): readonly BitmapFilter[] {
  return object.filterList.map((filter) => filter.zoomed(painter.filterZoom));
}

/** Returns the filtered picture of an object, or null if it is out of view. The caller frees it. */
export function flatten(object: Paintable, pass: DrawPass, world: MatrixLike): Picture | null {
  const filters = zoomedFilters(object, pass);
  const needed = neededAreas(pass.painter.visibleArea, filters);
  const whole = measureContent(object, pass, world);
  const mayFillView = pass.clock && object.holdsCameraContent;
  if (mayFillView && !hasArea(whole)) unionBox(whole, needed[0]);
  const box = { ...(mayFillView ? needed[0] : whole) };
  if (!cropToNeeded(box, needed[0], filters.length > 0)) return null;
  let picture = createPicture(box);
  try {
    paintContent(object, pass, world, picture);
    for (const [index, filter] of filters.entries()) {
      const input = picture;
      const output = { ...input.box };
      filter.growToOutput(output);
      if (!cropToNeeded(output, needed[index + 1], index + 1 < filters.length)) {
        input.bitmap.dispose();
        return null;
      }
      picture = createPicture(output);
      applyToPicture(
        filter.cropped(input.box.left - whole.left, input.box.top - whole.top),
        input,
        picture,
      );
      filter.growToOutput(whole);
    }
    return picture;
  } catch (error) {
    picture.bitmap.dispose();
    throw error;
  }
}

/**
 * Crops a box to the area that is needed, and returns whether any of it is. The input of a filter
 * stays whole unless it is too large, because a displacement can wrap around to its far edge.
 */
function cropToNeeded(box: Box, needed: Box, isFilterInput: boolean): boolean {
  if (
    !clipBox(isFilterInput ? { ...box } : box, needed.left, needed.top, needed.right, needed.bottom)
  )
    return false;
  clipOversizedToView(box, needed);
  return true;
}

/** Fills `output` with the filtered `input`, and frees `input`. */
function applyToPicture(filter: BitmapFilter, input: Picture, output: Picture): void {
  const { bitmap, box } = input;
  try {
    const corner = { x: box.left - output.box.left, y: box.top - output.box.top };
    output.bitmap.applyFilter(bitmap, bitmap.rect, corner, filter);
  } finally {
    bitmap.dispose();
  }
}

/** Flattens and filters an object, and blends the result on the pass's painter. */
export function paintOffscreen(
  object: Paintable,
  pass: DrawPass,
  world: MatrixLike,
  alpha: number,
  mode: BlendMode,
): void {
  const { painter } = pass;
  if (painter instanceof BoundsPainter) {
    const box = measureContent(object, pass, world);
    if (!hasArea(box)) return;
    for (const filter of zoomedFilters(object, pass)) filter.growToOutput(box);
    unionBox(painter.bounds, box);
    return;
  }
  const picture = flatten(object, pass, world);
  if (!picture) return;
  const { bitmap, box } = picture;
  try {
    painter.drawBitmap(bitmap, { ...IDENTITY, tx: box.left, ty: box.top }, alpha, mode, false);
  } finally {
    bitmap.dispose();
  }
}
