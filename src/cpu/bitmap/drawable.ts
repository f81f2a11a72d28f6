import type { MatrixLike } from '../../core/math/affine.js';
import type { DrawStyle } from './draw.js';

/**
 * A source for `BitmapData.draw` that is not a bitmap. The display objects of `blitfx/stage` extend
 * this class, so that `draw` can take them without importing the stage. `Target` is `BitmapData`,
 * which this module cannot import without a cycle.
 */
export abstract class Drawable<Target> {
  /** A private member stops TypeScript from taking any object for a drawable. */
  declare private readonly brand: never;

  /** @internal Draws the object's content. `matrix` maps its own coordinates to `target`. */
  abstract drawContent(target: Target, matrix: MatrixLike, style: DrawStyle): void;
}
