// Implements `pixelDissolve`. A linear-feedback shift register (LFSR) of n bits visits every number
// from 1 to 2^n - 1 once, in a pseudo-random order, and each number is used as a pixel's index. The
// register's state is returned as the seed, so the next call continues the same sequence.
import type { PointLike } from '../../core/math/point.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { throwInvalid } from '../../core/options/check.js';
import { views } from '../wasm/memory.js';
import { clipTransfer, createTransfer, toInteger } from './clip.js';
import { addressOf, forcedAlphaBits, type Surface, toStoredPixel } from './surface.js';

/**
 * Feedback masks that give a full period, for registers of 2 to 27 bits. The largest bitmap needs
 * 27 bits.
 */
export const LFSR_TAPS: readonly number[] = [
  0x3, 0x6, 0xc, 0x14, 0x30, 0x60, 0xb8, 0x110, 0x240, 0x500, 0xca0, 0x1b00, 0x3500, 0x6000, 0xb400,
  0x12000, 0x20400, 0x72000, 0x90000, 0x140000, 0x300000, 0x420000, 0xd80000, 0x1200000, 0x3880000,
  0x7200000,
];

const transfer = createTransfer();

/**
 * Advances the register. A seed wider than the register can lead to the state 0, which an LFSR
 * never leaves, so 0 restarts the sequence.
 */
function nextState(state: number, taps: number): number {
  return (state >>> 1) ^ (state & 1 ? taps : 0) || taps;
}

function dissolvePixel(dest: Surface, source: Surface, index: number, fill: number): void {
  const { words } = views();
  const width = transfer.right - transfer.left;
  const x = transfer.left + (index % width);
  const y = transfer.top + Math.floor(index / width);
  words[addressOf(dest, x + transfer.dx, y + transfer.dy) >>> 2] =
    source === dest ? fill : words[addressOf(source, x, y) >>> 2] | forcedAlphaBits(dest);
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
  const requested = toInteger(numPixels);
  if (requested < 0) throwInvalid('numPixels', 'at least 0', numPixels, true);
  const seed = randomSeed | 0;
  if (!clipTransfer(transfer, dest, source, sourceRect, destPoint)) return seed;
  const fill = toStoredPixel(dest, fillColor);
  // The register never holds 0, so every call writes pixel 0 separately.
  dissolvePixel(dest, source, 0, fill);
  const lastIndex = (transfer.right - transfer.left) * (transfer.bottom - transfer.top) - 1;
  if (requested === 0 || lastIndex === 0) return seed;

  const taps = LFSR_TAPS[Math.max(0, 30 - Math.clz32(lastIndex))];
  // A full period writes every pixel and returns to the same state, so further periods are skipped.
  const count = Math.min(requested, lastIndex + (requested % lastIndex));
  let state = seed >>> 0 || taps;
  for (let written = 0; written < count; written++) {
    while (state > lastIndex) state = nextState(state, taps);
    dissolvePixel(dest, source, state, fill);
    state = nextState(state, taps);
  }
  return state;
}
