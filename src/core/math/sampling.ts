// The rules by which a source is placed on a target, which every renderer must share to agree.
import { determinant, isFiniteAffine, type MatrixLike } from './affine.js';

/** Outweighs the fixed-point error, so a sample on a pixel boundary always takes the later pixel. */
export const TIE_BREAK = 2 ** -17;
/** Past this many source pixels to a step, any bitmap is thinner than a pixel and is not drawn. */
const MAX_STEP = 2 ** 14;
/** From further away than this, steps of that size cannot reach the source. */
export const MAX_ORIGIN = 2 ** 30;

/** The whole-pixel offset at which nearest sampling puts a source that is only translated. */
export function snapTranslation(offset: number): number {
  // Adding 0 turns -0, which V8 would box, into 0.
  return Math.ceil(offset - 0.5 - TIE_BREAK) + 0;
}

/** A matrix that is singular or not finite draws nothing. */
export function isDrawable(matrix: MatrixLike): boolean {
  return isFiniteAffine(matrix) && determinant(matrix) !== 0;
}

/** Whether anything is drawn through `inverse`, which maps the target to the source. */
export function canSample({ a, b, c, d, tx, ty }: MatrixLike): boolean {
  const step = Math.max(Math.abs(a), Math.abs(b), Math.abs(c), Math.abs(d));
  return step > 0 && step <= MAX_STEP && Math.max(Math.abs(tx), Math.abs(ty)) <= MAX_ORIGIN;
}
