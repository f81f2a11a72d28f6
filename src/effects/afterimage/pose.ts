// A pose is a sprite's frame and transform at one moment. This file interpolates between two poses,
// so that ghosts can be placed between the moments at which the sprite was recorded.
import { type Affine, copyAffine, createAffine, determinant } from '../../core/math/affine.js';
import { lerp, vectorLength } from '../../core/math/scalar.js';

export interface Pose<Frame> {
  frame: Frame | undefined;
  readonly matrix: Affine;
  /** The point of the frame that the sprite is positioned by and rotates about. */
  pivotX: number;
  pivotY: number;
  /** The time of the pose in seconds, on the trail's own clock, which stops during a pause. */
  time: number;
  /** The distance that the pivot has travelled since the trail began. */
  distance: number;
}

export function createPose<Frame>(): Pose<Frame> {
  return {
    frame: undefined,
    matrix: createAffine(),
    pivotX: 0,
    pivotY: 0,
    time: 0,
    distance: 0,
  };
}

export function pivotWorldX({ matrix, pivotX, pivotY }: Pose<unknown>): number {
  return matrix.a * pivotX + matrix.c * pivotY + matrix.tx;
}

export function pivotWorldY({ matrix, pivotX, pivotY }: Pose<unknown>): number {
  return matrix.b * pivotX + matrix.d * pivotY + matrix.ty;
}

/**
 * Adds the distance that the pivot has moved since `last` to `pose.distance`. Returning the
 * distance instead would make V8 box a number at every frame.
 */
export function addDistance(pose: Pose<unknown>, last: Pose<unknown>): void {
  pose.distance += vectorLength(
    pivotWorldX(pose) - pivotWorldX(last),
    pivotWorldY(pose) - pivotWorldY(last),
  );
}

/** Copies the frame, the matrix and the pivot, but not the time or the distance. */
export function copyPose<Frame>(out: Pose<Frame>, from: Pose<Frame>): void {
  out.frame = from.frame;
  out.pivotX = from.pivotX;
  out.pivotY = from.pivotY;
  copyAffine(out.matrix, from.matrix);
}

/**
 * Whether the sprite was flipped between two transforms. A flip is a mirroring, or a sudden
 * rotation of about 180°, which equals mirroring both axes.
 */
export function isFlip(from: Affine, to: Affine): boolean {
  const oppositeThreshold = -0.999 * vectorLength(from.a, from.b) * vectorLength(to.a, to.b);
  return (
    determinant(from) * determinant(to) < 0 || from.a * to.a + from.b * to.b < oppositeThreshold
  );
}

/**
 * Interpolates rotation, scale and shear separately, because interpolating the matrix entries would
 * shrink a rotating sprite.
 */
function interpolateAxes(out: Affine, from: Affine, to: Affine, amount: number): void {
  // The x axes are parallel, so there is no rotation and the entries can be interpolated.
  if (from.a * to.b === from.b * to.a) {
    out.a = lerp(from.a, to.a, amount);
    out.b = lerp(from.b, to.b, amount);
    out.c = lerp(from.c, to.c, amount);
    out.d = lerp(from.d, to.d, amount);
    return;
  }
  const fromScaleX = vectorLength(from.a, from.b);
  const toScaleX = vectorLength(to.a, to.b);
  const scaleX = lerp(fromScaleX, toScaleX, amount);
  const scaleY = lerp(determinant(from) / fromScaleX, determinant(to) / toScaleX, amount);
  const shear = lerp(
    (from.a * from.c + from.b * from.d) / fromScaleX,
    (to.a * to.c + to.b * to.d) / toScaleX,
    amount,
  );
  // The rotation is interpolated by repeatedly bisecting the arc. Unlike trigonometric functions,
  // the square roots that this needs give the same result in every JavaScript engine.
  let cos = from.a / fromScaleX;
  let sin = from.b / fromScaleX;
  let endCos = to.a / toScaleX;
  let endSin = to.b / toScaleX;
  for (let bisection = 0; bisection < 24; bisection++) {
    const length = vectorLength(cos + endCos, sin + endSin);
    amount = (amount % 1) * 2;
    if (amount < 1) {
      endCos = (cos + endCos) / length;
      endSin = (sin + endSin) / length;
    } else {
      cos = (cos + endCos) / length;
      sin = (sin + endSin) / length;
    }
  }
  out.a = cos * scaleX;
  out.b = sin * scaleX;
  out.c = cos * shear - sin * scaleY;
  out.d = sin * shear + cos * scaleY;
}

/**
 * Sets the matrix of `out` between those of two poses. The frame and the pivot of `out` must
 * already be set, and there must be no flip between the poses.
 */
export function interpolatePose<Frame>(
  out: Pose<Frame>,
  from: Pose<Frame>,
  to: Pose<Frame>,
  amount: number,
): void {
  const { matrix } = out;
  interpolateAxes(matrix, from.matrix, to.matrix, amount);
  matrix.tx += lerp(pivotWorldX(from), pivotWorldX(to), amount) - pivotWorldX(out);
  matrix.ty += lerp(pivotWorldY(from), pivotWorldY(to), amount) - pivotWorldY(out);
}
