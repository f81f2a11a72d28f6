// Keeps a morph's particles with an object whose containers move, or scroll at their own rate.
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
import { type CameraPass, scrollView } from '../../stage/pass.js';

function parallaxOf({ holder }: DisplayObject): number {
  return holder instanceof Layer ? holder.parallax : holder ? parallaxOf(holder) : 1;
}

/** Moves `out` some of the way to another matrix. */
export function blendAffine(out: Affine, to: MatrixLike, amount: number): void {
  out.a = lerp(out.a, to.a, amount);
  out.b = lerp(out.b, to.b, amount);
  out.c = lerp(out.c, to.c, amount);
  out.d = lerp(out.d, to.d, amount);
  out.tx = lerp(out.tx, to.tx, amount);
  out.ty = lerp(out.ty, to.ty, amount);
}

export class Anchor {
  readonly #object: DisplayObject;
  /** From the morph's coordinates to the world, and from the parent's, when the picture was taken. */
  readonly #origin: MatrixLike;
  readonly #parent: MatrixLike;

  constructor(object: DisplayObject, origin: PointLike) {
    this.#object = object;
    this.#origin = { ...IDENTITY, tx: origin.x, ty: origin.y };
    this.#parent = copyAffine(createAffine(), object.parentMatrix);
  }

  /** Sets `out` to map the morph to a camera's pixels, so that the picture lies on the object. */
  place(out: Affine, pass: CameraPass): Affine {
    const then = this.#parent;
    const now = this.#object.parentMatrix;
    const hasOnlyMoved =
      now.a === then.a && now.b === then.b && now.c === then.c && now.d === then.d;
    // Kept apart from the general case, whose rounding would cost the morph its fastest path.
    if (hasOnlyMoved || determinant(then) === 0) {
      copyAffine(out, this.#origin);
      out.tx += now.tx - then.tx;
      out.ty += now.ty - then.ty;
    } else {
      concatAffine(out, this.#origin, concatAffine(out, invertAffine(out, then), now));
    }
    const { tx, ty } = pass.view;
    scrollView(pass, parallaxOf(this.#object));
    concatAffine(out, out, pass.view);
    pass.view.tx = tx;
    pass.view.ty = ty;
    return out;
  }
}
