// Chooses a background colour on which every part of the art shows. What matters is the colour
// along each part's outline: black eyes on a yellow face show on any background, whereas a black
// name beside the face does not, however small its area.
import type { Pixels } from '../../index.js';
import { packRgb, type Rgb, rgbAt, rgbOf } from './color.js';
import { isPixelArt } from './pixel-art.js';
import { findRegions, forEachPixel } from './regions.js';

export const NEAR_BLACK = 0x12121f;
export const OFF_WHITE = 0xf4f1ea;
export const SLATE_GREY = 0x66708a;
/** The default backgrounds in order of preference. Grey suits art with black and white parts. */
const BACKGROUNDS = [NEAR_BLACK, OFF_WHITE, SLATE_GREY];
/** A colour is fully visible if it differs from the background by this many levels of luma. */
const FULL_CONTRAST = 80;
/** A level of difference in chroma counts as this much luma, between dark and bright colours. */
const CHROMA_WEIGHT = { dark: 0.24, bright: 0.34 };
/** A background is good enough if this fraction of each part's outline is visible on it. */
const MIN_VISIBLE_FRACTION = 0.85;
/** A background that comes earlier is preferred, unless a later one scores this much higher. */
const PREFERENCE_MARGIN = 0.1;
/** A part with less than this fraction of all the outline is a speck, and is ignored. */
const MIN_PART_FRACTION = 0.005;
/**
 * The outline's colour is read this far inside the art, as a fraction of the image's longer side,
 * in order to skip a fringe or a thin contour line. Pixel art has much thicker contour lines.
 */
const SAMPLE_DEPTH = { smoothArt: 1 / 100, pixelArt: 1 / 16 };
const OPAQUE_SAMPLE_COUNT = 5000;
/** This fraction of a varied background may be darker, or lighter, than the art is checked on. */
const EXTREME_FRACTION = 0.05;

function luma([red, green, blue]: Rgb): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Returns how well a colour shows on a background, from 0 to 1. */
function visibility(color: Rgb, background: Rgb): number {
  const [red, green, blue] = color.map((level, channel) => level - background[channel]);
  const chroma = Math.max(red, green, blue) - Math.min(red, green, blue);
  // Yellow shows on white by its hue alone, whereas pure blue hardly shows on black.
  const brightness = Math.min(luma(color), luma(background)) / 255;
  const weight = CHROMA_WEIGHT.dark + (CHROMA_WEIGHT.bright - CHROMA_WEIGHT.dark) * brightness;
  const contrast = Math.hypot(luma([red, green, blue]), weight * chroma);
  return Math.min(1, contrast / FULL_CONTRAST) ** 2;
}

/** Returns a mask of the pixels that have at least half of the highest alpha. */
function solidMask({ data }: Pixels): Uint8Array {
  let maxAlpha = 1;
  for (let at = 3; at < data.length && maxAlpha < 255; at += 4)
    maxAlpha = Math.max(maxAlpha, data[at]);
  const mask = new Uint8Array(data.length / 4);
  for (let i = 0; i < mask.length; i++) if (2 * data[4 * i + 3] >= maxAlpha) mask[i] = 1;
  return mask;
}

