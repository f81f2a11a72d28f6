// The barrel distortion of the tube's glass. The renderers draw it, and pointer positions have to
// be mapped through it.

import type { PointLike } from '../../core/math/point.js';
import type { Size } from '../../core/math/size.js';
import { checkFinite, checkObject, throwInvalid } from '../../core/options/check.js';

/**
 * How far the corners move inwards. The distance is the same on both axes, for any aspect ratio.
 */
export function cornerInset(curvature: number, { width, height }: Size): number {
  return 0.2 * curvature * Math.min(width, height);
}

/**
 * Maps a point on the glass to the point of the flat picture that shows there. It must match
 * tube.frag.glsl.
 */
export function undistortPoint(point: PointLike, size: Size, curvature: number): PointLike {
  checkObject('point', point);
  checkObject('size', size);
  for (const axis of ['x', 'y'] as const) checkFinite(`point.${axis}`, point[axis]);
  for (const side of ['width', 'height'] as const) {
    checkFinite(`size.${side}`, size[side]);
    if (size[side] <= 0) throwInvalid(`size.${side}`, 'above 0', size[side], true);
  }
  const inset = cornerInset(curvature, size);
  const screenX = (2 * point.x) / size.width - 1;
  const screenY = (2 * point.y) / size.height - 1;
  const y = point.y + (inset / 2) * screenY * Math.min(screenX ** 2, 1);
  const pictureY = (2 * y) / size.height - 1;
  return { x: point.x + (inset / 2) * screenX * Math.min(pictureY ** 2, 1), y };
}
