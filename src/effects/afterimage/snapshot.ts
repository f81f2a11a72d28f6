import { type Affine, createAffine } from '../../core/math/affine.js';

/** A frame that is a picture of an object, as it was when a ghost was born. */
export class Snapshot<Surface> {
  /** Absent if the object showed nothing. */
  surface: Surface | undefined;
  /** From the surface's pixels to the object's own coordinates, in which its pose is recorded. */
  readonly toObject: Affine = createAffine();
}
