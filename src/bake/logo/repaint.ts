// Repaints single-coloured art in another colour, for --color.
import type { Pixels } from '../../index.js';
import { coverageOf, distance, medianOf, type Rgb, rgbAt, rgbOf } from './color.js';

const SAMPLE_COUNT = 20_000;
/** A pixel within this many 8-bit levels of the foreground colour counts as that colour. */
const COLOR_TOLERANCE = 48;
/** Art is single-coloured if this fraction of its visible pixels has the foreground colour. */
const MIN_MATCHING_FRACTION = 0.97;

function sampleVisibleColors({ data }: Pixels): Rgb[] {
  let [count, maxAlpha] = [0, 1];
  for (let offset = 3; offset < data.length; offset += 4) {
    if (data[offset] > 0) count++;
    maxAlpha = Math.max(maxAlpha, data[offset]);
  }
  const step = Math.floor(count / SAMPLE_COUNT) | 1;
  const colors: Rgb[] = [];
  // Faint pixels are skipped, because their colour is mostly rounding error.
  for (let offset = 0, seen = 0; offset < data.length; offset += 4)
    if (data[offset + 3] >= maxAlpha / 2 && seen++ % step === 0) colors.push(rgbAt(data, offset));
  return colors;
}

/**
 * Returns how much of the foreground colour a pixel holds, from 0 to 1, or undefined for another
 * colour. In art that was cut from a backdrop, thin strokes are still blended with the backdrop.
 */
function foregroundCoverage(color: Rgb, foreground: Rgb, backdrop?: Rgb): number | undefined {
  if (distance(color, foreground) <= COLOR_TOLERANCE) return 1;
  return backdrop && coverageOf(color, foreground, backdrop);
}

/**
 * Estimates the art's colour. With a backdrop, only the third of the samples furthest from the
 * backdrop are used, because the others may be blends.
 */
function estimateForeground(colors: Rgb[], backdrop?: Rgb): Rgb {
  if (!backdrop) return medianOf(colors);
  const strongest = colors.toSorted((a, b) => distance(b, backdrop) - distance(a, backdrop));
  return medianOf(strongest.slice(0, Math.ceil(colors.length / 3)));
}

/**
 * Returns a function that repaints the frames of an input in the 0xRRGGBB `color`. Returns
 * undefined if the input's `first` frame has several colours or is empty. `cutFrom` is the backdrop
 * that was cut out of the input, if any.
 */
export function createRepaintFunction(
  first: Pixels,
  color: number,
  cutFrom?: number,
): ((pixels: Pixels) => Pixels) | undefined {
  const backdrop = cutFrom === undefined ? undefined : rgbOf(cutFrom);
  const colors = sampleVisibleColors(first);
  const foreground = estimateForeground(colors, backdrop);
  const matching = colors.filter(
    (each) => foregroundCoverage(each, foreground, backdrop) !== undefined,
  );
  if (colors.length === 0 || matching.length < MIN_MATCHING_FRACTION * colors.length)
    return undefined;
  const paint = rgbOf(color);
  return ({ width, height, data }) => {
    const result = new Uint8ClampedArray(data.length);
    for (let offset = 0; offset < data.length; offset += 4) {
      if (data[offset + 3] === 0) continue;
      result.set(paint, offset);
      result[offset + 3] =
        data[offset + 3] * (foregroundCoverage(rgbAt(data, offset), foreground, backdrop) ?? 1);
    }
    return { width, height, data: result };
  };
}
