// Orients a sprite's picture as it appears on the screen. The transform is rounded to quarter
// turns, flips and whole-number scales or their reciprocals, so that turning loses no pixel and
// many poses share one cached model.
import {
  type Affine,
  createAffine,
  invertAffine,
  isTranslation,
  type MatrixLike,
  maxAxisScale,
  setAffine,
} from '../../../core/math/affine.js';
import { createBox, transformedImageBox } from '../../../core/math/box.js';
import type { Pixels } from '../../../core/math/pixels.js';
import { clamp } from '../../../core/math/scalar.js';

/** A picture is not enlarged beyond this number of pixels. */
const MAX_PIXELS = 2 ** 20;

/**
 * The matrix from a picture's pixels to those of the upright picture, with its top left at (0, 0).
 */
export function uprightMatrix(
  { width, height }: Pixels,
  toScreen: MatrixLike,
  smoothing: boolean,
): Affine {
  const { a, b, c, d } = toScreen;
  const screenScale = smoothing ? maxAxisScale(toScreen) || 1 : 1;
  const maxScale = Math.max(1, Math.floor(Math.sqrt(MAX_PIXELS / (width * height))));
  const scale =
    screenScale < 1 ? 1 / Math.round(1 / screenScale) : Math.min(Math.round(screenScale), maxScale);
  const signedScale = (direction: number): number => (direction < 0 ? -scale : scale);
  const matrix = createAffine();
  if (Math.abs(b * c) > Math.abs(a * d))
    setAffine(matrix, 0, signedScale(b), signedScale(c), 0, 0, 0);
  else setAffine(matrix, signedScale(a), 0, 0, signedScale(d), 0, 0);
  const { left, top } = transformedImageBox(createBox(), width, height, matrix);
  matrix.tx -= left;
  matrix.ty -= top;
  return matrix;
}

/** Transforms a picture by a matrix from `uprightMatrix`, with bilinear filtering as on a GPU. */
export function resampleUpright(picture: Pixels, matrix: MatrixLike): Pixels {
  if (isTranslation(matrix)) return picture;
  const { right: width, bottom: height } = transformedImageBox(
    createBox(),
    picture.width,
    picture.height,
    matrix,
  );
  const { a, b, c, d, tx, ty } = invertAffine(createAffine(), matrix);
  const data = new Uint8ClampedArray(width * height * 4);
  const sum = new Float64Array(4);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [(at % width) + 0.5, Math.floor(at / width) + 0.5];
    const [u, v] = [a * x + c * y + tx - 0.5, b * x + d * y + ty - 0.5];
    sum.fill(0);
    for (let tap = 0; tap < 4; tap++) {
      const column = Math.floor(u) + (tap & 1);
      const row = Math.floor(v) + (tap >> 1);
      const from =
        4 *
        (clamp(row, 0, picture.height - 1) * picture.width + clamp(column, 0, picture.width - 1));
      const weight = (1 - Math.abs(u - column)) * (1 - Math.abs(v - row)) * picture.data[from + 3];
      for (let channel = 0; channel < 3; channel++)
        sum[channel] += weight * picture.data[from + channel];
      sum[3] += weight;
    }
    for (let channel = 0; channel < 3; channel++) data[4 * at + channel] = sum[channel] / sum[3];
    data[4 * at + 3] = sum[3];
  }
  return { width, height, data };
}
