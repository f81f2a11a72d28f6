// Pixel-perfect collision tests. A `corner` is the position of a surface's top left, in the
// coordinates that both tested objects share.
import { clipBox, setBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { throwInvalid } from '../../core/options/check.js';
import { views } from '../wasm/memory.js';
import { checkPoint, clipToSurface, createTransfer, roundRectangle, toInteger } from './clip.js';
import { addressOf, type Surface } from './surface.js';

/** The area of the first surface to test, and the offset from there to the second surface. */
const overlap = createTransfer();

function hasOverlappingPixel(
  first: Surface,
  firstAlpha: number,
  second: Surface,
  secondAlpha: number,
): boolean {
  const { left, top, right, bottom, dx, dy } = overlap;
  const { words } = views();
  for (let y = top; y < bottom; y++) {
    const firstRow = addressOf(first, left, y) >>> 2;
    const secondRow = addressOf(second, left + dx, y + dy) >>> 2;
    for (let x = 0; x < right - left; x++) {
      if (words[firstRow + x] >>> 24 >= firstAlpha && words[secondRow + x] >>> 24 >= secondAlpha)
        return true;
    }
  }
  return false;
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
