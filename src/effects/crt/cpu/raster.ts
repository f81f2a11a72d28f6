// Changes the picture before it reaches the tube: a monochrome phosphor, and a loss of power.
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import type { CrtFrame } from '../frame.js';
import type { Picture } from './filter.js';

/** `crtPhosphor` takes the weights of red, blue, green and alpha, in that order. */
const WEIGHT_ORDER = [0, 2, 1, 3];

export function drawPhosphor(
  dest: Picture,
  source: Picture,
  keepsAlpha: boolean,
  { phosphorMatrix }: CrtFrame,
  work: number,
): void {
  const { shorts } = views();
  for (let at = 0; at < phosphorMatrix.length; at++) {
    const weight = phosphorMatrix[(at & ~3) + WEIGHT_ORDER[at & 3]];
    shorts[(work >>> 1) + at] = Math.round(16_384 * weight);
  }
  kernels().crtPhosphor(dest.address, source.address, dest.width * dest.height, work, keepsAlpha);
}

export function drawPower(
  dest: Picture,
  source: Picture,
  keepsAlpha: boolean,
  frame: CrtFrame,
): void {
  const { rasterExtent, spotColor } = frame;
  kernels().crtPower(
    dest.address,
    source.address,
    dest.width,
    dest.height,
    keepsAlpha,
    rasterExtent[0],
    rasterExtent[1],
    frame.aspect,
    frame.spotRadius,
    frame.rasterGain,
    spotColor[0],
    spotColor[1],
    spotColor[2],
  );
}
