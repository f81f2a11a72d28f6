// Plans a monochrome screen, which has one electron gun and one phosphor.
import type { CrtFrame } from '../frame.js';
import type { ResolvedCrtOptions as Options } from '../options.js';

/** The colour of each phosphor at its brightest. */
const PHOSPHOR_COLORS: Record<Options['phosphor'], readonly number[]> = {
  color: [1, 1, 1],
  green: [0.16, 1, 0.48],
  amber: [1, 0.62, 0.1],
  white: [0.95, 0.975, 1],
};
const LUMA_WEIGHTS = [0.299, 0.587, 0.114];
/** How brightly the phosphor glows where the picture is black. */
const BLACK_LEVEL = 0.075;

/** One channel of the colour in which the screen shows white. */
export function whiteLevel(options: Options, amount: number, channel: number): number {
  return 1 + amount * (PHOSPHOR_COLORS[options.phosphor][channel] - 1);
}

/** Call this after the channels have been planned. */
export function planPhosphor(out: CrtFrame, options: Options, amount: number): void {
  out.isMonochrome = options.phosphor !== 'color' && amount > 0;
  if (!out.isMonochrome) return;
  for (let c = 0; c < 3; c++) {
    const tint = amount * PHOSPHOR_COLORS[options.phosphor][c];
    for (let from = 0; from < 3; from++) {
      const kept = from === c ? 1 - amount : 0;
      out.phosphorMatrix[4 * c + from] = kept + tint * (1 - BLACK_LEVEL) * LUMA_WEIGHTS[from];
    }
    out.phosphorMatrix[4 * c + 3] = tint * BLACK_LEVEL;
  }
  // One gun cannot be misaligned, so red and blue move and flicker with green.
  for (const channels of [out.scaleX, out.scaleY, out.offsetX, out.offsetY, out.gain]) {
    for (const c of [0, 2]) channels[c] += amount * (channels[1] - channels[c]);
  }
}
