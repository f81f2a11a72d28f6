// Flash's rules for rounding rectangles and points to whole pixels, and for clipping them. The
// kernels check no bounds, so a clipped area must lie inside its surface whatever numbers the
// caller passed, including NaN and infinity.
import { type Box, clipBox, createBox, setBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { clamp, roundHalfEven } from '../../core/math/scalar.js';
import { throwInvalid } from '../../core/options/check.js';
import { addressOf, type Surface, strideOf, withSnapshot } from './surface.js';

/** This limit is far outside any bitmap, but small enough that adding a few values stays exact. */
const MAX_COORDINATE = 2 ** 40;

/** Truncates and clamps a number. NaN becomes 0, as in ActionScript's conversion to int. */
export function toInteger(value: number): number {
  return clamp(Math.trunc(value), -MAX_COORDINATE, MAX_COORDINATE) || 0;
}

function roundEdge(value: number): number {
  return toInteger(roundHalfEven(value));
}

export function checkPoint(subject: string, point: PointLike | null): asserts point is PointLike {
  if (typeof point?.x !== 'number' || typeof point.y !== 'number')
    throwInvalid(subject, 'a Point', point);
}

/** Rounds a rectangle as Flash does: each of the four edges separately, with halves to even. */
export function roundRectangle(out: Box, subject: string, rect: RectangleLike): Box {
  const isRectangle =
    typeof rect?.x === 'number' &&
    typeof rect.y === 'number' &&
    typeof rect.width === 'number' &&
    typeof rect.height === 'number';
  if (!isRectangle) throwInvalid(subject, 'a Rectangle', rect);
  const { x, y, width, height } = rect;
  return setBox(out, roundEdge(x), roundEdge(y), roundEdge(x + width), roundEdge(y + height));
}

/** Rounds a rectangle into `out` and clips it to a surface. Returns whether any pixels remain. */
export function clipRectangle(out: Box, surface: Surface, rect: RectangleLike): boolean {
  return clipBox(roundRectangle(out, 'rect', rect), 0, 0, surface.width, surface.height);
}

/**
 * A transfer describes a copy between surfaces: a box in the source's pixels, and the offset (`dx`,
 * `dy`) from there to the destination's pixels.
 */
export interface Transfer extends Box {
  dx: number;
  dy: number;
}

export function createTransfer(): Transfer {
  return { ...createBox(), dx: 0, dy: 0 };
}

/**
 * Clips a transfer to the part that lies on a surface after an offset of (`dx`, `dy`). Returns
 * whether any pixels remain.
 */
export function clipToSurface(
  transfer: Transfer,
  surface: Surface,
  dx: number,
  dy: number,
): boolean {
  return clipBox(transfer, 0 - dx, 0 - dy, surface.width - dx, surface.height - dy);
}

/** Sets `out` to the transfer that puts the rectangle's top left at `destPoint`, unclipped. */
export function setTransfer(
  out: Transfer,
  sourceRect: RectangleLike,
  destPoint: PointLike,
): Transfer {
  roundRectangle(out, 'sourceRect', sourceRect);
  checkPoint('destPoint', destPoint);
  out.dx = toInteger(destPoint.x) - out.left;
  out.dy = toInteger(destPoint.y) - out.top;
  return out;
}

/** Works like `setTransfer`, then clips to both surfaces. Returns whether any pixels remain. */
export function clipTransfer(
  out: Transfer,
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
): boolean {
  setTransfer(out, sourceRect, destPoint);
  return clipToSurface(out, source, 0, 0) && clipToSurface(out, dest, out.dx, out.dy);
}

/**
 * A kernel that reads a source rectangle and writes a destination rectangle. `dest` and `source`
 * are the addresses of the top-left pixels, and strides are in bytes.
 */
export type RectKernel<Rest extends unknown[] = [], Result = void> = (
  dest: number,
  destStride: number,
  source: number,
  sourceStride: number,
  width: number,
  height: number,
  ...rest: Rest
) => Result;

/** Runs a kernel over a transfer that has been clipped to both surfaces. */
export function runTransfer<Rest extends unknown[], Result>(
  kernel: RectKernel<Rest, Result>,
  dest: Surface,
  source: Surface,
  transfer: Transfer,
  ...rest: Rest
): Result {
  const { left, top, right, bottom, dx, dy } = transfer;
  return kernel(
    addressOf(dest, left + dx, top + dy),
    strideOf(dest),
    addressOf(source, left, top),
    strideOf(source),
    right - left,
    bottom - top,
    ...rest,
  );
}

/**
 * Works like `runTransfer`, but if the two areas overlap in one surface, the result is as if the
 * whole source had been read before any pixel was written.
 */
export function runOverlapSafeTransfer<Rest extends unknown[], Result>(
  kernel: RectKernel<Rest, Result>,
  dest: Surface,
  source: Surface,
  transfer: Transfer,
  ...rest: Rest
): Result {
  const { left, top, right, bottom, dx, dy } = transfer;
  // Kernels work in row order, so they overwrite source pixels before reading them only when the
  // destination overlaps the source and starts later in memory.
  const isForwards = dy > 0 || (dy === 0 && dx > 0);
  const overwritesUnreadPixels =
    source === dest && isForwards && Math.abs(dx) < right - left && dy < bottom - top;
  if (overwritesUnreadPixels) return runFromSnapshot(kernel, dest, transfer, ...rest);
  return runTransfer(kernel, dest, source, transfer, ...rest);
}

function runFromSnapshot<Rest extends unknown[], Result>(
  kernel: RectKernel<Rest, Result>,
  surface: Surface,
  transfer: Transfer,
  ...rest: Rest
): Result {
  return withSnapshot(surface, (snapshot) =>
    runTransfer(kernel, surface, snapshot, transfer, ...rest),
  );
}
