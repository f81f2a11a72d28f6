import type { MatrixLike } from './affine.js';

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
