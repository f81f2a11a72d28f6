import { storedFromArgb } from '../../core/math/color.js';
import { lerp } from '../../core/math/scalar.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { BitmapData, surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { views } from '../../cpu/wasm/memory.js';
import { createCloud } from './model.js';
import { HAZE_OPTIONS, type HazeOptions } from './options.js';

/** Three samples to a cell of the finest octave; between them the cloud is interpolated. */
const SAMPLES_PER_CLOUD = 48;

/** A low-discrepancy threshold from 0 to 1, which hides the bands of 8-bit alpha. */
function dither(x: number, y: number): number {
  const position = x * 0.754877666 + y * 0.569840291;
  return position - Math.floor(position);
}

/** A new layer of haze that tiles in both directions. The same options give the same pixels. */
export function makeHaze(options: HazeOptions = {}): BitmapData {
  const { width, height, seed, density, scale, color } = resolveOptions(
    'makeHaze',
    HAZE_OPTIONS,
    options,
  );
  const haze = new BitmapData(width, height, true, 0);
  const columns = Math.max(1, Math.round(width / scale));
  const rows = Math.max(1, Math.round(height / scale));
  const cloud = createCloud(seed, columns, rows, density);
  const across = Math.min(width, columns * SAMPLES_PER_CLOUD);
  const down = Math.min(height, rows * SAMPLES_PER_CLOUD);
  const sampleRow = (row: number): Float64Array =>
    new Float64Array(across + 1).map((_, column) => 255 * cloud(column / across, row / down));
  const storedByAlpha = Uint32Array.from({ length: 256 }, (_, alpha) =>
    storedFromArgb((alpha << 24) | color),
  );

  const pixels = views().words.subarray(surfaceOf(haze, 'haze').address >>> 2);
  let row = 0;
  let upper = sampleRow(0);
  let lower = sampleRow(1);
  for (let y = 0; y < height; y++) {
    const v = (y * down) / height;
    if (v >= row + 1) [upper, lower] = [lower, sampleRow(++row + 1)];
    for (let x = 0; x < width; x++) {
      const u = (x * across) / width;
      const column = u | 0;
      const left = lerp(upper[column], lower[column], v - row);
      const right = lerp(upper[column + 1], lower[column + 1], v - row);
      pixels[y * width + x] = storedByAlpha[(lerp(left, right, u - column) + dither(x, y)) | 0];
    }
  }
  return haze;
}
