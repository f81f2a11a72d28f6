// When each part of an image comes loose, or lands. The delay is a smooth function of the position
// in the image, so the part that is at rest has an outline; see outline.ts.
import type { Box } from '../../../../core/math/box.js';
import { random } from '../../../../core/math/random.js';
import { clamp, lerp } from '../../../../core/math/scalar.js';
import type { MorphSettings } from '../../options.js';
import { WAVES } from '../flight.js';
import { Noise } from '../noise.js';
import type { Particles } from '../particles.js';
import { inChunks, type Steps } from '../steps.js';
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
  const [columns, rows] = gridOver(box, Math.min(RESOLUTION, span));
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
  let first = Infinity;
  let last = -Infinity;
  for (let row = 0, at = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [x, y] = [column / columns, row / rows];
      const order =
        sweep === 'none' ? x + tilt * y + 0.22 * noiseAt(x, y, 1.6) : sweepOrder(sweep, x, y);
      const roughness =
        0.22 * noiseAt(x, y, 3) + 0.13 * noiseAt(x, y, 8) + 0.06 * noiseAt(x, y, 21);
      delays[at] = order + ragged * roughness * (sweep === 'none' ? 0.4 : depthScale);
      first = Math.min(first, delays[at]);
      last = Math.max(last, delays[at++]);
    }
  }
  // The corners of the box are often empty, so the delays are stretched to start the action sooner.
  const overscan = sweep === 'none' ? 0.16 : 0.02;
  for (let at = 0; at < delays.length; at++) {
    delays[at] = clamp(
      ((delays[at] - first) / (last - first)) * (1 + 2 * overscan) - overscan,
      0,
      1,
    );
  }
  return { box, columns, rows, delays };
}

/** A front in fixed point, interpolated in advance for each row of particles. */
interface FrontRows {
  /** The grid coordinate of each column of pixels, in 256ths. */
  readonly gridXs: Int32Array;
  /** The index in `times` at which each row of pixels starts. */
  readonly starts: Int32Array;
  /** The delay at each column of the grid, in 16ths of a wave. */
  readonly times: Uint16Array;
}

function interpolateRows({ box, columns, rows, delays }: Front, size: number): FrontRows {
  const { left, top, right, bottom } = box;
  const stride = columns + 1;
  const gridXs = new Int32Array(right);
  for (let x = left; x < right; x += size) {
    gridXs[x] = (256 * columns * (x - left + size / 2)) / (right - left);
  }
  const starts = new Int32Array(bottom);
  const times = new Uint16Array(((bottom - top) / size) * stride);
  for (let y = top, at = 0; y < bottom; y += size) {
    const row = (rows * (y - top + size / 2)) / (bottom - top);
    const share = row - Math.floor(row);
    starts[y] = at;
    for (let node = Math.floor(row) * stride; at < starts[y] + stride; node++) {
      times[at++] = 16 * (WAVES - 1) * lerp(delays[node], delays[node + stride], share);
    }
  }
  return { gridXs, starts, times };
}

function assignChunk(
  waves: Uint8ClampedArray,
  { xs, ys }: Particles,
  shift: number,
  { gridXs, starts, times }: FrontRows,
  start: number,
  end: number,
): void {
  for (let i = start; i < end; i++) {
    const x = gridXs[(xs[i] >> shift) & 0xffff];
    const at = (starts[(ys[i] >> shift) & 0xffff] + (x >> 8)) | 0;
    // A dither of two waves either way keeps each wave from showing as a band.
    const dither = (Math.imul(i, 0x9e3779b1 | 0) >> 18) + 2048;
    waves[i] = ((times[at] << 8) + Math.imul(times[at + 1] - times[at], x & 255) + dither) >> 12;
  }
}

/** Sets the particles' waves. `shift` selects the image: 0 is the first, and 16 the second. */
export function assignWaves(
  waves: Uint8Array,
  particles: Particles,
  shift: number,
  front: Front,
  size: number,
): Steps {
  const rows = interpolateRows(front, size);
  const clamped = new Uint8ClampedArray(waves.buffer);
  return inChunks(particles.count, (start, end) =>
    assignChunk(clamped, particles, shift, rows, start, end),
  );
}
