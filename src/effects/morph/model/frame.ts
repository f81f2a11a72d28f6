// The values that every renderer computes before it draws a frame, so that all draw the same
// picture.
import {
  type Affine,
  copyAffine,
  createAffine,
  invertAffine,
  isTranslation,
  type MatrixLike,
} from '../../../core/math/affine.js';
import { canSample, MAX_ORIGIN, snapTranslation } from '../../../core/math/sampling.js';
import { clamp } from '../../../core/math/scalar.js';
import {
  checkFinite,
  checkInstance,
  checkMatrix,
  throwInvalid,
} from '../../../core/options/check.js';
import { type Leg, legAt } from './leg.js';
import { Morph } from './morph.js';

/**
 * What a renderer draws. `loose` leaves out the pixels that are at rest under a cloud, for a host
 * that shows the real image there. `cross-fade` mixes the current leg's two images, and draws no
 * particles in flight.
 */
export type MorphMode = 'all' | 'loose' | 'cross-fade';

export class MorphFrame {
  /** The index of the current leg, and the progress within that leg. */
  leg = 0;
  progress = 0;
  /**
   * The matrix from the pixels of the leg's first image to those of the target, and its inverse.
   */
  readonly forward: Affine = createAffine();
  readonly inverse: Affine = createAffine();
  /** Whether `forward` is only a translation by whole pixels. */
  isAligned = false;
  /**
   * The offset from the first image's top left to the second's, rounded to 64ths of a pixel so that
   * single precision holds it exactly.
   */
  shiftX = 0;
  shiftY = 0;
  /** The remainder of the offset after that rounding. */
  fineShiftX = 0;
  fineShiftY = 0;
  /**
   * The most that a particle's side may shrink, so that the particle still covers a target pixel.
   */
  maxShrink = 0;
  /**
   * The pointer, relative to the first image's top left. Half a particle is subtracted, because
   * particles are positioned by their corners but pushed by their centres.
   */
  pointerX = 0;
  pointerY = 0;
  pointerStrength = 0;
}

function setPlacement(out: MorphFrame, { fromAt, toAt }: Leg, matrix: MatrixLike): void {
  const { a, b, c, d, tx, ty } = matrix;
  const forward = copyAffine(out.forward, matrix);
  let shiftX = toAt.x - fromAt.x;
  let shiftY = toAt.y - fromAt.y;
  forward.tx += a * fromAt.x + c * fromAt.y;
  forward.ty += b * fromAt.x + d * fromAt.y;
  out.isAligned = isTranslation(matrix);
  if (out.isAligned) {
    forward.tx = snapTranslation(forward.tx);
    forward.ty = snapTranslation(forward.ty);
    shiftX = snapTranslation(toAt.x + tx) - forward.tx;
    shiftY = snapTranslation(toAt.y + ty) - forward.ty;
  }
  out.shiftX = Math.round(shiftX * 64) / 64;
  out.shiftY = Math.round(shiftY * 64) / 64;
  out.fineShiftX = shiftX - out.shiftX;
  out.fineShiftY = shiftY - out.shiftY;
}

export function checkPointer({ x, y, strength = 1 }: NonNullable<Morph['pointer']>): void {
  checkFinite('pointer.x', x);
  checkFinite('pointer.y', y);
  checkFinite('pointer.strength', strength);
}

/** Validates the arguments that a user passes to a renderer. */
export function checkDrawArguments(morph: Morph, progress: number, matrix: MatrixLike): void {
  checkInstance('morph', morph, Morph, 'a Morph');
  checkMatrix('matrix', matrix);
  if (typeof progress !== 'number' || Number.isNaN(progress)) {
    throwInvalid('progress', 'a number from 0 to 1', progress, typeof progress === 'number');
  }
}

/** Fills `out`. Returns false if the matrix is degenerate, so that nothing can be drawn. */
export function setMorphFrame(
  out: MorphFrame,
  morph: Morph,
  progress: number,
  matrix: MatrixLike,
): boolean {
  const { legs, options, pointer } = morph;
  out.leg = legAt(legs, progress);
  out.progress = clamp(progress, 0, 1) * legs.length - out.leg;
  const leg = legs[out.leg];
  setPlacement(out, leg, matrix);
  const { a, b, c, d } = invertAffine(out.inverse, out.forward);
  out.maxShrink = Math.max(
    0,
    options.particleSize - Math.max(Math.abs(a), Math.abs(b), Math.abs(c), Math.abs(d)),
  );
  out.pointerStrength = 0;
  if (pointer) {
    checkPointer(pointer);
    out.pointerX = clamp(
      pointer.x - leg.fromAt.x - options.particleSize / 2,
      -MAX_ORIGIN,
      MAX_ORIGIN,
    );
    out.pointerY = clamp(
      pointer.y - leg.fromAt.y - options.particleSize / 2,
      -MAX_ORIGIN,
      MAX_ORIGIN,
    );
    out.pointerStrength = clamp(pointer.strength ?? 1, 0, 1);
  }
  return canSample(out.inverse);
}
