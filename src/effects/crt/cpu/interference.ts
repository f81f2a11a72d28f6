// Tears the signal's rows sideways, and adds grain. It must match shaders/interference.frag.glsl.
import { kernels } from '../../../cpu/wasm/kernels.js';
import type { CrtFrame } from '../frame.js';
import type { Picture } from './filter.js';
import { rowKeyOf } from './hash.js';
import { paddedWidth } from './workspace.js';

function shiftOf(row: number, frame: CrtFrame): number {
  const { tears } = frame;
  let shift = frame.jitter * (rowKeyOf(row, frame) / 2048 - 1);
  for (let at = 0; at < tears.length; at += 4) {
    const rowInBand = row - tears[at];
    if (rowInBand >= 0 && rowInBand < tears[at + 1])
      shift += tears[at + 2] + rowInBand * tears[at + 3];
  }
  return shift;
}

/** Changes the signal in place. `work` needs room for two padded rows. */
export function drawInterference(signal: Picture, frame: CrtFrame, work: number): void {
  const { address, width, height } = signal;
  const positions = work + paddedWidth(width) * 4;
  for (let y = 0; frame.jitter > 0 && y < height; y++) {
    const row = address + y * width * 4;
    kernels().copy(work, 0, row, 0, width, 1);
    kernels().crtStretch(row, width, work, width, 1, shiftOf(y, frame), positions);
  }
  const noise = Math.round(frame.noise * 256);
  const { noiseKeys } = frame;
  if (noise > 0) kernels().crtGrain(address, width, height, noise, noiseKeys[0], noiseKeys[1]);
}
