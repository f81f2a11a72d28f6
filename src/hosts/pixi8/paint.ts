// Draws any display object in a texture, and leaves it as it was. Given an object to render, PixiJS
// makes it a render group for good. From then on its children ignore its blend mode, and a sprite
// takes its own tint and alpha twice. So a holder is rendered instead.
import type { Renderer, Texture } from 'pixi.js';
import { concatAffine, copyAffine, invertAffine, type MatrixLike } from '../../core/math/affine.js';
import { Container, Matrix } from './engine.js';
import { lendTo } from './internals.js';

/** One to a renderer, since PixiJS 8.14 never frees the buffers of a render group. */
const holders = new WeakMap<Renderer, Container>();

/** Clears `target` and draws in it, with `matrix` in place of the object's own transform. */
export function paintObject(
  renderer: Renderer,
  object: Container,
  matrix: MatrixLike,
  target: Texture,
): void {
  const transform = new Matrix();
  const render = (container: Container): void =>
    renderer.render({ container, transform, target, clear: true });
  if (object.isRenderGroup) {
    copyAffine(transform, matrix);
    render(object);
    return;
  }
  const holder = holders.get(renderer) ?? new Container({ isRenderGroup: true });
  holders.set(renderer, holder);
  object.updateLocalTransform();
  concatAffine(transform, invertAffine(transform, object.localTransform), matrix);
  lendTo(holder, object, () => render(holder));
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
