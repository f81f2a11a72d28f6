// Tells a logo on a plain colour from a picture that must stay whole.
import type { Pixels } from '../../index.js';
import { distance, medianOf, packed, type Rgb, rgbAt } from './color.js';

/** Levels by which a plain colour may vary, as it does in a JPEG. */
export const NOISE = 10;
/** The share of the border that must be plain. Art cropped tight may touch it, but not at the corners. */
const PLAIN_SHARE = { anywhere: 0.85, withCorners: 0.6 };
/** Texture is judged on a grid of about so many points a side, above the grain of a large photograph. */
const GRID = 200;
/** Art with no more colours than this is drawn, however busy it is. */
const FEW_COLORS = 64;
/** A step of so many levels is an outline. */
const OUTLINE = 48;
/** A gradient, or a JPEG's flat colour, bends by no more levels than this from one point to the next. */
const SMOOTH = 2;
/** Of the points away from outlines, photographs have over a half textured, and rough JPEG logos a third. */
const TEXTURED_SHARE = 0.42;
/** With fewer points than this away from outlines, it is line art. */
const FEWEST_INNER = 300;

/** The byte offsets of the four corners, and then of the rest of the border. */
function borderOf({ width, height }: Pixels, inset: number): number[] {
  const [right, bottom] = [width - 1 - inset, height - 1 - inset];
  const at = (x: number, y: number): number => (y * width + x) * 4;
  const offsets = [at(inset, inset), at(right, inset), at(inset, bottom), at(right, bottom)];
  for (let x = inset + 1; x < right; x++) offsets.push(at(x, inset), at(x, bottom));
  for (let y = inset + 1; y < bottom; y++) offsets.push(at(inset, y), at(right, y));
  return offsets;
}

function opaqueBorder(pixels: Pixels): number[] | undefined {
  const { width, height, data } = pixels;
  const hasAlpha = (offsets: number[], least: number): boolean =>
    offsets.every((at) => data[at + 3] >= least);
  if (Math.min(width, height) < 3) return undefined;
  const [outer, inner] = [borderOf(pixels, 0), borderOf(pixels, 1)];
  if (hasAlpha(outer, 255)) return outer;
  // Vector art may end on a part of a pixel.
  return hasAlpha(outer, 1) && hasAlpha(inner, 255) ? inner : undefined;
}

function plainBorder(pixels: Pixels): Rgb | undefined {
  const colors = opaqueBorder(pixels)?.map((at) => rgbAt(pixels.data, at));
  if (!colors) return undefined;
  const median = medianOf(colors);
  const isPlain = (color: Rgb): boolean => distance(color, median) <= NOISE;
  const needed = PLAIN_SHARE[colors.slice(0, 4).every(isPlain) ? 'withCorners' : 'anywhere'];
  return colors.filter(isPlain).length >= needed * colors.length ? median : undefined;
}

/** Between its outlines a drawing is flat or a gradient, where a photograph has texture. */
function holdsDrawing({ width, height, data }: Pixels, backdrop: Rgb): boolean {
  // A long strip is still looked at in several rows.
  const step = Math.ceil(Math.min(Math.max(width, height) / GRID, Math.min(width, height) / 8));
  const colorAt = (x: number, y: number): Rgb =>
    rgbAt(
      data,
      (Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))) * 4,
    );
  const colors = new Set<number>();
  let [inner, textured] = [0, 0];
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step) {
      const color = colorAt(x, y);
      if (distance(color, backdrop) <= NOISE) continue;
      colors.add(packed(color));
      const around = (reach: number): Rgb[] => [
        colorAt(x - reach, y),
        colorAt(x + reach, y),
        colorAt(x, y - reach),
        colorAt(x, y + reach),
      ];
      const near = around(step);
      // A JPEG rings for several pixels beside an outline.
      const neighbours = [...near, ...around(step + 2), ...around(step + 5)];
      if (neighbours.some((other) => distance(color, other) > OUTLINE)) continue;
      inner++;
      const bendOf = (channel: number): number =>
        Math.abs(near.reduce((sum, other) => sum + other[channel], 0) / 2 - 2 * color[channel]);
      if (Math.min(bendOf(0), bendOf(1), bendOf(2)) > SMOOTH) textured++;
    }
  }
  if (colors.size <= FEW_COLORS) return colors.size > 0;
  return inner < FEWEST_INNER || textured < TEXTURED_SHARE * inner;
}

/** The 0xRRGGBB colour around an opaque logo. A photograph, or art with a clear edge, has none. */
export function findBackdrop(pixels: Pixels): number | undefined {
  const color = plainBorder(pixels);
  return color && holdsDrawing(pixels, color) ? packed(color) : undefined;
}
