// Picks a backdrop colour against which the visitor's art is visible.
import type { Pixels } from 'blitfx';

/** The night sky's middle colour. The code snippets use it in place of the scenery. */
export const NIGHT_BLUE = 0x0f0a2c;
export const OFF_WHITE = 0xf6f3ec;
export const SLATE_GREY = 0x66708c;
export const LIGHT_GREY = 0xa3abc0;

const SAMPLE_COUNT = 4000;
/** The WCAG contrast ratio at which a large shape is easy to see. */
const MIN_CONTRAST = 2;
/** A backdrop is good enough if this fraction of each picture is visible against it. */
const GOOD_VISIBLE_FRACTION = 0.75;

function luminanceOf(red: number, green: number, blue: number): number {
  const linear = (level: number): number => (level / 255) ** 2.2;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function colorLuminance(color: number): number {
  return luminanceOf(color >> 16, (color >> 8) & 255, color & 255);
}

export function isLight(color: number): boolean {
  return colorLuminance(color) > 0.3;
}

/** Estimates the fraction of a picture, weighted by alpha, that contrasts with a backdrop. */
function visibleFraction({ data }: Pixels, backdrop: number): number {
  // WCAG's contrast ratio adds 0.05 to both luminances.
  const backdropLuminance = colorLuminance(backdrop) + 0.05;
  const step = 4 * (Math.floor(data.length / 4 / SAMPLE_COUNT) | 1);
  let [totalAlpha, visibleAlpha] = [0, 0];
  for (let offset = 0; offset < data.length; offset += step) {
    const luminance = luminanceOf(data[offset], data[offset + 1], data[offset + 2]) + 0.05;
    totalAlpha += data[offset + 3];
    if (Math.max(luminance / backdropLuminance, backdropLuminance / luminance) >= MIN_CONTRAST)
      visibleAlpha += data[offset + 3];
  }
  return totalAlpha ? visibleAlpha / totalAlpha : 1;
}

/** Returns the first colour that is good enough for every picture, or else the best colour. */
export function pickBackdrop(pictures: readonly Pixels[], colors: readonly number[]): number {
  const scores = colors.map((color) =>
    Math.min(GOOD_VISIBLE_FRACTION, ...pictures.map((picture) => visibleFraction(picture, color))),
  );
  return colors[scores.indexOf(Math.max(...scores))];
}
