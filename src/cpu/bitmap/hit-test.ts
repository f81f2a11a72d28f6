// Pixel-perfect collisions. Each test gets the position of the surface's top-left corner.
import { clipBox, setBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { refuse } from '../../core/options/check.js';
import { views } from '../wasm/memory.js';
import { checkPoint, clipToSurface, createTransfer, roundRectangle, wholePixels } from './clip.js';
import { addressOf, type Surface } from './surface.js';

/** The pixels of the first surface to test, and where they lie in the second. */
const overlap = createTransfer();

function anyHit(first: Surface, firstAlpha: number, second: Surface, secondAlpha: number): boolean {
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

export function hitsShape(
  surface: Surface,
  corner: PointLike,
  threshold: number,
  shape: PointLike | RectangleLike,
): boolean {
  checkPoint('firstPoint', corner);
  if (typeof shape?.x !== 'number' || typeof shape.y !== 'number') {
    refuse('secondObject', 'a Point, a Rectangle or a BitmapData', shape);
  }
  let alpha = wholePixels(threshold);
  if ('width' in shape) {
    roundRectangle(overlap, 'secondObject', shape);
  } else {
    const x = wholePixels(shape.x);
    const y = wholePixels(shape.y);
    setBox(overlap, x, y, x + 1, y + 1);
    // In Flash a point never hits a clear pixel, even at a threshold of 0.
    alpha = Math.max(alpha, 1);
  }
  const x = wholePixels(corner.x);
  const y = wholePixels(corner.y);
  setBox(overlap, overlap.left - x, overlap.top - y, overlap.right - x, overlap.bottom - y);
  overlap.dx = 0;
  overlap.dy = 0;
  return (
    clipBox(overlap, 0, 0, surface.width, surface.height) && anyHit(surface, alpha, surface, 0)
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
  overlap.dx = wholePixels(firstCorner.x) - wholePixels(secondCorner.x);
  overlap.dy = wholePixels(firstCorner.y) - wholePixels(secondCorner.y);
  if (!clipToSurface(overlap, second, overlap.dx, overlap.dy)) return false;
  return anyHit(first, wholePixels(firstThreshold), second, wholePixels(secondThreshold));
}
