// What every renderer works out before it draws a frame, so that all draw the same one.
import {
  type Affine,
  copyAffine,
  createAffine,
  invertAffine,
  isTranslation,
  type MatrixLike,
} from '../../math/affine.js';
import { canSample, MAX_ORIGIN, snapTranslation } from '../../math/sampling.js';
import { clamp } from '../../math/scalar.js';
import { checkFinite, checkInstance, checkMatrix, refuse } from '../../options/check.js';
import { Morph } from './model.js';

export class Moment {
  /** The index of the leg under way, and the progress along it. */
  leg = 0;
  progress = 0;
  /** From the pixels of the leg's first image to those of the target, and back. */
  readonly forward: Affine = createAffine();
  readonly inverse: Affine = createAffine();
  /** Whether `forward` only moves by whole pixels. */
  isAligned = false;
  /** From the first image's top left to the second's, in the 64ths that a float holds exactly. */
  shiftX = 0;
  shiftY = 0;
  /** The rest of that shift. */
  fineShiftX = 0;
  fineShiftY = 0;
  /** The most that shrinking may take from a particle's side, which leaves it a target pixel. */
  slack = 0;
  /** From the first image's top left, less half a particle, so as to act on particles' centres. */
  pointerX = 0;
  pointerY = 0;
  pointerStrength = 0;
}

function setLeg(out: Moment, morph: Morph, progress: number): void {
  if (typeof progress !== 'number' || Number.isNaN(progress)) {
    refuse('progress', 'a number from 0 to 1', progress, typeof progress === 'number');
  }
  const { length } = morph.legs;
  const overall = clamp(progress, 0, 1) * length;
  out.leg = Math.min(Math.floor(overall), length - 1);
  out.progress = overall - out.leg;
}

function setPlacement(out: Moment, morph: Morph, matrix: MatrixLike): void {
  const { fromAt, toAt } = morph.legs[out.leg];
  const { a, b, c, d, tx, ty } = matrix;
  const forward = copyAffine(out.forward, matrix);
  out.isAligned = isTranslation(matrix);
  if (out.isAligned) {
    forward.tx = snapTranslation(fromAt.x + tx);
    forward.ty = snapTranslation(fromAt.y + ty);
    out.shiftX = snapTranslation(toAt.x + tx) - forward.tx;
    out.shiftY = snapTranslation(toAt.y + ty) - forward.ty;
    out.fineShiftX = 0;
    out.fineShiftY = 0;
  } else {
    forward.tx = a * fromAt.x + c * fromAt.y + tx;
    forward.ty = b * fromAt.x + d * fromAt.y + ty;
    out.shiftX = Math.round((toAt.x - fromAt.x) * 64) / 64;
    out.shiftY = Math.round((toAt.y - fromAt.y) * 64) / 64;
    out.fineShiftX = toAt.x - fromAt.x - out.shiftX;
    out.fineShiftY = toAt.y - fromAt.y - out.shiftY;
  }
}

export function checkPointer({ x, y, strength = 1 }: NonNullable<Morph['pointer']>): void {
  checkFinite('pointer.x', x);
  checkFinite('pointer.y', y);
  checkFinite('pointer.strength', strength);
}

function setPointer(out: Moment, morph: Morph): void {
  const { pointer } = morph;
  out.pointerStrength = 0;
  if (!pointer) return;
  const { x, y, strength = 1 } = pointer;
  checkPointer(pointer);
  const { fromAt } = morph.legs[out.leg];
  const half = morph.options.particleSize / 2;
  out.pointerX = clamp(x - fromAt.x - half, -MAX_ORIGIN, MAX_ORIGIN);
  out.pointerY = clamp(y - fromAt.y - half, -MAX_ORIGIN, MAX_ORIGIN);
  out.pointerStrength = clamp(strength, 0, 1);
}

/** Checks a renderer's arguments and fills `out`. False if the matrix lets nothing be drawn. */
export function setMoment(
  out: Moment,
  morph: Morph,
  progress: number,
  matrix: MatrixLike,
): boolean {
  checkInstance('morph', morph, Morph, 'a Morph');
  checkMatrix('matrix', matrix);
  setLeg(out, morph, progress);
  setPlacement(out, morph, matrix);
  setPointer(out, morph);
  const { a, b, c, d } = invertAffine(out.inverse, out.forward);
  const step = Math.max(Math.abs(a), Math.abs(b), Math.abs(c), Math.abs(d));
  out.slack = Math.max(0, morph.options.particleSize - step);
  return canSample(out.inverse);
}
