import { type BitmapData, surfaceOf } from '../../bitmap/bitmap-data.js';
import { copySurface } from '../../bitmap/surface.js';
import { random } from '../../math/random.js';
import { clamp, sinTurns } from '../../math/scalar.js';
import { checkFinite, checkInstance } from '../../options/check.js';
import { kernels } from '../../wasm/kernels.js';
import { views } from '../../wasm/memory.js';
import { Scratch } from '../../wasm/scratch.js';
import { Crt } from './model.js';

const scratch = new Scratch();

function position(index: number, size: number, sourceSize: number, scale: number): number {
  const at = ((index + 0.5) * sourceSize) / size / scale - 0.5;
  return Math.round(clamp(at, 0, sourceSize - 1) * 256);
}

/** Replaces the target's pixels with the source, stretched to fit, as `crt` shows it at a time. */
export function drawCrt(target: BitmapData, source: BitmapData, crt: Crt, seconds: number): void {
  const to = surfaceOf(target, 'target');
  const from = surfaceOf(source, 'source');
  checkInstance('crt', crt, Crt, 'a Crt');
  checkFinite('seconds', seconds);
  const { seed, intensity, flicker, loop } = crt.options;
  const padded = (to.width + 3) & ~3;
  const tableBytes = padded * 12 + to.height * 24;
  const workBytes = 8 * (from.width + to.width + 11);
  const columns = scratch.reserve(
    tableBytes + workBytes + (to === from ? to.width * to.height * 4 : 0),
  );
  const rows = columns + padded * 12;
  const work = columns + tableBytes;
  const pixels = to === from ? work + workBytes : from.address;
  if (to === from) copySurface(pixels, from);
  const turns = loop ? (seconds / loop) * Math.max(1, Math.round(loop * 2)) : seconds * 2;
  const tick = Math.floor(seconds * 60 + 1e-4) % (loop ? Math.round(loop * 60) : 2 ** 32);
  const { ints } = views();
  for (let channel = 0; channel < 3; channel++) {
    const scaleX = 1 + intensity * 0.005 * (sinTurns(turns + 0.4 * channel) - 1);
    const scaleY = 1 + intensity * 0.005 * (sinTurns(turns + 0.4 * (2 - channel)) + 1);
    const gain = Math.round(256 * (1 - intensity * flicker * random(seed, tick, channel)));
    for (let x = 0; x < padded; x++) {
      ints[(columns >>> 2) + (x >> 2) * 12 + channel * 4 + (x & 3)] = position(
        x,
        to.width,
        from.width,
        scaleX,
      );
    }
    for (let y = 0; y < to.height; y++) {
      ints[(rows >>> 2) + y * 6 + channel] = position(y, to.height, from.height, scaleY);
      ints[(rows >>> 2) + y * 6 + channel + 3] = gain;
    }
  }
  const keepsAlpha = to.transparent && from.transparent;
  kernels().crtShift(
    to.address,
    to.width,
    to.height,
    pixels,
    from.width,
    columns,
    rows,
    work,
    keepsAlpha,
  );
}
