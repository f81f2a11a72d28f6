import type { Renderer, Texture } from 'pixi.js';
import { concatAffine, copyAffine, invertAffine, type MatrixLike } from '../../core/math/affine.js';
import type { Owned } from '../../gpu/device.js';
import { Container, Matrix } from './engine.js';
import { lendTo } from './internals.js';

/**
 * Draws any display object in a texture, and leaves it as it was. Given an object to render, PixiJS
 * makes it a render group for good. From then on its children ignore its blend mode, and a sprite
 * takes its own tint and alpha twice. So a holder is rendered instead.
 */
export class ObjectPainter implements Owned {
  readonly #holder = new Container({ isRenderGroup: true });
  readonly #transform = new Matrix();

  /** Clears `target` and draws in it, with `matrix` in place of the object's own transform. */
  paint(renderer: Renderer, object: Container, matrix: MatrixLike, target: Texture): void {
    const transform = this.#transform;
    const render = (container: Container): void =>
      renderer.render({ container, transform, target, clear: true });
    if (object.isRenderGroup) {
      copyAffine(transform, matrix);
      render(object);
      return;
    }
    object.updateLocalTransform();
    concatAffine(transform, invertAffine(transform, object.localTransform), matrix);
    lendTo(this.#holder, object, () => render(this.#holder));
  }

  /** The same, at full strength: drawn at 1%, a picture would keep two bits of its colour. */
  paintOpaque(renderer: Renderer, object: Container, matrix: MatrixLike, target: Texture): void {
    const { alpha } = object;
    object.alpha = 1;
    try {
      this.paint(renderer, object, matrix, target);
    } finally {
      object.alpha = alpha;
    }
  }

  dispose(): void {
    this.#holder.destroy();
  }
}
