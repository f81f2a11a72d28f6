// Detects the backdrop of a logo, which is the plain colour around it. An image has a backdrop if
// its border is mostly one opaque colour and the rest looks like a drawing. A photograph must stay
// whole, even if it has a plain border. Colour differences are in 8-bit levels.
import type { Pixels } from '../../index.js';
import { distance, medianOf, packRgb, type Rgb, rgbAt } from './color.js';

/** A plain colour may vary by this many levels, as it does in a JPEG. */
export const NOISE_TOLERANCE = 10;
/**
 * The fraction of the border that must be plain. Less is needed if all four corners are plain,
 * because tightly cropped art may touch the sides but seldom the corners.
 */
const MIN_PLAIN_FRACTION = { otherwise: 0.85, withPlainCorners: 0.6 };
/**
 * Texture is sampled on a grid with about this many points along the longer side, which is coarser
 * than the grain of a large photograph.
 */
const GRID_SAMPLES = 200;
/** An image with at most this many colours counts as a drawing, however detailed it is. */
const FEW_COLORS = 64;
/** A difference of more than this many levels between nearby pixels marks an outline. */
const OUTLINE_CONTRAST = 48;
/**
 * In a gradient or a JPEG's flat colour, the second difference between neighbouring samples is at
 * most this many levels. A sample with more in every channel counts as textured.
 */
const MAX_SMOOTH_CURVATURE = 2;
/**
 * The threshold on the fraction of interior samples (those away from outlines) that are textured.
 * Photographs have over a half, and heavily compressed JPEG logos about a third.
 */
const PHOTO_TEXTURED_FRACTION = 0.42;
/** An image with fewer interior samples than this is line art. */
const MIN_INTERIOR_SAMPLES = 300;

/** Returns the byte offsets of the border's pixels, with the four corners first. */
function borderOffsets({ width, height }: Pixels, inset: number): number[] {
  const [right, bottom] = [width - 1 - inset, height - 1 - inset];
  const at = (x: number, y: number): number => (y * width + x) * 4;
  const offsets = [at(inset, inset), at(right, inset), at(inset, bottom), at(right, bottom)];
  for (let x = inset + 1; x < right; x++) offsets.push(at(x, inset), at(x, bottom));
  for (let y = inset + 1; y < bottom; y++) offsets.push(at(inset, y), at(right, y));
  return offsets;
}

/** Returns the byte offsets of the border's pixels, or undefined if the border is not opaque. */
function opaqueBorderOffsets(pixels: Pixels): number[] | undefined {
  const { width, height, data } = pixels;
  const hasAlpha = (offsets: number[], minAlpha: number): boolean =>
    offsets.every((at) => data[at + 3] >= minAlpha);
  if (Math.min(width, height) < 3) return undefined;
  const [outer, inner] = [borderOffsets(pixels, 0), borderOffsets(pixels, 1)];
  if (hasAlpha(outer, 255)) return outer;
  // The edge of vector art may cover only part of the outermost pixels, which leaves them
  // translucent. The border one pixel further in is used then.
  return hasAlpha(outer, 1) && hasAlpha(inner, 255) ? inner : undefined;
}

function plainBorderColor(pixels: Pixels): Rgb | undefined {
  const colors = opaqueBorderOffsets(pixels)?.map((at) => rgbAt(pixels.data, at));
  if (!colors) return undefined;
  const median = medianOf(colors);
  const isPlain = (color: Rgb): boolean => distance(color, median) <= NOISE_TOLERANCE;
  const needed =
    MIN_PLAIN_FRACTION[colors.slice(0, 4).every(isPlain) ? 'withPlainCorners' : 'otherwise'];
  return colors.filter(isPlain).length >= needed * colors.length ? median : undefined;
}

/**
 * Tells a drawing from a photograph. Between its outlines a drawing is flat or a gradient, whereas
 * a photograph has texture.
 */
function looksLikeDrawing({ width, height, data }: Pixels, backdrop: Rgb): boolean {
  // The second term keeps about eight samples along the short side of a long, thin image.
  const step = Math.ceil(
    Math.min(Math.max(width, height) / GRID_SAMPLES, Math.min(width, height) / 8),
  );
  const colorAt = (x: number, y: number): Rgb =>
    rgbAt(
      data,
      (Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))) * 4,
    );
  const colors = new Set<number>();
  let [interior, textured] = [0, 0];
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step) {
      const color = colorAt(x, y);
      if (distance(color, backdrop) <= NOISE_TOLERANCE) continue;
      colors.add(packRgb(color));
      const neighboursAt = (radius: number): Rgb[] => [
        colorAt(x - radius, y),
        colorAt(x + radius, y),
        colorAt(x, y - radius),
        colorAt(x, y + radius),
      ];
      const near = neighboursAt(step);
      // The wider samples exclude the ringing that a JPEG has for several pixels beside an outline.
      const corners = [-1, 1].flatMap((side) =>
        [-1, 1].map((end) => colorAt(x + side * (step + 4), y + end * (step + 4))),
      );
      const neighbours = [
        ...near,
        ...neighboursAt(step + 2),
        ...neighboursAt(step + 5),
        ...corners,
      ];
      if (neighbours.some((other) => distance(color, other) > OUTLINE_CONTRAST)) continue;
      interior++;
      const curvatureOf = (channel: number): number =>
        Math.abs(near.reduce((sum, other) => sum + other[channel], 0) / 2 - 2 * color[channel]);
      if (Math.min(curvatureOf(0), curvatureOf(1), curvatureOf(2)) > MAX_SMOOTH_CURVATURE)
        textured++;
    }
  }
  if (colors.size <= FEW_COLORS) return colors.size > 0;
  return interior < MIN_INTERIOR_SAMPLES || textured < PHOTO_TEXTURED_FRACTION * interior;
}

/**
 * Returns the 0xRRGGBB colour around an opaque logo. Returns undefined for a photograph, and for
 * art whose border is transparent or not plain.
 */
export function findBackdrop(pixels: Pixels): number | undefined {
  const color = plainBorderColor(pixels);
  return color && looksLikeDrawing(pixels, color) ? packRgb(color) : undefined;
}
