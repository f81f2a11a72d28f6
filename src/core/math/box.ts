import { createAffine, invertAffine, type MatrixLike } from './affine.js';

/** An axis-aligned rectangle, given by its edges. The right and bottom edges are exclusive. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function createBox(): Box {
  return { left: 0, top: 0, right: 0, bottom: 0 };
}

export function setBox(out: Box, left: number, top: number, right: number, bottom: number): Box {
  out.left = left;
  out.top = top;
  out.right = right;
  out.bottom = bottom;
  return out;
}

/** Intersects a box with the given edges, in place. Returns whether any area is left. */
export function clipBox(
  box: Box,
  left: number,
  top: number,
  right: number,
  bottom: number,
): boolean {
  box.left = Math.max(box.left, left);
  box.top = Math.max(box.top, top);
  box.right = Math.min(box.right, right);
  box.bottom = Math.min(box.bottom, bottom);
  return box.left < box.right && box.top < box.bottom;
}

/** Grows a box, in place, to contain the given edges. */
export function growBox(box: Box, left: number, top: number, right: number, bottom: number): void {
  box.left = Math.min(box.left, left);
  box.top = Math.min(box.top, top);
  box.right = Math.max(box.right, right);
  box.bottom = Math.max(box.bottom, bottom);
}

/** Returns an inverted box that contains nothing, as the starting value for `growBox`. */
export function emptyBox(out: Box = createBox()): Box {
  return setBox(out, Infinity, Infinity, -Infinity, -Infinity);
}

/** Returns the bounds of a box transformed by `matrix`, plus `margin` on each side. */
export function transformBox(
  { left, top, right, bottom }: Box,
  matrix: MatrixLike,
  margin = 0,
): Box {
  const { a, b, c, d, tx, ty } = matrix;
  return {
    left: tx + Math.min(a * left, a * right) + Math.min(c * top, c * bottom) - margin,
    top: ty + Math.min(b * left, b * right) + Math.min(d * top, d * bottom) - margin,
    right: tx + Math.max(a * left, a * right) + Math.max(c * top, c * bottom) + margin,
    bottom: ty + Math.max(b * left, b * right) + Math.max(d * top, d * bottom) + margin,
  };
}

/** Returns the smallest box that contains all the boxes. */
export function unionOfBoxes(boxes: Iterable<Box>): Box {
  const union = emptyBox();
  for (const { left, top, right, bottom } of boxes) growBox(union, left, top, right, bottom);
  return union;
}

/**
 * Returns the bounds of what a screen of this size shows, plus `margin` on each side. The result is
 * in the coordinates that `toScreen` maps from.
 */
export function visibleBoxOf(
  { width, height }: { readonly width: number; readonly height: number },
  toScreen: MatrixLike,
  margin = 0,
): Box {
  const screen = { left: 0, top: 0, right: width, bottom: height };
  return transformBox(screen, invertAffine(createAffine(), toScreen), margin);
}

/** Stops an edge that is only a rounding error past a pixel boundary from adding a pixel. */
const EPSILON = 1e-6;

/** Scales a box by `density` pixels per unit, and rounds it outwards to whole pixels. */
export function roundOutBox({ left, top, right, bottom }: Box, density = 1): Box {
  return {
    left: Math.floor(left * density + EPSILON),
    top: Math.floor(top * density + EPSILON),
    right: Math.ceil(right * density - EPSILON),
    bottom: Math.ceil(bottom * density - EPSILON),
  };
}

/**
 * Sets `out` to the bounds, in whole pixels, of a `width` × `height` image transformed by `matrix`.
 */
export function transformedImageBox(
  out: Box,
  width: number,
  height: number,
  matrix: MatrixLike,
): Box {
  const { a, b, c, d, tx, ty } = matrix;
  return setBox(
    out,
    Math.floor(tx + Math.min(0, a * width) + Math.min(0, c * height)),
    Math.floor(ty + Math.min(0, b * width) + Math.min(0, d * height)),
    Math.ceil(tx + Math.max(0, a * width) + Math.max(0, c * height)),
    Math.ceil(ty + Math.max(0, b * width) + Math.max(0, d * height)),
  );
}

/**
 * Clips a box to a view, in place, but only along the axes on which the box is larger than the
 * view. An object as large as a whole level is clipped, while a small object stays whole even if it
 * is partly off screen.
 */
export function clipOversizedToView(box: Box, view: Box): Box {
  if (box.right - box.left > view.right - view.left)
    clipBox(box, view.left, -Infinity, view.right, Infinity);
  if (box.bottom - box.top > view.bottom - view.top)
    clipBox(box, -Infinity, view.top, Infinity, view.bottom);
  return box;
}
