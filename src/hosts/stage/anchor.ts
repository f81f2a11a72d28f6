// Keeps a morph's particles aligned with an object when the object's containers move, or scroll
// with parallax, after the morph has taken its snapshot.
import {
  type Affine,
  concatAffine,
  copyAffine,
  createAffine,
  determinant,
  IDENTITY,
  invertAffine,
  type MatrixLike,
} from '../../core/math/affine.js';
import type { PointLike } from '../../core/math/point.js';
import { lerp } from '../../core/math/scalar.js';
import type { DisplayObject } from '../../stage/display-object.js';
import { Layer } from '../../stage/layer.js';
import { applyScroll, type CameraPass } from '../../stage/pass.js';

function parallaxOf({ parentContainer: holder }: DisplayObject): number {
  return holder instanceof Layer ? holder.parallax : holder ? parallaxOf(holder) : 1;
}

/** Interpolates each component of `out` towards `to`, by an `amount` from 0 to 1. */
export function lerpAffine(out: Affine, to: MatrixLike, amount: number): void {
  out.a = lerp(out.a, to.a, amount);
  out.b = lerp(out.b, to.b, amount);
  out.c = lerp(out.c, to.c, amount);
  out.d = lerp(out.d, to.d, amount);
  out.tx = lerp(out.tx, to.tx, amount);
  out.ty = lerp(out.ty, to.ty, amount);
}

export class MorphAnchor {
  readonly #object: DisplayObject;
  /** Maps the morph's coordinates to the world, as of the snapshot. */
  readonly #morphToWorld: MatrixLike;
  /** Maps the coordinates of the object's parent to the world, as of the snapshot. */
  readonly #initialParentToWorld: MatrixLike;

  constructor(object: DisplayObject, origin: PointLike) {
    this.#object = object;
    this.#morphToWorld = { ...IDENTITY, tx: origin.x, ty: origin.y };
    this.#initialParentToWorld = copyAffine(createAffine(), object.parentToWorld);
  }

  /** Sets `out` to map the morph to a camera's pixels, so that the snapshot covers the object. */
  morphToScreen(out: Affine, pass: CameraPass): Affine {
    const initial = this.#initialParentToWorld;
    const current = this.#object.parentToWorld;
    const isTranslationOnly =
      current.a === initial.a &&
      current.b === initial.b &&
      current.c === initial.c &&
      current.d === initial.d;
    // A pure translation is handled separately, because rounding errors from the matrix inversion
    // below would keep the morph off its fastest drawing path.
    if (isTranslationOnly || determinant(initial) === 0) {
      copyAffine(out, this.#morphToWorld);
      out.tx += current.tx - initial.tx;
      out.ty += current.ty - initial.ty;
    } else {
      concatAffine(out, this.#morphToWorld, concatAffine(out, invertAffine(out, initial), current));
    }
    const { tx, ty } = pass.view;
    applyScroll(pass, parallaxOf(this.#object));
    concatAffine(out, out, pass.view);
    pass.view.tx = tx;
    pass.view.ty = ty;
    return out;
  }
}
