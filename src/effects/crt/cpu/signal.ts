// Draws the signal: the source with its channels shifted and dimmed. Without a tube, the signal is
// the final picture. `crtShift` in kernels/crt/shift.ts describes the tables that are written here.

import { TIE_BREAK } from '../../../core/math/sampling.js';
import { clamp, smoothstep } from '../../../core/math/scalar.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import type { CrtFrame } from '../frame.js';
import type { Picture } from './filter.js';
import { paddedWidth } from './workspace.js';

const COLUMN_BYTES = 12;
const ROW_BYTES = 24;

function columnCount(frame: CrtFrame): number {
  return paddedWidth(frame.grid[0]);
}

/**
 * The size of the kernel's scratch memory. It comes first in the workspace, so that it is aligned.
 */
function kernelBytes(frame: CrtFrame): number {
  return columnCount(frame) * 40 + 64;
}

export function signalWorkBytes(frame: CrtFrame): number {
  return kernelBytes(frame) + columnCount(frame) * COLUMN_BYTES + (frame.grid[1] | 0) * ROW_BYTES;
}

/** Where one column or row of the signal samples the source, in 24.8 fixed-point pixels. */
function positionOf(
  scales: readonly number[],
  offsets: readonly number[],
  channel: number,
  index: number,
  count: number,
  size: number,
): number {
  const step = (scales[channel] * size) / count;
  const position = (index + 0.5) * step + offsets[channel] * size - 0.5 + TIE_BREAK;
  return (clamp(position, 0, size - 1) * 256 + 0.5) | 0;
}

function writeColumns(table: number, frame: CrtFrame, sourceWidth: number): void {
  const { ints } = views();
  const { scaleX, offsetX } = frame;
  const width = frame.grid[0] | 0;
  const count = columnCount(frame);
  const first = table >>> 2;
  for (let x = 0; x < count; x++) {
    const red = first + (x >> 2) * 8 + (x & 3);
    ints[red] = positionOf(scaleX, offsetX, 0, x, width, sourceWidth);
    ints[first + 2 * count + x] = positionOf(scaleX, offsetX, 1, x, width, sourceWidth);
    ints[red + 4] = positionOf(scaleX, offsetX, 2, x, width, sourceWidth);
  }
}

function writeRows(table: number, frame: CrtFrame, sourceHeight: number): void {
  const { ints } = views();
  const height = frame.grid[1] | 0;
  for (let y = 0; y < height; y++) {
    const at = (table >>> 2) + y * 6;
    const fromBar = (((y + 0.5) / height - frame.barPosition + 1.5) % 1) - 0.5;
    const gain = 256 * (1 - frame.bar * (1 - smoothstep(0, frame.barRadius, Math.abs(fromBar))));
    for (let c = 0; c < 3; c++) {
      ints[at + c] = positionOf(frame.scaleY, frame.offsetY, c, y, height, sourceHeight);
      ints[at + c + 3] = gain * frame.gain[c] + 0.5;
    }
  }
}

/** Writes the signal to `dest`, and returns whether it is known to be opaque. */
export function drawSignal(
  dest: number,
  source: Picture,
  keepsAlpha: boolean,
  frame: CrtFrame,
  work: number,
): boolean {
  const width = frame.grid[0] | 0;
  const height = frame.grid[1] | 0;
  const columns = work + kernelBytes(frame);
  const rows = columns + columnCount(frame) * COLUMN_BYTES;
  writeColumns(columns, frame, source.width);
  writeRows(rows, frame, source.height);
  return Boolean(
    kernels().crtShift(
      dest,
      width,
      height,
      source.address,
      source.width,
      source.height,
      columns,
      rows,
      work,
      keepsAlpha,
    ),
  );
}
