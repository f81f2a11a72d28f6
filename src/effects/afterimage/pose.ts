// A sprite at one moment, and the poses between two such moments.
import { type Affine, copyAffine, createAffine, determinant } from '../../math/affine.js';
import { lerp } from '../../math/scalar.js';

export interface Pose<Frame> {
  frame: Frame | undefined;
  readonly matrix: Affine;
  /** The point of the frame that the sprite is placed by and turns about. */
  pivotX: number;
  pivotY: number;
  seconds: number;
  /** How far the pivot has come since the trail began. */
  travelled: number;
}

export function createPose<Frame>(): Pose<Frame> {
  return {
    frame: undefined,
    matrix: createAffine(),
    pivotX: 0,
    pivotY: 0,
    seconds: 0,
    travelled: 0,
  };
}

function pivotWorldX({ matrix, pivotX, pivotY }: Pose<unknown>): number {
  return matrix.a * pivotX + matrix.c * pivotY + matrix.tx;
}

function pivotWorldY({ matrix, pivotX, pivotY }: Pose<unknown>): number {
  return matrix.b * pivotX + matrix.d * pivotY + matrix.ty;
}

/** `Math.hypot` is not the same in every engine. */
function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Adds the way that the pivot has come since `last`. Returning it would box a number each frame. */
export function addTravel(pose: Pose<unknown>, last: Pose<unknown>): void {
  const dx = pivotWorldX(pose) - pivotWorldX(last);
  pose.travelled += lengthOf(dx, pivotWorldY(pose) - pivotWorldY(last));
}

/** Takes the frame, matrix and pivot, but not the time or distance. */
export function copyPose<Frame>(out: Pose<Frame>, from: Pose<Frame>): void {
  out.frame = from.frame;
  out.pivotX = from.pivotX;
  out.pivotY = from.pivotY;
  copyAffine(out.matrix, from.matrix);
}

/** A mirror image, or half a turn at once, which is a flip on both axes. */
export function isFlip(from: Affine, to: Affine): boolean {
  const opposed = -0.999 * lengthOf(from.a, from.b) * lengthOf(to.a, to.b);
  return determinant(from) * determinant(to) < 0 || from.a * to.a + from.b * to.b < opposed;
}

/**
 * Sets `out`'s x axis to the unit vector `amount` of the way round from one matrix's to the other's.
 * Halving the arc needs only square roots, on which all engines agree.
 */
function turnBetween(out: Affine, from: Affine, to: Affine, amount: number): void {
  const fromLength = lengthOf(from.a, from.b);
  const toLength = lengthOf(to.a, to.b);
  let startX = from.a / fromLength;
  let startY = from.b / fromLength;
  let endX = to.a / toLength;
  let endY = to.b / toLength;
  for (let share = amount, halvings = 0; halvings < 24; halvings++) {
    const length = lengthOf(startX + endX, startY + endY);
    out.a = (startX + endX) / length;
    out.b = (startY + endY) / length;
    share *= 2;
    if (share < 1) {
      endX = out.a;
      endY = out.b;
    } else {
      share -= 1;
      startX = out.a;
      startY = out.b;
    }
  }
}

/** Blends turn, scale and shear separately: blending the numbers would shrink a turning sprite. */
function blendAxes(out: Affine, from: Affine, to: Affine, amount: number): void {
  const fromWidth = lengthOf(from.a, from.b);
  const toWidth = lengthOf(to.a, to.b);
  if (from.a * to.b === from.b * to.a) {
    out.a = lerp(from.a, to.a, amount);
    out.b = lerp(from.b, to.b, amount);
    out.c = lerp(from.c, to.c, amount);
    out.d = lerp(from.d, to.d, amount);
    return;
  }
  const width = lerp(fromWidth, toWidth, amount);
  const height = lerp(determinant(from) / fromWidth, determinant(to) / toWidth, amount);
  const fromShear = (from.a * from.c + from.b * from.d) / fromWidth;
  const shear = lerp(fromShear, (to.a * to.c + to.b * to.d) / toWidth, amount);
  turnBetween(out, from, to, amount);
  const { a: cos, b: sin } = out;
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
  matrix.tx = 0;
  matrix.ty = 0;
  matrix.tx = lerp(pivotWorldX(from), pivotWorldX(to), amount) - pivotWorldX(out);
  matrix.ty = lerp(pivotWorldY(from), pivotWorldY(to), amount) - pivotWorldY(out);
}
