import { createAffine, invertAffine, type MatrixLike } from './affine.js';

/** An area by its edges. The right and bottom edges lie outside it. */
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

/** Shrinks a box to its overlap with the given edges, and says whether anything is left. */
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

/** Grows a box to hold the given edges. */
export function growBox(box: Box, left: number, top: number, right: number, bottom: number): void {
  box.left = Math.min(box.left, left);
  box.top = Math.min(box.top, top);
  box.right = Math.max(box.right, right);
  box.bottom = Math.max(box.bottom, bottom);
}

/** A box that holds nothing, for `growBox` to start from. */
export function emptyBox(out: Box = createBox()): Box {
  return setBox(out, Infinity, Infinity, -Infinity, -Infinity);
}

/** The box around another that is placed by `matrix`, with `spare` on each side. */
export function mapBox({ left, top, right, bottom }: Box, matrix: MatrixLike, spare = 0): Box {
  const { a, b, c, d, tx, ty } = matrix;
  return {
    left: tx + Math.min(a * left, a * right) + Math.min(c * top, c * bottom) - spare,
    top: ty + Math.min(b * left, b * right) + Math.min(d * top, d * bottom) - spare,
    right: tx + Math.max(a * left, a * right) + Math.max(c * top, c * bottom) + spare,
    bottom: ty + Math.max(b * left, b * right) + Math.max(d * top, d * bottom) + spare,
  };
}

/** The box around several. */
export function uniteBoxes(boxes: Iterable<Box>): Box {
  const whole = emptyBox();
  for (const { left, top, right, bottom } of boxes) growBox(whole, left, top, right, bottom);
  return whole;
}

/** What shows on a screen, in the coordinates that `toScreen` maps from. */
export function viewBox(
  { width, height }: { readonly width: number; readonly height: number },
  toScreen: MatrixLike,
  spare = 0,
): Box {
  const screen = { left: 0, top: 0, right: width, bottom: height };
  return mapBox(screen, invertAffine(createAffine(), toScreen), spare);
}

/** Keeps an edge that is a rounding error past a pixel from adding a row. */
const SLACK = 1e-6;

/** The whole pixels that a box touches, at `density` pixels to one of its units. */
export function pixelsOf({ left, top, right, bottom }: Box, density = 1): Box {
  return {
    left: Math.floor(left * density + SLACK),
    top: Math.floor(top * density + SLACK),
    right: Math.ceil(right * density - SLACK),
    bottom: Math.ceil(bottom * density - SLACK),
  };
}

/** The whole-pixel box around a `width` × `height` image placed by `matrix`. */
export function boxAround(out: Box, width: number, height: number, matrix: MatrixLike): Box {
  const { a, b, c, d, tx, ty } = matrix;
  return setBox(
    out,
    Math.floor(tx + Math.min(0, a * width) + Math.min(0, c * height)),
    Math.floor(ty + Math.min(0, b * width) + Math.min(0, d * height)),
    Math.ceil(tx + Math.max(0, a * width) + Math.max(0, c * height)),
    Math.ceil(ty + Math.max(0, b * width) + Math.max(0, d * height)),
  );
}

/** Cuts a box down to a view on each axis along which it is the larger, as a whole level is. */
export function cutToView(box: Box, view: Box): Box {
  if (box.right - box.left > view.right - view.left)
    clipBox(box, view.left, -Infinity, view.right, Infinity);
  if (box.bottom - box.top > view.bottom - view.top)
    clipBox(box, -Infinity, view.top, Infinity, view.bottom);
  return box;
}
