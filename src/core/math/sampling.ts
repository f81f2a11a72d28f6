// The rules for sampling a transformed source image. Every renderer must use the same rules, or
// their pixels would differ.
import { determinant, isFiniteAffine, type MatrixLike } from './affine.js';

/**
 * A bias that is larger than the fixed-point rounding error, so that a sample exactly on a pixel
 * boundary always takes the pixel to the right or below.
 */
export const TIE_BREAK = 2 ** -17;
/**
 * The most source pixels that one target pixel may step over. Beyond this, even the largest bitmap
 * is thinner than a pixel, and is not drawn.
 */
const MAX_STEP = 2 ** 14;
/**
 * The furthest that the target's origin may lie from the source, in source pixels. From further
 * away, steps of `MAX_STEP` cannot reach the source.
 */
export const MAX_ORIGIN = 2 ** 30;

/** Rounds a translation to the whole-pixel offset that nearest-neighbour sampling would give. */
export function snapTranslation(offset: number): number {
  // Adding 0 turns -0, which V8 would box, into 0.
  return Math.ceil(offset - 0.5 - TIE_BREAK) + 0;
}

/** Whether a matrix can draw anything, which requires it to be finite and not singular. */
export function isDrawable(matrix: MatrixLike): boolean {
  return isFiniteAffine(matrix) && determinant(matrix) !== 0;
}

/**
 * Whether `inverse`, which maps the target to the source, is within the limits above. Nothing is
 * drawn otherwise.
 */
export function canSample({ a, b, c, d, tx, ty }: MatrixLike): boolean {
  const step = Math.max(Math.abs(a), Math.abs(b), Math.abs(c), Math.abs(d));
  return step > 0 && step <= MAX_STEP && Math.max(Math.abs(tx), Math.abs(ty)) <= MAX_ORIGIN;
}
