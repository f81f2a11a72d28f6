// Given an object to render, PixiJS makes it a render group for good. From then on its children
// ignore its blend mode, and a sprite takes its own tint and alpha twice. So the object is lent to a
// holder instead, behind the back of `addChild`, whose events the game may be listening to.
import { Container, Matrix, type Renderer, type Texture } from 'pixi.js';
import { copyAffine, invertAffine, type MatrixLike } from '../math/affine.js';

/** Has PixiJS work out an object's colour, blend mode and visibility anew. */
const INHERIT_ALL = 15;

function moveSilently(object: Container, parent: Container | null): void {
  object.parentRenderGroup?.removeChild(object);
  object.parent = parent;
  object._updateFlags = INHERIT_ALL;
  (parent?.renderGroup ?? parent?.parentRenderGroup)?.addChild(object);
}

/** Draws objects of the scene into textures, and leaves them as it found them. */
export class Easel {
  readonly #holder = new Container({ isRenderGroup: true });
  readonly #transform = new Matrix();

  /** Clears `target` and draws in it, with `matrix` in place of the object's own transform. */
  draw(renderer: Renderer, object: Container, matrix: MatrixLike, target: Texture): void {
    const transform = this.#transform;
    copyAffine(transform, matrix);
    if (object.isRenderGroup) {
      renderer.render({ container: object, transform, target, clear: true });
      return;
    }
    const { parent, parentRenderLayer } = object;
    const holder = this.#holder;
    object.updateLocalTransform();
    invertAffine(transform, object.localTransform);
    transform.prepend(matrix as Matrix);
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
  }

  destroy(): void {
    this.#holder.destroy();
  }
}
