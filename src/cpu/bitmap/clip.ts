// Flash's rules for turning rectangles and points into whole pixels. Whatever numbers come in,
// the areas that go out lie inside their surfaces; the kernels' safety rests on that.
import { type Box, clipBox, createBox, setBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { clamp, roundHalfEven } from '../../core/math/scalar.js';
import { refuse } from '../../core/options/check.js';
import { addressOf, type Surface, strideOf, withSnapshot } from './surface.js';

/** Far outside any bitmap, yet small enough that sums of a few stay exact. */
const FAR = 2 ** 40;

/** NaN becomes 0, as in ActionScript's conversion to int. */
export function wholePixels(value: number): number {
  return clamp(Math.trunc(value), -FAR, FAR) || 0;
}

function edge(value: number): number {
  return wholePixels(roundHalfEven(value));
}

export function checkPoint(subject: string, point: PointLike | null): asserts point is PointLike {
  if (typeof point?.x !== 'number' || typeof point.y !== 'number')
    refuse(subject, 'a Point', point);
}

/** Flash rounds the four edges separately, halves to even. */
export function roundRectangle(out: Box, subject: string, rect: RectangleLike): Box {
  const isRectangle =
    typeof rect?.x === 'number' &&
    typeof rect.y === 'number' &&
    typeof rect.width === 'number' &&
    typeof rect.height === 'number';
  if (!isRectangle) refuse(subject, 'a Rectangle', rect);
  const { x, y, width, height } = rect;
  return setBox(out, edge(x), edge(y), edge(x + width), edge(y + height));
}

/** Sets `out` to the pixels of a surface that a rectangle covers, and says whether there are any. */
export function clipRectangle(out: Box, surface: Surface, rect: RectangleLike): boolean {
  return clipBox(roundRectangle(out, 'rect', rect), 0, 0, surface.width, surface.height);
}

/** An area of a source, and how far it moves to land on the destination. */
export interface Transfer extends Box {
  dx: number;
  dy: number;
}

export function createTransfer(): Transfer {
  return { ...createBox(), dx: 0, dy: 0 };
}

/** Shrinks a transfer to the part that, moved by (`dx`, `dy`), lies on a surface. */
export function clipToSurface(
  transfer: Transfer,
  surface: Surface,
  dx: number,
  dy: number,
): boolean {
  return clipBox(transfer, 0 - dx, 0 - dy, surface.width - dx, surface.height - dy);
}

/** Maps the rectangle's corner to `destPoint`, and clips nothing. */
export function placeTransfer(
  out: Transfer,
  sourceRect: RectangleLike,
  destPoint: PointLike,
): Transfer {
  roundRectangle(out, 'sourceRect', sourceRect);
  checkPoint('destPoint', destPoint);
  out.dx = wholePixels(destPoint.x) - out.left;
  out.dy = wholePixels(destPoint.y) - out.top;
  return out;
}

/** Maps the rectangle's corner to `destPoint`, then keeps what lies inside both surfaces. */
export function clipTransfer(
  out: Transfer,
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
): boolean {
  placeTransfer(out, sourceRect, destPoint);
  return clipToSurface(out, source, 0, 0) && clipToSurface(out, dest, out.dx, out.dy);
}

/** The arguments that every kernel over two rectangles starts with. Strides are in bytes. */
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

/** As `runTransfer`, but a transfer within one surface acts as if the source were read first. */
export function runReadingFirst<Rest extends unknown[], Result>(
  kernel: RectKernel<Rest, Result>,
  dest: Surface,
  source: Surface,
  transfer: Transfer,
  ...rest: Rest
): Result {
  const { left, top, right, bottom, dx, dy } = transfer;
  // Kernels go in row order, so only a move forwards onto its own area reads what it wrote.
  const isForwards = dy > 0 || (dy === 0 && dx > 0);
  const overtakes =
    source === dest && isForwards && Math.abs(dx) < right - left && dy < bottom - top;
  if (overtakes) return runFromSnapshot(kernel, dest, transfer, ...rest);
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
