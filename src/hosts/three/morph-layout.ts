// A `MorphMesh` draws its particles into an offscreen texture, and maps that texture onto its
// plane. This file chooses the texture's size and where the morph lies in it. When the plane faces
// the camera, the texels line up with the screen's pixels, so nothing is resampled.
import { type Matrix4, Vector4 } from 'three';
import {
  type Affine,
  concatAffine,
  createAffine,
  IDENTITY,
  maxAxisScale,
  prependScale,
} from '../../core/math/affine.js';
import { type Box, clipBox, roundOutBox, transformBox } from '../../core/math/box.js';
import type { Size } from '../../core/math/size.js';
import { clipToPixels } from './smear-plane.js';

export interface TextureLayout extends Size {
  /** Maps the morph's coordinates to the texture's pixels. */
  readonly matrix: Affine;
  /** Whether the texture's pixels coincide with the screen's. */
  readonly isScreenAligned: boolean;
}

/** The longest texture side for a tilted plane, whose texture cannot be clipped to the screen. */
const MAX_TILTED_SIDE = 2048;
/** Sides are rounded up to a multiple of this, so that a moving mesh seldom needs a new target. */
const SIDE_STEP = 128;

const point = new Vector4();

/**
 * Chooses the texture's layout. `toClip` maps the morph's coordinates to clip space, and
 * `flightBounds` holds every position of its particles. Returns undefined if nothing is visible.
 */
export function chooseLayout(
  toClip: Matrix4,
  flightBounds: Box,
  screen: Size,
): TextureLayout | undefined {
  const depths = [flightBounds.left, flightBounds.right].flatMap((x) =>
    [flightBounds.top, flightBounds.bottom].map(
      (y) => point.set(x, y, 0, 1).applyMatrix4(toClip).w,
    ),
  );
  const [nearest, furthest] = [Math.min(...depths), Math.max(...depths)];
  if (!(furthest > 0)) return undefined;
  // If all four corners have the same depth, the plane faces the camera. It then maps to the screen
  // by an affine matrix, and no pixel needs resampling.
  const isScreenAligned = furthest - nearest < 1e-5 * furthest;
  const depth = Math.max((nearest + furthest) / 2, furthest / 2);
  const [a, b, , , c, d, , , , , , , tx, ty] = toClip.elements.map((value) => value / depth);
  let matrix = concatAffine(createAffine(), { a, b, c, d, tx, ty }, clipToPixels(screen));
  // Round away floating-point error, which would stop the morph from being placed exactly.
  for (const key of ['a', 'b', 'c', 'd', 'tx', 'ty'] as const)
    matrix[key] = Math.round(matrix[key] * 2 ** 30) / 2 ** 30;
  if (!isScreenAligned) {
    const maxScale =
      MAX_TILTED_SIDE /
      Math.max(flightBounds.right - flightBounds.left, flightBounds.bottom - flightBounds.top);
    // A whole number of texels per pixel of the morph samples every pixel evenly.
    const screenScale = maxAxisScale(matrix);
    matrix = prependScale(
      matrix,
      Math.min(Math.round(screenScale) || screenScale, maxScale),
      IDENTITY,
    );
  }
  const area = roundOutBox(transformBox(flightBounds, matrix));
  if (isScreenAligned && !clipBox(area, 0, 0, screen.width, screen.height)) return undefined;
  matrix.tx -= area.left;
  matrix.ty -= area.top;
  const roundUp = (side: number): number => Math.max(1, Math.ceil(side / SIDE_STEP)) * SIDE_STEP;
  return {
    matrix,
    isScreenAligned,
    width: roundUp(area.right - area.left),
    height: roundUp(area.bottom - area.top),
  };
}
