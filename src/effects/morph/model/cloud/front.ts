// When each part of an image comes loose, or lands. The delay is a smooth function of the position
// in the image, so the part that is at rest has an outline; see outline.ts.
import type { Box } from '../../../../core/math/box.js';
import { random } from '../../../../core/math/random.js';
import { clamp, lerp } from '../../../../core/math/scalar.js';
import type { MorphSettings } from '../../options.js';
import { WAVES } from '../flight.js';
import { Noise } from '../noise.js';
import { sweepOrder } from '../sweep.js';

/** The number of grid squares along a side of a square image. */
const RESOLUTION = 56;
const MAX_SQUARES = 256;

/** Delays from 0 to 1, at the corners of a grid of `columns` × `rows` squares over `box`. */
export interface Front {
  readonly box: Box;
  readonly columns: number;
  readonly rows: number;
  readonly delays: Float32Array;
}

/** The columns and rows of a grid over `box` with about `resolution` squared, square cells. */
export function gridOver(box: Box, resolution: number): [columns: number, rows: number] {
  const stretch = Math.sqrt((box.right - box.left) / (box.bottom - box.top));
  const squares = (count: number): number => clamp(Math.round(count), 2, MAX_SQUARES);
  return [squares(resolution * stretch), squares(resolution / stretch)];
}

export function buildFront(box: Box, { sweep, ragged }: MorphSettings, seed: number): Front {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const span = Math.sqrt(width * height);
  const [columns, rows] = gridOver(box, Math.min(RESOLUTION, 2 * span));
  const noise = new Noise(seed);
  const noiseAt = (x: number, y: number, cycles: number): number => {
    noise.sample((x * width * cycles) / span + cycles, (y * height * cycles) / span);
    return noise.level;
  };
  // Without a sweep, the image peels away in patches, roughly along its longer side.
  const tilt = ((2 * random(seed, 0, 4) - 1) * height) / width;
  // The roughness is a share of the span, whichever way the sweep runs.
  const depthScale = Math.min(1.5, span / (sweep === 'up' || sweep === 'down' ? height : width));
  const delays = new Float32Array((columns + 1) * (rows + 1));
  for (let row = 0, at = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [x, y] = [column / columns, row / rows];
      const order =
        sweep === 'none' ? x + tilt * y + 0.22 * noiseAt(x, y, 1.6) : sweepOrder(sweep, x, y);
      const roughness =
        0.16 * noiseAt(x, y, 3) + 0.08 * noiseAt(x, y, 8) + 0.04 * noiseAt(x, y, 21);
      delays[at++] = order + ragged * roughness * (sweep === 'none' ? 0.2 : depthScale);
    }
  }
  const first = delays.reduce((a, b) => Math.min(a, b));
  const last = delays.reduce((a, b) => Math.max(a, b));
  return { box, columns, rows, delays: delays.map((delay) => (delay - first) / (last - first)) };
}

/**
 * Sets the waves of the particles from `start` to `end`. `shift` selects the image: it is 0 for
 * the first and 16 for the second.
 */
export function assignWaves(
  waves: Uint8Array,
  { xs, ys }: { readonly xs: Int32Array; readonly ys: Int32Array },
  shift: number,
  { box, columns, rows, delays }: Front,
  size: number,
  start: number,
  end: number,
): void {
  const scaleX = columns / (box.right - box.left);
  const scaleY = rows / (box.bottom - box.top);
  const left = box.left - size / 2;
  const top = box.top - size / 2;
  const stride = (columns + 1) | 0;
  const lastWave = WAVES - 1;
  for (let i = start; i < end; i++) {
    const x = (((xs[i] >> shift) & 0xffff) - left) * scaleX;
    const y = (((ys[i] >> shift) & 0xffff) - top) * scaleY;
    const column = x | 0;
    const row = y | 0;
    const at = Math.imul(row, stride) + column;
    const above = lerp(delays[at], delays[at + 1], x - column);
    const below = lerp(delays[at + stride], delays[at + stride + 1], x - column);
    // A dither of a few waves keeps each wave from showing as a band.
    const dither = (Math.imul(i, 0x9e3779b1) >> 24) / 64;
    const wave = (lerp(above, below, y - row) * lastWave + dither + 0.5) | 0;
    waves[i] = Math.max(0, Math.min(wave, lastWave));
  }
}
