// Chooses the pixels in which a morph is drawn, before those are laid on its plane in the scene.
import { type Matrix4, Vector4 } from 'three';
import {
  type Affine,
  concatAffine,
  createAffine,
  IDENTITY,
  scaleBefore,
  scaleOf,
} from '../../core/math/affine.js';
import { type Box, clipBox, mapBox, pixelsOf } from '../../core/math/box.js';
import type { Size } from '../../core/math/size.js';
import { fromClip } from './plane.js';

export interface Lens extends Size {
  /** From the model to those pixels. */
  readonly matrix: Affine;
  /** Whether they are the screen's own. */
  readonly isExact: boolean;
}

/** Of a plane at a slant, which no cut to the screen bounds. */
const MAX_SLANTED_SIDE = 2048;
/** Sides are rounded up to this, so that a mesh on the move seldom needs a new target. */
const GRAIN = 128;

const point = new Vector4();

/** `toClip` maps the model, and `room` holds its flight. Undefined if none of it shows. */
export function lensFor(toClip: Matrix4, room: Box, screen: Size): Lens | undefined {
  const depths = [room.left, room.right].flatMap((x) =>
    [room.top, room.bottom].map((y) => point.set(x, y, 0, 1).applyMatrix4(toClip).w),
  );
  const [nearest, furthest] = [Math.min(...depths), Math.max(...depths)];
  if (!(furthest > 0)) return undefined;
  // Facing the camera, the plane maps to the screen by a matrix, and no pixel need be resampled.
  const isExact = furthest - nearest < 1e-5 * furthest;
  const depth = Math.max((nearest + furthest) / 2, furthest / 2);
  const [a, b, , , c, d, , , , , , , tx, ty] = toClip.elements.map((value) => value / depth);
  let matrix = concatAffine(createAffine(), { a, b, c, d, tx, ty }, fromClip(screen));
  // Rounding errors would cost the morph its exact placement.
  for (const key of ['a', 'b', 'c', 'd', 'tx', 'ty'] as const)
    matrix[key] = Math.round(matrix[key] * 2 ** 30) / 2 ** 30;
  if (!isExact) {
    const most = MAX_SLANTED_SIDE / Math.max(room.right - room.left, room.bottom - room.top);
    // A whole number of pixels to each of the model's samples it evenly.
    const shown = scaleOf(matrix);
    matrix = scaleBefore(matrix, Math.min(Math.round(shown) || shown, most), IDENTITY);
  }
  const area = pixelsOf(mapBox(room, matrix));
  if (isExact && !clipBox(area, 0, 0, screen.width, screen.height)) return undefined;
  matrix.tx -= area.left;
  matrix.ty -= area.top;
  const roundUp = (side: number): number => Math.max(1, Math.ceil(side / GRAIN)) * GRAIN;
  return {
    matrix,
    isExact,
    width: roundUp(area.right - area.left),
    height: roundUp(area.bottom - area.top),
  };
}
