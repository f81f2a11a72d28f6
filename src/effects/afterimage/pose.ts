// A sprite at one moment, and the poses between two such moments.
import { type Affine, copyAffine, createAffine, determinant } from '../../core/math/affine.js';
import { lengthOf, lerp } from '../../core/math/scalar.js';

export interface Pose<Frame> {
  frame: Frame | undefined;
  readonly matrix: Affine;
  /** The point of the frame that the sprite is placed by and turns about. */
  pivotLeft: number;
  pivotTop: number;
  /** In seconds of the trail's own time. */
  instant: number;
  /** How far the pivot has come since the trail began. */
  travelled: number;
}

export function createPose<Frame>(): Pose<Frame> {
  return {
    frame: undefined,
    matrix: createAffine(),
    pivotLeft: 0,
    pivotTop: 0,
    instant: 0,
    travelled: 0,
  };
}

export function pivotWorldX({ matrix, pivotLeft, pivotTop }: Pose<unknown>): number {
  return matrix.a * pivotLeft + matrix.c * pivotTop + matrix.tx;
}

export function pivotWorldY({ matrix, pivotLeft, pivotTop }: Pose<unknown>): number {
  return matrix.b * pivotLeft + matrix.d * pivotTop + matrix.ty;
}

/** Adds the way that the pivot has come since `last`. Returning it would box a number each frame. */
export function addTravel(pose: Pose<unknown>, last: Pose<unknown>): void {
  pose.travelled += lengthOf(
    pivotWorldX(pose) - pivotWorldX(last),
    pivotWorldY(pose) - pivotWorldY(last),
  );
}

/** Takes the frame, matrix and pivot, but not the time or distance. */
export function copyPose<Frame>(out: Pose<Frame>, from: Pose<Frame>): void {
  out.frame = from.frame;
  out.pivotLeft = from.pivotLeft;
  out.pivotTop = from.pivotTop;
  copyAffine(out.matrix, from.matrix);
}

/** A mirror image, or half a turn at once, which is a flip on both axes. */
export function isFlip(from: Affine, to: Affine): boolean {
  const opposed = -0.999 * lengthOf(from.a, from.b) * lengthOf(to.a, to.b);
  return determinant(from) * determinant(to) < 0 || from.a * to.a + from.b * to.b < opposed;
}

/** Blends turn, scale and shear separately: blending the numbers would shrink a turning sprite. */
function blendAxes(out: Affine, from: Affine, to: Affine, amount: number): void {
  if (from.a * to.b === from.b * to.a) {
    out.a = lerp(from.a, to.a, amount);
    out.b = lerp(from.b, to.b, amount);
    out.c = lerp(from.c, to.c, amount);
    out.d = lerp(from.d, to.d, amount);
    return;
  }
  const fromWidth = lengthOf(from.a, from.b);
  const toWidth = lengthOf(to.a, to.b);
  const width = lerp(fromWidth, toWidth, amount);
  const height = lerp(determinant(from) / fromWidth, determinant(to) / toWidth, amount);
  const shear = lerp(
    (from.a * from.c + from.b * from.d) / fromWidth,
    (to.a * to.c + to.b * to.d) / toWidth,
    amount,
  );
  // The turn is found by halving the arc, which needs only square roots, on which all engines agree.
  let cos = from.a / fromWidth;
  let sin = from.b / fromWidth;
  let endCos = to.a / toWidth;
  let endSin = to.b / toWidth;
  for (let halvings = 0; halvings < 24; halvings++) {
    const length = lengthOf(cos + endCos, sin + endSin);
    amount = (amount % 1) * 2;
    if (amount < 1) {
      endCos = (cos + endCos) / length;
      endSin = (sin + endSin) / length;
    } else {
      cos = (cos + endCos) / length;
      sin = (sin + endSin) / length;
    }
  }
  out.a = cos * width;
  out.b = sin * width;
  out.c = cos * shear - sin * height;
  out.d = sin * shear + cos * height;
}

/** Places `out`, which has its frame and pivot already, between two poses with no flip in between. */
export function placeBetween<Frame>(
  out: Pose<Frame>,
  from: Pose<Frame>,
  to: Pose<Frame>,
  amount: number,
): void {
  const { matrix } = out;
  blendAxes(matrix, from.matrix, to.matrix, amount);
  matrix.tx += lerp(pivotWorldX(from), pivotWorldX(to), amount) - pivotWorldX(out);
  matrix.ty += lerp(pivotWorldY(from), pivotWorldY(to), amount) - pivotWorldY(out);
}
