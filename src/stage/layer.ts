import type { MatrixLike } from '../core/math/affine.js';
import { throwInvalid } from '../core/options/check.js';
import { Container, type DisplayProperties } from './display-object.js';
import { applyScroll, type DrawPass } from './pass.js';
import { assignProperties } from './properties.js';

/** The properties that can be set when a layer is created. */
export type LayerProperties = DisplayProperties & Partial<Pick<Layer, 'parallax'>>;

/** A named container that can scroll at its own rate. */
export class Layer extends Container {
  /**
   * The fraction of a camera's scroll that applies to this layer. At 0 the layer is fixed to the
   * screen, and at 1 it is fixed to the world. Zoom applies to every layer.
   */
  parallax = 1;

  constructor(
    /** The name to pass to `stage.layer`. */
    readonly name: string,
    properties: LayerProperties = {},
  ) {
    super();
    if (typeof name !== 'string') throwInvalid("A layer's name", 'a string', name);
    assignProperties('Layer', this, properties);
  }

  /** @internal */
  override get dependsOnCamera(): boolean {
    return true;
  }

  /** @internal */
  override draw(pass: DrawPass, parent: MatrixLike, inheritedAlpha: number): void {
    const { tx, ty } = pass.view;
    if (pass.clock) applyScroll(pass, this.parallax);
    super.draw(pass, parent, inheritedAlpha);
    pass.view.tx = tx;
    pass.view.ty = ty;
  }
}
