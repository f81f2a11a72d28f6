// Chooses a background colour on which the art shows.
import type { Pixels } from '../../index.js';
import { rgbOf } from './color.js';

const NEAR_BLACK = 0x12121f;
/**
 * The default backgrounds in order of preference: near black, off-white, and a slate grey for art
 * that has both black and white parts.
 */
const BACKGROUNDS = [NEAR_BLACK, 0xf4f1ea, 0x66708a];
/** A pixel is fully visible if its luma differs from the background's by this much. */
const FULL_CONTRAST = 50;
/** The difference in luma that text needs. Thin letters need more contrast than an image does. */
const MIN_TEXT_CONTRAST = 80;
/** A background is good enough if this fraction of the art is visible on it. */
const MIN_VISIBLE_FRACTION = 0.7;
const SAMPLE_COUNT = 20_000;

function luma(red: number, green: number, blue: number): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Estimates the fraction of an image, weighted by alpha, that stands out from a background. */
function visibleFraction({ data }: Pixels, background: number): number {
  const backgroundLuma = luma(...rgbOf(background));
  const step = 4 * (Math.floor(data.length / 4 / SAMPLE_COUNT) | 1);
  let visible = 0;
  let total = 0;
  for (let offset = 0; offset < data.length; offset += step) {
    const contrast = Math.abs(
      luma(data[offset], data[offset + 1], data[offset + 2]) - backgroundLuma,
    );
    visible += data[offset + 3] * Math.min(1, contrast / FULL_CONTRAST) ** 2;
    total += data[offset + 3];
  }
  return total === 0 ? 1 : visible / total;
}

export function isArtVisibleOn(art: Pixels, background: number): boolean {
  return visibleFraction(art, background) >= MIN_VISIBLE_FRACTION;
}

export function isColorVisibleOn(color: number, background: number): boolean {
  return Math.abs(luma(...rgbOf(color)) - luma(...rgbOf(background))) >= MIN_TEXT_CONTRAST;
}

export function contrastingTextColor(background: number): number {
  return luma(...rgbOf(background)) > 140 ? NEAR_BLACK : 0xffffff;
}

/** Picks the first default background that shows all the art well, or else the best of them. */
export function pickBackgroundColor(art: readonly Pixels[]): number {
  const scores = BACKGROUNDS.map((color) =>
    Math.min(1, ...art.map((pixels) => visibleFraction(pixels, color))),
  );
  const goodEnough = Math.min(MIN_VISIBLE_FRACTION, Math.max(...scores));
  return BACKGROUNDS[scores.findIndex((score) => score >= goodEnough)];
}
