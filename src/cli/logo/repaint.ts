// Gives art of one colour another.
import type { Pixels } from '../../index.js';
import { coverageOf, distance, medianOf, type Rgb, rgbAt, rgbOf } from './color.js';

const SAMPLES = 20_000;
/** Levels within which a pixel is still of the ink's colour, and the share of the art that must be. */
const SAME_INK = 48;
const INKED_SHARE = 0.97;

function visibleColors({ data }: Pixels): Rgb[] {
  let [count, mostAlpha] = [0, 1];
  for (let at = 3; at < data.length; at += 4) {
    if (data[at] > 0) count++;
    mostAlpha = Math.max(mostAlpha, data[at]);
  }
  const step = Math.floor(count / SAMPLES) | 1;
  const colors: Rgb[] = [];
  // The colour of a faint pixel is mostly rounding.
  for (let at = 0, seen = 0; at < data.length; at += 4)
    if (data[at + 3] >= mostAlpha / 2 && seen++ % step === 0) colors.push(rgbAt(data, at));
  return colors;
}

/** How much of the ink a colour is. On art cut from a backdrop, thin strokes are paler than the rest. */
function shareOf(color: Rgb, ink: Rgb, backdrop?: Rgb): number | undefined {
  if (distance(color, ink) <= SAME_INK) return 1;
  return backdrop && coverageOf(color, ink, backdrop);
}

function inkOf(colors: Rgb[], backdrop?: Rgb): Rgb {
  if (!backdrop) return medianOf(colors);
  const strongest = colors.toSorted((a, b) => distance(b, backdrop) - distance(a, backdrop));
  return medianOf(strongest.slice(0, Math.ceil(colors.length / 3)));
}

/**
 * What paints frames like `first` in a 0xRRGGBB colour, or nothing if it has several colours or none.
 * `cutFrom` is the colour that it was cut from.
 */
export function repainter(
  first: Pixels,
  color: number,
  cutFrom?: number,
): ((pixels: Pixels) => Pixels) | undefined {
  const backdrop = cutFrom === undefined ? undefined : rgbOf(cutFrom);
  const colors = visibleColors(first);
  const ink = inkOf(colors, backdrop);
  const inked = colors.filter((each) => shareOf(each, ink, backdrop) !== undefined);
  if (colors.length === 0 || inked.length < INKED_SHARE * colors.length) return undefined;
  const paint = rgbOf(color);
  return ({ width, height, data }) => {
    const result = new Uint8ClampedArray(data.length);
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] === 0) continue;
      result.set(paint, at);
      result[at + 3] = data[at + 3] * (shareOf(rgbAt(data, at), ink, backdrop) ?? 1);
    }
    return { width, height, data: result };
  };
}
