// Draws any display object in a texture, and leaves it as it was. Given an object to render, PixiJS
// makes it a render group for good. From then on its children ignore its blend mode, and a sprite
// takes its own tint and alpha twice. So a holder is rendered instead.
import type { Renderer, Texture } from 'pixi.js';
import { concatAffine, copyAffine, invertAffine, type MatrixLike } from '../../core/math/affine.js';
import { Container, Matrix } from './engine.js';
import { lendTo } from './internals.js';

/** One to a renderer, since PixiJS 8.14 never frees the buffers of a render group. */
const holders = new WeakMap<Renderer, Container>();

function isWithin(object: Container | null, container: Container): boolean {
  return !!object && (object === container || isWithin(object.parent, container));
}

function render(
  renderer: Renderer,
  object: Container,
  mask: Container | undefined,
  matrix: MatrixLike,
  target: Texture,
): void {
  const transform = copyAffine(new Matrix(), matrix) as Matrix;
  const draw = (container: Container): void =>
    renderer.render({ container, transform, target, clear: true });
  if (object.isRenderGroup) {
    draw(object);
    return;
  }
  const holder = holders.get(renderer) ?? new Container({ isRenderGroup: true });
  holders.set(renderer, holder);
  object.updateLocalTransform();
  concatAffine(transform, invertAffine(transform, object.localTransform), matrix);
  lendTo(holder, object, () => (mask ? lendTo(holder, mask, () => draw(holder)) : draw(holder)));
}

/** Clears `target` and draws in it, with `matrix` in place of the object's own transform. */
export function paintObject(
  renderer: Renderer,
  object: Container,
  matrix: MatrixLike,
  target: Texture,
): void {
  const { blendMode, mask, parent } = object;
  const masksFromOutside = mask instanceof Container && !isWithin(mask, object);
  // A mask beside it can come along. Any other would be in the wrong place.
  const sibling =
    masksFromOutside && mask.parent === parent && !object.isRenderGroup ? mask : undefined;
  if (masksFromOutside && !sibling) object.mask = null;
  // On a clear target it would come out black.
  if (blendMode === 'multiply') object.blendMode = 'normal';
  try {
    render(renderer, object, sibling, matrix, target);
  } finally {
    object.blendMode = blendMode;
    if (masksFromOutside && !sibling) object.mask = mask;
  }
}

/** The same, at full strength: drawn at 1%, a picture would keep two bits of its colour. */
export function paintOpaque(
  renderer: Renderer,
  object: Container,
  matrix: MatrixLike,
  target: Texture,
): void {
  const { alpha } = object;
  object.alpha = 1;
  try {
    paintObject(renderer, object, matrix, target);
  } finally {
    object.alpha = alpha;
  }
}
