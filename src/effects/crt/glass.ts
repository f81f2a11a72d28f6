// Where the picture lies on the screen: inside the bezel, and bent by the tube's glass. The
// renderers draw it there, and pointer positions have to be mapped back.

import type { PointLike } from '../../core/math/point.js';
import type { Size } from '../../core/math/size.js';
import { checkFinite, checkObject, throwInvalid } from '../../core/options/check.js';
import type { ResolvedCrtOptions } from './options.js';

/** The fraction of the width, and of the height, that a `bezel` of 1 takes on each side. */
export const BEZEL_MARGIN = 0.075;

/**
 * How far the corners move inwards. The distance is the same on both axes, for any aspect ratio.
 */
export function cornerInset(curvature: number, width: number, height: number): number {
  return 0.2 * curvature * Math.min(width, height);
}

/**
 * Maps a point on the screen to the point of the flat picture that shows there. It must match
 * shaders/tube.glsl.
 */
export function undistortPoint(
  point: PointLike,
  size: Size,
  options: ResolvedCrtOptions,
  intensity: number,
): PointLike {
  checkObject('point', point);
  checkObject('size', size);
  for (const axis of ['x', 'y'] as const) checkFinite(`point.${axis}`, point[axis]);
  for (const side of ['width', 'height'] as const) {
    checkFinite(`size.${side}`, size[side]);
    if (size[side] <= 0) throwInvalid(`size.${side}`, 'above 0', size[side], true);
  }
  const { width, height } = size;
  const amount = options.tube ? intensity : 0;
  const margin = BEZEL_MARGIN * amount * options.bezel;
  const tubeX = (point.x - margin * width) / (1 - 2 * margin);
  const tubeY = (point.y - margin * height) / (1 - 2 * margin);
  const inset = cornerInset(amount * options.curvature, width, height);
  const screenX = (2 * tubeX) / width - 1;
  const screenY = (2 * tubeY) / height - 1;
  const y = tubeY + (inset / 2) * screenY * Math.min(screenX ** 2, 1);
  const pictureY = (2 * y) / height - 1;
  return { x: tubeX + (inset / 2) * screenX * Math.min(pictureY ** 2, 1), y };
}
