import type { MatrixLike } from '../core/math/affine.js';
import { refuse } from '../core/options/check.js';
import { Container, type DisplayProperties } from './display-object.js';
import { type Pass, scrollView } from './pass.js';
import { assignProperties } from './properties.js';

/** The properties that a layer can be made with. */
export type LayerProperties = DisplayProperties & Partial<Pick<Layer, 'parallax'>>;

/** A named container that can scroll at its own rate. */
export class Layer extends Container {
  /**
   * The share of a camera's scroll that it follows: 0 is fixed to the screen, and 1 to the world.
   * Zoom applies to every layer.
   */
  parallax = 1;

  constructor(
    /** What `stage.layer` finds it by. */
    readonly name: string,
    properties: LayerProperties = {},
  ) {
    super();
    if (typeof name !== 'string') refuse("A layer's name", 'a string', name);
    assignProperties('Layer', this, properties);
  }

  /** @internal */
  override draw(pass: Pass, parent: MatrixLike, inherited: number): void {
    const { tx, ty } = pass.view;
    if (pass.clock) scrollView(pass, this.parallax);
    super.draw(pass, parent, inherited);
    pass.view.tx = tx;
    pass.view.ty = ty;
  }
}
