// Picks a backdrop on which the visitor's art shows.
import type { Pixels } from 'blitfx';

/** The colour at the middle of the night sky, which stands for it in code. */
export const NIGHT = 0x0f0a2c;
export const PAPER = 0xf6f3ec;
export const SLATE = 0x66708c;
export const MIST = 0xa3abc0;

const SAMPLES = 4000;
/** A WCAG contrast ratio at which a large shape is plain to see. */
const VISIBLE = 2;
const ENOUGH = 0.75;

function luminanceOf(red: number, green: number, blue: number): number {
  const linear = (level: number): number => (level / 255) ** 2.2;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function lightOf(color: number): number {
  return luminanceOf(color >> 16, (color >> 8) & 255, color & 255);
}

export function isLight(color: number): boolean {
  return lightOf(color) > 0.3;
}

function shareShown({ data }: Pixels, backdrop: number): number {
  const ground = lightOf(backdrop) + 0.05;
  const step = 4 * (Math.floor(data.length / 4 / SAMPLES) | 1);
  let [ink, shown] = [0, 0];
  for (let at = 0; at < data.length; at += step) {
    const light = luminanceOf(data[at], data[at + 1], data[at + 2]) + 0.05;
    ink += data[at + 3];
    if (Math.max(light / ground, ground / light) >= VISIBLE) shown += data[at + 3];
  }
  return ink ? shown / ink : 1;
}

/** The first of the colours that shows most of every picture, or else the best. */
export function backdropFor(pictures: readonly Pixels[], colors: readonly number[]): number {
  const scores = colors.map((color) =>
    Math.min(ENOUGH, ...pictures.map((picture) => shareShown(picture, color))),
  );
  return colors[scores.indexOf(Math.max(...scores))];
}
