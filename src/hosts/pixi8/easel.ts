// Given an object to render, PixiJS makes it a render group for good. From then on its children
// ignore its blend mode, and a sprite takes its own tint and alpha twice. So the object is lent to a
// holder instead, behind the back of `addChild`, whose events the game may be listening to.
import type { Renderer, Texture } from 'pixi.js';
import { concatAffine, copyAffine, invertAffine, type MatrixLike } from '../../core/math/affine.js';
import { Container, Matrix, RenderTexture } from './engine.js';
import type { Own } from './pass.js';

/** Has PixiJS work out an object's colour, blend mode and visibility anew. */
const INHERIT_ALL = 15;

function moveSilently(object: Container, parent: Container | null): void {
  object.parentRenderGroup?.removeChild(object);
  object.parent = parent;
  object._updateFlags = INHERIT_ALL;
  (parent?.renderGroup ?? parent?.parentRenderGroup)?.addChild(object);
}

/** A texture to draw in, once it has been resized. */
export function createTarget(antialias = false): RenderTexture {
  return RenderTexture.create({
    width: 1,
    height: 1,
    resolution: 1,
    antialias,
    scaleMode: 'nearest',
  });
}

/** Clears `target` and draws an object in it, with `matrix` in place of its own transform. */
export type Easel = (
  renderer: Renderer,
  object: Container,
  matrix: MatrixLike,
  target: Texture,
) => void;

/** It leaves the objects as it found them. */
export function createEasel(own: Own): Easel {
  const holder = own(new Container({ isRenderGroup: true }));
  const transform = new Matrix();
  return (renderer, object, matrix, target) => {
    const { parent, parentRenderLayer } = object;
    if (object.isRenderGroup) {
      copyAffine(transform, matrix);
      return renderer.render({ container: object, transform, target, clear: true });
    }
    object.updateLocalTransform();
    concatAffine(transform, invertAffine(transform, object.localTransform), matrix);
    object.parentRenderLayer = null;
    holder.children.push(object);
    moveSilently(object, holder);
    try {
      renderer.render({ container: holder, transform, target, clear: true });
    } finally {
      holder.children.pop();
      moveSilently(object, parent);
      object.parentRenderLayer = parentRenderLayer;
    }
  };
}
