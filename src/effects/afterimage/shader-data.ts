// The numbers that the ghost shader reads. Each frame, for `index` below `trail.ghostSlots`, a host packs
// every `trail.ghostAt(index, seconds)` that is not null, and draws each run of ghosts that share a
// texture as instances, in that order. There are at most `count + 1`.
import { concatAffine, createAffine, type MatrixLike } from '../../core/math/affine.js';
import { putVector } from '../../core/math/vectors.js';
import type { Ghost } from './ghost.js';

/** The vec4s of an instance: `axes`, `origins`, `texelAxes` and `shade`, in that order. */
export const GHOST_VECTORS = 4;

/** Where a frame's picture is. */
export interface FrameRegion {
  /** Its size in the units that the recorded matrix maps from, with its top left at (0, 0). */
  readonly width: number;
  readonly height: number;
  /**
   * From the unit square to texels, where texel (0, 0) is at uv (0, 0). An upright region is
   * `{ a: width, b: 0, c: 0, d: height, tx: x, ty: y }`; a turned or upside-down one fits as well.
   */
  readonly texels: MatrixLike;
}

const placement = createAffine();

/** Writes the `axes`, `origins` and `texelAxes` of a region that `matrix` places, from vector `at`. */
export function packQuad(
  out: Float32Array | Float64Array,
  at: number,
  { width, height, texels }: FrameRegion,
  { a, b, c, d, tx, ty }: MatrixLike,
): void {
  putVector(out, at, a * width, b * width, c * height, d * height);
  putVector(out, at + 1, tx, ty, texels.tx, texels.ty);
  putVector(out, at + 2, texels.a, texels.b, texels.c, texels.d);
}

/**
 * Writes one instance, from vector `at`. `view` maps the world to the space of `ghostPosition`. It is
 * applied in double precision, so passing the camera's keeps ghosts exact far from the origin.
 */
export function packGhost(
  out: Float32Array,
  at: number,
  { matrix, shade }: Ghost<unknown>,
  region: FrameRegion,
  view: MatrixLike,
): void {
  packQuad(out, at, region, concatAffine(placement, matrix, view));
  putVector(out, at + 3, shade.redTint, shade.greenTint, shade.blueTint, shade.alpha);
}
