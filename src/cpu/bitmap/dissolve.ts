// pixelDissolve. A shift register of n bits visits every number from 1 to 2^n - 1 once, in a
// scattered order, and its state is all that one call needs to hand to the next.
import type { PointLike } from '../../core/math/point.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { refuse } from '../../core/options/check.js';
import { views } from '../wasm/memory.js';
import { clipTransfer, createTransfer, wholePixels } from './clip.js';
import { addressOf, forcedBits, type Surface, storedFor } from './surface.js';

/** Taps that give a full period, for registers of 2 to 27 bits: enough for the largest bitmap. */
export const TAPS: readonly number[] = [
  0x3, 0x6, 0xc, 0x14, 0x30, 0x60, 0xb8, 0x110, 0x240, 0x500, 0xca0, 0x1b00, 0x3500, 0x6000, 0xb400,
  0x12000, 0x20400, 0x72000, 0x90000, 0x140000, 0x300000, 0x420000, 0xd80000, 0x1200000, 0x3880000,
  0x7200000,
];

const transfer = createTransfer();

/** A seed wider than the register can fall to 0, where it would stay, so 0 starts afresh. */
function step(state: number, taps: number): number {
  return (state >>> 1) ^ (state & 1 ? taps : 0) || taps;
}

function dissolvePixel(dest: Surface, source: Surface, index: number, fill: number): void {
  const { words } = views();
  const width = transfer.right - transfer.left;
  const x = transfer.left + (index % width);
  const y = transfer.top + Math.floor(index / width);
  words[addressOf(dest, x + transfer.dx, y + transfer.dy) >>> 2] =
    source === dest ? fill : words[addressOf(source, x, y) >>> 2] | forcedBits(dest);
}

export function pixelDissolve(
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
  randomSeed: number,
  numPixels: number,
  fillColor: number,
): number {
  const asked = wholePixels(numPixels);
  if (asked < 0) refuse('numPixels', 'at least 0', numPixels, true);
  const seed = randomSeed | 0;
  if (!clipTransfer(transfer, dest, source, sourceRect, destPoint)) return seed;
  const fill = storedFor(dest, fillColor);
  // The register never holds 0, so every call writes that pixel.
  dissolvePixel(dest, source, 0, fill);
  const others = (transfer.right - transfer.left) * (transfer.bottom - transfer.top) - 1;
  if (asked === 0 || others === 0) return seed;

  const taps = TAPS[Math.max(0, 30 - Math.clz32(others))];
  // After one whole round, further rounds change neither the pixels nor the state.
  const count = Math.min(asked, others + (asked % others));
  let state = seed >>> 0 || taps;
  for (let written = 0; written < count; written++) {
    while (state > others) state = step(state, taps);
    dissolvePixel(dest, source, state, fill);
    state = step(state, taps);
  }
  return state;
}
