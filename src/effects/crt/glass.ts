// The bulge of the tube, which the renderers draw and a pointer has to follow.

import type { PointLike } from '../../core/math/point.js';
import type { Size } from '../../core/math/size.js';
import { checkFinite, checkObject, refuse } from '../../core/options/check.js';

/** How far the corners draw in. It is the same distance on both axes, whatever the picture's shape. */
export function insetOf(curvature: number, { width, height }: Size): number {
  return 0.2 * curvature * Math.min(width, height);
}

/** The point of the flat picture that shows at a point of the glass. It follows tube.frag.glsl. */
export function throughGlass(point: PointLike, size: Size, curvature: number): PointLike {
  checkObject('point', point);
  checkObject('size', size);
  for (const axis of ['x', 'y'] as const) checkFinite(`point.${axis}`, point[axis]);
  for (const side of ['width', 'height'] as const) {
    checkFinite(`size.${side}`, size[side]);
    if (size[side] <= 0) refuse(`size.${side}`, 'above 0', size[side], true);
  }
  const inset = insetOf(curvature, size);
  const across = (2 * point.x) / size.width - 1;
  const down = (2 * point.y) / size.height - 1;
  const y = point.y + (inset / 2) * down * Math.min(across ** 2, 1);
  const line = (2 * y) / size.height - 1;
  return { x: point.x + (inset / 2) * across * Math.min(line ** 2, 1), y };
}
