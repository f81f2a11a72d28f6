import type { Container, ViewContainer } from 'pixi.js';
import { concatAffine, createAffine, type MatrixLike } from '../../core/math/affine.js';
import { type Box, mapBox } from '../../core/math/box.js';

/**
 * A box around each thing that an object draws, where `matrix` stands for its transform. What does not
 * know its bounds gives `unknown`.
 */
export function boxesOf(
  object: Container,
  matrix: MatrixLike,
  unknown: Box,
  out: Box[] = [],
): Box[] {
  const padding = (object.filters ?? []).reduce((sum, filter) => sum + filter.padding, 0);
  const isWhole = object.boundsArea || object.filters?.length;
  const bounds = isWhole ? object.getLocalBounds() : (object as ViewContainer).bounds;
  if (bounds?.maxX > bounds?.minX) out.push(mapBox(bounds, matrix, padding));
  // These two draw, whatever their bounds say.
  else if (/particle|customRender/.test(object.renderPipeId) && object.measurable)
    out.push(unknown);
  for (const child of isWhole ? [] : object.children) {
    if (!(child.visible && child.renderable)) continue;
    child.updateLocalTransform();
    boxesOf(child, concatAffine(createAffine(), child.localTransform, matrix), unknown, out);
  }
  return out;
}
