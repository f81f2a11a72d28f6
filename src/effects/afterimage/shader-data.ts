// The numbers that the ghost shader reads. Each frame, for `index` below `trail.length`, a host packs
// every `trail.ghostAt(index, seconds)` that is not null, and draws each run of ghosts that share a
// texture as instances, in that order. There are at most `count + 1`.
import { concatAffine, createAffine, type MatrixLike } from '../../math/affine.js';
import type { Ghost } from './ghost.js';

/** Floats to an instance: the vec4s `axes`, `origins`, `texelAxes` and `shade`, in that order. */
export const GHOST_FLOATS = 16;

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

/** Writes the `axes`, `origins` and `texelAxes` of a region that `matrix` places, from float `at`. */
export function packQuad(
  out: Float32Array,
  at: number,
  { width, height, texels }: FrameRegion,
  matrix: MatrixLike,
): void {
  out[at] = matrix.a * width;
  out[at + 1] = matrix.b * width;
  out[at + 2] = matrix.c * height;
  out[at + 3] = matrix.d * height;
  out[at + 4] = matrix.tx;
  out[at + 5] = matrix.ty;
  out[at + 6] = texels.tx;
  out[at + 7] = texels.ty;
  out[at + 8] = texels.a;
  out[at + 9] = texels.b;
  out[at + 10] = texels.c;
  out[at + 11] = texels.d;
}

/**
 * Writes one instance, from float `at`. `view` maps the world to the space of `ghostPosition`. It is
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
  out[at + 12] = shade.red;
  out[at + 13] = shade.green;
  out[at + 14] = shade.blue;
  out[at + 15] = shade.opacity;
}

/** Writes the vec4 `look`, for a texture of the given size in texels and a trail's options. */
export function packGhostLook(
  out: Float32Array | number[],
  textureWidth: number,
  textureHeight: number,
  { silhouette, smoothing }: { readonly silhouette?: boolean; readonly smoothing: boolean },
): void {
  out[0] = textureWidth;
  out[1] = textureHeight;
  out[2] = silhouette ? 1 : 0;
  out[3] = smoothing ? 1 : 0;
}
