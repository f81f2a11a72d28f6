// The signal: the source with its channels shifted and dimmed. Without a tube it is the picture.
import type { Surface } from '../../../bitmap/surface.js';
import { clamp, smoothstep } from '../../../math/scalar.js';
import { kernels } from '../../../wasm/kernels.js';
import { views } from '../../../wasm/memory.js';
import * as U from '../uniforms.js';
import { padded } from './workspace.js';

const COLUMN_BYTES = 12;
const ROW_BYTES = 24;

export function signalWorkBytes(frame: Float32Array, source: Surface): number {
  const width = padded(frame[U.GRID]);
  return width * COLUMN_BYTES + frame[U.GRID + 1] * ROW_BYTES + 8 * (source.width + width + 11);
}

/** Where a line of the grid samples the source, in 24.8 pixels. `map` is a channel, plus `Y`. */
function positionOf(
  frame: Float32Array,
  map: number,
  index: number,
  count: number,
  size: number,
): number {
  const step = (frame[U.MAP_SCALE + map] * size) / count;
  const position = (index + 0.5) * step + frame[U.MAP_OFFSET + map] * size - 0.5;
  return (clamp(position, 0, size - 1) * 256 + 0.5) | 0;
}

function writeColumns(table: number, frame: Float32Array, sourceWidth: number): void {
  const { ints } = views();
  const width = frame[U.GRID] | 0;
  for (let x = 0; x < padded(width); x++) {
    const at = (table >>> 2) + (x >> 2) * 12 + (x & 3);
    for (let c = 0; c < 3; c++) ints[at + c * 4] = positionOf(frame, c, x, width, sourceWidth);
  }
}

function writeRows(table: number, frame: Float32Array, sourceHeight: number): void {
  const { ints } = views();
  const height = frame[U.GRID + 1] | 0;
  for (let y = 0; y < height; y++) {
    const at = (table >>> 2) + y * 6;
    const fromBar = (((y + 0.5) / height - frame[U.BAR_PLACE] + 1.5) % 1) - 0.5;
    const gain = 256 * (1 - frame[U.BAR] * (1 - smoothstep(0, U.BAR_REACH, Math.abs(fromBar))));
    for (let c = 0; c < 3; c++) {
      ints[at + c] = positionOf(frame, c + U.Y, y, height, sourceHeight);
      ints[at + c + 3] = gain * frame[U.GAIN + c] + 0.5;
    }
  }
}

/** Writes the signal to `dest`. `pixels` is the address of the source's pixels, or of a copy. */
export function drawSignal(
  dest: number,
  source: Surface,
  pixels: number,
  keepsAlpha: boolean,
  frame: Float32Array,
  work: number,
): void {
  const width = frame[U.GRID] | 0;
  const height = frame[U.GRID + 1] | 0;
  const rows = work + padded(width) * COLUMN_BYTES;
  writeColumns(work, frame, source.width);
  writeRows(rows, frame, source.height);
  const rest = rows + height * ROW_BYTES;
  kernels().crtShift(dest, width, height, pixels, source.width, work, rows, rest, keepsAlpha);
}
