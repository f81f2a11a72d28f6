import { type Affine, createAffine } from '../../core/math/affine.js';

/**
 * A picture of an object, taken when a ghost was created. It serves as the ghost's frame when the
 * object is not a sprite.
 */
export class Snapshot<Surface> {
  /** This is undefined if the object had nothing to draw, or once the surface has been reused. */
  surface: Surface | undefined;
  /** Maps the surface's pixels to the object's own coordinates, in which its pose is recorded. */
  readonly toObject: Affine = createAffine();
}
