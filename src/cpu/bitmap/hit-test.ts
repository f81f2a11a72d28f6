// Pixel-perfect collision tests. A `corner` is the position of a surface's top left, in the
// coordinates that both tested objects share.
import { clipBox, setBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { clamp } from '../../core/math/scalar.js';
import { throwInvalid } from '../../core/options/check.js';
import { kernels } from '../wasm/kernels.js';
import {
  checkPoint,
  clipToSurface,
  createTransfer,
  roundRectangle,
  runTransfer,
  toInteger,
} from './clip.js';
import type { Surface } from './surface.js';

/** The area of the first surface to test, and the offset from there to the second surface. */
const overlap = createTransfer();

function hasOverlappingPixel(
  first: Surface,
  firstAlpha: number,
  second: Surface,
  secondAlpha: number,
): boolean {
  // Any threshold outside this range acts like the range's end, and might not fit 32 bits.
  const firstLevel = clamp(firstAlpha, 0, 256);
  const secondLevel = clamp(secondAlpha, 0, 256);
  return Boolean(
    runTransfer(kernels().alphasOverlap, second, first, overlap, secondLevel, firstLevel),
  );
}

export function hitsPointOrRectangle(
  surface: Surface,
  corner: PointLike,
  threshold: number,
  shape: PointLike | RectangleLike,
): boolean {
  checkPoint('firstPoint', corner);
  if (typeof shape?.x !== 'number' || typeof shape.y !== 'number') {
    throwInvalid('secondObject', 'a Point, a Rectangle or a BitmapData', shape);
  }
  let alpha = toInteger(threshold);
  if ('width' in shape) {
    roundRectangle(overlap, 'secondObject', shape);
  } else {
    const x = toInteger(shape.x);
    const y = toInteger(shape.y);
    setBox(overlap, x, y, x + 1, y + 1);
    // In Flash a point never hits a fully transparent pixel, even at a threshold of 0.
    alpha = Math.max(alpha, 1);
  }
  const x = toInteger(corner.x);
  const y = toInteger(corner.y);
  setBox(overlap, overlap.left - x, overlap.top - y, overlap.right - x, overlap.bottom - y);
  overlap.dx = 0;
  overlap.dy = 0;
  return (
    clipBox(overlap, 0, 0, surface.width, surface.height) &&
    hasOverlappingPixel(surface, alpha, surface, 0)
  );
}

export function hitsSurface(
  first: Surface,
  firstCorner: PointLike,
  firstThreshold: number,
  second: Surface,
  secondCorner: PointLike | null,
  secondThreshold: number,
): boolean {
  checkPoint('firstPoint', firstCorner);
  checkPoint('secondBitmapDataPoint', secondCorner);
  setBox(overlap, 0, 0, first.width, first.height);
  overlap.dx = toInteger(firstCorner.x) - toInteger(secondCorner.x);
  overlap.dy = toInteger(firstCorner.y) - toInteger(secondCorner.y);
  if (!clipToSurface(overlap, second, overlap.dx, overlap.dy)) return false;
  return hasOverlappingPixel(first, toInteger(firstThreshold), second, toInteger(secondThreshold));
}
