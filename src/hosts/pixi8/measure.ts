import type { Container, ViewContainer } from 'pixi.js';
import { concatAffine, createAffine, type MatrixLike } from '../../core/math/affine.js';
import { type Box, transformBox } from '../../core/math/box.js';

/**
 * Returns a bounding box for each part of an object that draws something. `matrix` is used in place
 * of the object's own transform. A part whose bounds are unknown is given the box `fallback`.
 */
export function collectBounds(
  object: Container,
  matrix: MatrixLike,
  fallback: Box,
  out: Box[] = [],
): Box[] {
  const padding = (object.filters ?? []).reduce((sum, filter) => sum + filter.padding, 0);
  const isMeasuredAsOne = object.boundsArea || object.filters?.length;
  const bounds = isMeasuredAsOne ? object.getLocalBounds() : (object as ViewContainer).bounds;
  if (bounds?.maxX > bounds?.minX) out.push(transformBox(bounds, matrix, padding));
  // Particle containers and custom renderers draw even when their bounds are empty.
  else if (/particle|customRender/.test(object.renderPipeId) && object.measurable)
    out.push(fallback);
  for (const child of isMeasuredAsOne ? [] : object.children) {
    if (!(child.visible && child.renderable)) continue;
    child.updateLocalTransform();
    collectBounds(child, concatAffine(createAffine(), child.localTransform, matrix), fallback, out);
  }
  return out;
}