/** Returns the colours along the outline of each connected part of the art. */
function sampleParts(art: Pixels): Rgb[][] {
  const { width, height, data } = art;
  const solid = solidMask(art);
  if (!solid.includes(0)) {
    // A photograph has no outline to lose, so it is judged by its whole area.
    const step = Math.floor(solid.length / OPAQUE_SAMPLE_COUNT) | 1;
    const length = Math.ceil(solid.length / step);
    return [Array.from({ length }, (_, i) => rgbAt(data, 4 * i * step))];
  }
  const fraction = SAMPLE_DEPTH[isPixelArt(art) ? 'pixelArt' : 'smoothArt'];
  const depth = Math.max(2, Math.round(fraction * Math.max(width, height)));
  const parts = findRegions(solid, width)
    .filter(({ isSet }) => isSet)
    .map((region) => {
      const colors: Rgb[] = [];
      const sampleInwards = (start: number, step: number, room: number): void => {
        let length = 0;
        while (length < Math.min(room, 2 * depth) && solid[start + (length + 1) * step]) length++;
        // In a stroke that is thinner than twice the depth, this is the middle of the stroke.
        colors.push(rgbAt(data, 4 * (start + (length >> 1) * step)));
      };
      for (const { y, left, right } of region.runs) {
        sampleInwards(y * width + left, 1, right - left - 1);
        sampleInwards(y * width + right - 1, -1, right - left - 1);
      }
      forEachPixel(region, width, (i) => {
        if (i < width || !solid[i - width]) sampleInwards(i, width, height);
        if (i + width >= solid.length || !solid[i + width]) sampleInwards(i, -width, height);
      });
      return colors;
    });
  const total = parts.reduce((sum, { length }) => sum + length, 0);
  const large = parts.filter(({ length }) => length >= MIN_PART_FRACTION * total);
  // The specks are judged together, because a line of small print is made of nothing else.
  const specks = parts.filter(({ length }) => length < MIN_PART_FRACTION * total).flat();
  return specks.length > 4 * MIN_PART_FRACTION * total ? [...large, specks] : large;
}

/** Returns the visible fraction of the part that shows worst. */
function scoreOn(parts: Rgb[][], background: number): number {
  const behind = rgbOf(background);
  const visibleFraction = (colors: Rgb[]): number =>
    colors.reduce((sum, color) => sum + visibility(color, behind), 0) / colors.length;
  return parts.reduce((worst, colors) => Math.min(worst, visibleFraction(colors)), 1);
}

function showsOn(parts: Rgb[][], background: number): boolean {
  return scoreOn(parts, background) >= MIN_VISIBLE_FRACTION - PREFERENCE_MARGIN;
}

export function isArtVisibleOn(art: Pixels, background: number): boolean {
  return showsOn(sampleParts(art), background);
}

/** Three 0xRRGGBB colours that stand for a varied background. */
export type ColorsBehind = readonly [typical: number, dark: number, light: number];

export function summariseColors(patches: readonly Pixels[]): ColorsBehind {
  const colors = patches
    .flatMap(({ data }) => Array.from({ length: data.length / 4 }, (_, i) => rgbAt(data, 4 * i)))
    .sort((first, second) => luma(first) - luma(second));
  const colorAt = (rank: number): number => packRgb(colors[Math.floor(rank * colors.length)]);
  return [colorAt(0.5), colorAt(EXTREME_FRACTION), colorAt(1 - EXTREME_FRACTION)];
}

/** Returns the first of the colours on which a part of the art does not show, if there is one. */
export function findHidingColor(art: Pixels, colors: ColorsBehind): number | undefined {
  const parts = sampleParts(art);
  return colors.find((color) => !showsOn(parts, color));
}

export function isColorVisibleOn(color: number, background: number): boolean {
  return Math.abs(luma(rgbOf(color)) - luma(rgbOf(background))) >= FULL_CONTRAST;
}

export function contrastingTextColor(background: number): number {
  return luma(rgbOf(background)) > 140 ? NEAR_BLACK : 0xffffff;
}

/** Picks the first of the `colors` that shows all the art well, or else about the best of them. */
export function pickBackgroundColor(
  art: readonly Pixels[],
  colors: readonly number[] = BACKGROUNDS,
): number {
  const parts = art.flatMap(sampleParts);
  const scores = colors.map((color) => scoreOn(parts, color));
  const best = Math.max(...scores);
  const goodEnough = Math.min(MIN_VISIBLE_FRACTION, (1 - PREFERENCE_MARGIN) * best);
  return colors[scores.findIndex((score) => score >= goodEnough)];
}
