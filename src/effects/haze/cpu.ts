import { storedFromArgb } from '../../core/math/color.js';
import { lerp } from '../../core/math/scalar.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { BitmapData, surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { views } from '../../cpu/wasm/memory.js';
import { createHazeNoise } from './model.js';
import { HAZE_OPTIONS, type HazeOptions } from './options.js';

/**
 * The noise is sampled this many times across one cell of the coarsest octave, which is three times
 * per cell of the finest. Pixels between the samples are interpolated bilinearly.
 */
const SAMPLES_PER_CELL = 48;

/** Returns a low-discrepancy dither threshold from 0 to 1, which hides banding in 8-bit alpha. */
function dither(x: number, y: number): number {
  const position = x * 0.754877666 + y * 0.569840291;
  return position - Math.floor(position);
}

/**
 * Creates a bitmap of haze that tiles in both directions. The same options always give the same
 * pixels.
 */
export function makeHaze(options: HazeOptions = {}): BitmapData {
  const { width, height, seed, density, scale, color } = resolveOptions(
    'makeHaze',
    HAZE_OPTIONS,
    options,
  );
  const haze = new BitmapData(width, height, true, 0);
  const columns = Math.max(1, Math.round(width / scale));
  const rows = Math.max(1, Math.round(height / scale));
  const opacityAt = createHazeNoise(seed, columns, rows, density);
  const sampleColumns = Math.min(width, columns * SAMPLES_PER_CELL);
  const sampleRows = Math.min(height, rows * SAMPLES_PER_CELL);
  const sampleRow = (row: number): Float64Array =>
    new Float64Array(sampleColumns + 1).map(
      (_, column) => 255 * opacityAt(column / sampleColumns, row / sampleRows),
    );
  const storedByAlpha = Uint32Array.from({ length: 256 }, (_, alpha) =>
    storedFromArgb((alpha << 24) | color),
  );

  const pixels = views().words.subarray(surfaceOf(haze, 'haze').address >>> 2);
  let row = 0;
  let upper = sampleRow(0);
  let lower = sampleRow(1);
  for (let y = 0; y < height; y++) {
    const v = (y * sampleRows) / height;
    if (v >= row + 1) [upper, lower] = [lower, sampleRow(++row + 1)];
    for (let x = 0; x < width; x++) {
      const u = (x * sampleColumns) / width;
      const column = u | 0;
      const left = lerp(upper[column], lower[column], v - row);
      const right = lerp(upper[column + 1], lower[column + 1], v - row);
      pixels[y * width + x] = storedByAlpha[(lerp(left, right, u - column) + dither(x, y)) | 0];
    }
  }
  return haze;
}
