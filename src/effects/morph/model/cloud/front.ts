// When each part of an image comes loose, or lands. The delay is a smooth function of the position
// in the image, so the part that is at rest has an outline; see outline.ts.
import type { Box } from '../../../../core/math/box.js';
import { random } from '../../../../core/math/random.js';
import { clamp } from '../../../../core/math/scalar.js';
import type { MorphSettings } from '../../options.js';
import { WAVES } from '../flight.js';
import { Noise } from '../noise.js';
import type { Particles } from '../particles.js';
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
  // The corners of the box are often empty, so the delays are stretched to start the action sooner.
  const overscan = sweep === 'none' ? 0.16 : 0.02;
  const normalize = (delay: number): number =>
    clamp(((delay - first) / (last - first)) * (1 + 2 * overscan) - overscan, 0, 1);
  return { box, columns, rows, delays: delays.map(normalize) };
}

/** A front in fixed point. */
interface FixedFront {
  /** The grid coordinate of each column and row of the image, in 256ths. */
  readonly gridXs: Int32Array;
  readonly gridYs: Int32Array;
  /** The delays, in 16ths of a wave, and the number of them in a row. */
  readonly times: Int32Array;
  readonly stride: number;
}

function assignWaves(
  waves: Uint8ClampedArray,
  { xs, ys }: Particles,
  shift: number,
  { gridXs, gridYs, times, stride }: FixedFront,
  start: number,
  end: number,
): void {
  for (let i = start; i < end; i++) {
    const x = gridXs[(xs[i] >> shift) & 0xffff];
    const y = gridYs[(ys[i] >> shift) & 0xffff];
    const at = (Math.imul(y >> 8, stride) + (x >> 8)) | 0;
    const above = (times[at] << 8) + Math.imul(times[at + 1] - times[at], x & 255);
    const below =
      (times[at + stride] << 8) + Math.imul(times[at + stride + 1] - times[at + stride], x & 255);
    // A dither of two waves either way keeps each wave from showing as a band.
    const dither = (Math.imul(i, 0x9e3779b1) >> 10) + 2 ** 19;
    waves[i] = ((above << 8) + Math.imul(below - above, y & 255) + dither) >> 20;
  }
}

/**
 * Returns a function that sets the waves of the particles from `start` to `end`. `shift` selects the
 * image: it is 0 for the first and 16 for the second. The delays are interpolated in fixed point,
 * which is faster than floats.
 */
export function waveAssigner(
  waves: Uint8Array,
  particles: Particles,
  shift: number,
  { box, columns, rows, delays }: Front,
  size: number,
): (start: number, end: number) => void {
  const toGrid = (first: number, last: number, squares: number): Int32Array =>
    new Int32Array(last).map((_, at) => (256 * squares * (at - first + size / 2)) / (last - first));
  const fixed = {
    gridXs: toGrid(box.left, box.right, columns),
    gridYs: toGrid(box.top, box.bottom, rows),
    times: new Int32Array(delays.length).map((_, at) => 16 * (WAVES - 1) * delays[at]),
    stride: columns + 1,
  };
  const clamped = new Uint8ClampedArray(waves.buffer);
  return (start, end) => assignWaves(clamped, particles, shift, fixed, start, end);
}
