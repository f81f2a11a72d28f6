// Removes a plain backdrop colour from behind a drawing. An anti-aliased edge pixel is a blend of
// the backdrop and the nearby foreground colour. The pixel is given that foreground colour, with
// the alpha that explains the blend, so the art has no fringe on a new background. Broad pale areas
// and marks (see holes.ts) stay opaque, shadows become translucent (see shadow.ts), and a JPEG's
// ringing is removed with the backdrop. A pixel's "contrast" is its distance from the backdrop
// colour, in 8-bit levels.
import type { Pixels } from '../../index.js';
import { NOISE_TOLERANCE } from './backdrop.js';
import { coverageOf, distance, medianOf, type Rgb, rgbAt, rgbOf } from './color.js';
import { findHoles, type HoleMode, type Holes } from './holes.js';
import { dilate, erode, invert, union } from './mask.js';
import { fillRegion, findRegions, forEachPixel, outsideOf, overlaps } from './regions.js';
import {
  type Analysis,
  extendShadows,
  findCards,
  findShadows,
  measureSmoothness,
  paintShadows,
} from './shadow.js';

/** The side of a JPEG block. Ringing stays within one block of the edge that causes it. */
const JPEG_BLOCK_SIDE = 8;
/** Ringing stays below this fraction of the contrast of the edge that causes it. */
const MAX_RINGING_FRACTION = 0.25;
/** A faint area that can hold a square of this radius is a pale colour of the art, not ringing. */
const PALE_RADIUS = 2;
/** An edge gains at least this much contrast from one pixel to the next. A gradient gains less. */
const MIN_EDGE_SLOPE = 4;
/**
 * A pixel with at least this coverage counts as opaque, because the remainder is noise. The
 * threshold is lower inside the outline than on it, because a JPEG overshoots there.
 */
const OPAQUE_COVERAGE = { onOutline: 0.94, insideOutline: 0.84 };
/** A gap of up to twice this width in a faint outline still counts as closed. */
const MAX_GAP_RADIUS = 8;
/** The width of an anti-aliased edge, with a JPEG's blur. */
const OUTLINE_WIDTH = 4;
/** The distances above, in pixels, suit an image whose longer side is at most this long. */
const REFERENCE_SIDE = 1000;
/** A backdrop whose channels differ by more than this is a key colour, in which nobody paints. */
const MAX_PAINT_CHROMA = 160;
/** A letter has this fraction of its pixels within this many levels of one colour. */
const LETTER_COLOR = { minFraction: 0.6, tolerance: 48 };
const COLOR_SAMPLE_COUNT = 2000;

export interface Cutout {
  pixels: Pixels;
  /** The numbers of enclosed areas in the backdrop's colour that stayed and that were removed. */
  keptHoles: number;
  clearedHoles: number;
  hasShadow: boolean;
}

/** Returns each pixel's contrast with the backdrop. A transparent pixel has a contrast of 0. */
function contrastsOf({ data }: Pixels, [red, green, blue]: Rgb): Uint8Array {
  const contrasts = new Uint8Array(data.length / 4);
  for (let i = 0, offset = 0; i < contrasts.length; i++, offset += 4) {
    if (data[offset + 3] === 0) continue;
    contrasts[i] = Math.max(
      Math.abs(data[offset] - red),
      Math.abs(data[offset + 1] - green),
      Math.abs(data[offset + 2] - blue),
    );
  }
  return contrasts;
}

/** Returns, for each block, the highest contrast in that block and its eight neighbours. */
function peakContrasts(
  contrasts: Uint8Array,
  { width, height }: Pixels,
  block: number,
): Uint8Array[] {
  const blockPeaks = Array.from(
    { length: Math.ceil(height / block) },
    () => new Uint8Array(Math.ceil(width / block)),
  );
  for (let y = 0, i = 0; y < height; y++) {
    const row = blockPeaks[(y / block) | 0];
    for (let x = 0; x < width; x++, i++)
      if (contrasts[i] > row[(x / block) | 0]) row[(x / block) | 0] = contrasts[i];
  }
  const rowPeaks = blockPeaks.map((row) =>
    row.map((peak, x) => Math.max(row[x - 1] ?? 0, peak, row[x + 1] ?? 0)),
  );
  return rowPeaks.map((row, y) =>
    row.map((peak, x) => Math.max(rowPeaks[y - 1]?.[x] ?? 0, peak, rowPeaks[y + 1]?.[x] ?? 0)),
  );
}

/**
 * Returns a mask of the pixels that are certainly art: those with more contrast than ringing could
 * have at their position, and those in broad pale areas.
 */
function findArtMask(contrasts: Uint8Array, pixels: Pixels, zoom: number): Uint8Array {
  const { width, height } = pixels;
  const [block, radius] = [JPEG_BLOCK_SIDE * zoom, PALE_RADIUS * zoom];
  const peaks = peakContrasts(contrasts, pixels, block);
  const [artMask, faint] = [new Uint8Array(contrasts.length), new Uint8Array(contrasts.length)];
  for (let y = 0, i = 0; y < height; y++) {
    const row = peaks[(y / block) | 0];
    for (let x = 0; x < width; x++, i++) {
      if (contrasts[i] <= NOISE_TOLERANCE) continue;
      if (contrasts[i] > Math.max(2 * NOISE_TOLERANCE, MAX_RINGING_FRACTION * row[(x / block) | 0]))
        artMask[i] = 1;
      if (contrasts[i] <= MAX_RINGING_FRACTION * 255) faint[i] = 1;
    }
  }
  // Eroding the faint mask removes thin ringing. The mask is then dilated further than it was
  // eroded, to restore the corners of the pale areas.
  const pale = dilate(erode(faint, width, radius), width, 3 * radius);
  for (let i = 0; i < artMask.length; i++) artMask[i] |= pale[i] & faint[i];
  return artMask;
}

/**
 * Walks from the edge pixel `start` towards higher contrast, and returns the index of the pixel
 * where the edge levels off, which has the foreground colour. The walk stops before it enters a
 * colour of another hue.
 */
function findForegroundPixel(
  start: number,
  contrasts: Uint8Array,
  pixels: Pixels,
  backdrop: Rgb,
): number {
  const { width, height, data } = pixels;
  for (let current = start; ; ) {
    const [x, y] = [current % width, Math.floor(current / width)];
    let best = current;
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++)
        if (contrasts[row * width + column] > contrasts[best]) best = row * width + column;
    }
    if (contrasts[best] - contrasts[current] < MIN_EDGE_SLOPE) return current;
    if (coverageOf(rgbAt(data, current * 4), rgbAt(data, best * 4), backdrop) === undefined)
      return current;
    current = best;
  }
}

/** Clears all but the art and its marks, and gives the edge pixels the alpha of their blend. */
function separate(image: Analysis, artMask: Uint8Array, marks: Uint8Array): Uint8ClampedArray {
  const { width, data, backdrop, contrasts, zoom } = image;
  const kept = dilate(artMask, width, 1);
  const besideMark = dilate(marks, width, zoom);
  const backdropMask = invert(union(artMask, marks));
  const [onOutline, onEdge] = [
    dilate(backdropMask, width, zoom),
    dilate(backdropMask, width, 3 * zoom),
  ];
  const result = new Uint8ClampedArray(data);
  for (let i = 0, offset = 0; i < contrasts.length; i++, offset += 4) {
    if (marks[i] || (besideMark[i] && !onOutline[i])) continue;
    if (!kept[i] || contrasts[i] <= NOISE_TOLERANCE) result[offset + 3] = 0;
    else if (onEdge[i]) {
      const foreground = rgbAt(data, findForegroundPixel(i, contrasts, image, backdrop) * 4);
      const coverage = coverageOf(rgbAt(data, offset), foreground, backdrop) ?? 1;
      const isOpaque =
        coverage >= (onOutline[i] ? OPAQUE_COVERAGE.onOutline : OPAQUE_COVERAGE.insideOutline);
      // A pixel outside the art mask that is not a partial blend of the nearby foreground colour is
      // a JPEG artefact.
      if (isOpaque && !artMask[i]) result[offset + 3] = 0;
      if (isOpaque) continue;
      result.set(foreground, offset);
      result[offset + 3] *= coverage;
    }
  }
  return result;
}

/** Unsets `shaded` within each shape of several colours, which is a picture and not a letter. */
function keepShadingOfPictures(
  { width, data }: Pixels,
  artMask: Uint8Array,
  shaded: Uint8Array,
): void {
  for (const shape of findRegions(artMask, width)) {
    if (!shape.isSet || !overlaps(shape, width, shaded)) continue;
    const colors: Rgb[] = [];
    const step = Math.ceil(shape.area / COLOR_SAMPLE_COUNT);
    let seen = 0;
    forEachPixel(shape, width, (i) => {
      if (!shaded[i] && seen++ % step === 0) colors.push(rgbAt(data, 4 * i));
    });
    const median = medianOf(colors);
    const matching = colors.filter((color) => distance(color, median) <= LETTER_COLOR.tolerance);
    if (matching.length < LETTER_COLOR.minFraction * colors.length)
      fillRegion(shaded, width, shape, 0);
  }
}

function findHolesAndShadows(
  image: Analysis,
  artMask: Uint8Array,
  mode: HoleMode,
): Holes & { shadows?: Uint8Array } {
  const { width, zoom } = image;
  const smoothness = measureSmoothness(image);
  // The shadow around a card is faint at its top, so small gaps in the art are closed first.
  const gap = MAX_GAP_RADIUS * zoom;
  const outside = dilate(outsideOf(dilate(artMask, width, gap), width), width, gap);
  const { shadows, shaded } = findShadows(image, smoothness, outside);
  if (!shadows.includes(1)) return findHoles(artMask, width, mode);

  const cards = findCards(image, invert(union(artMask, outside)), shadows);
  // Left in the art, a shadow would join the letters of a word, and fill their counters.
  const unshadowed = artMask.map((isArt, i) => (isArt & ~shadows[i]) | cards[i]);
  keepShadingOfPictures(image, unshadowed, shaded);
  const ink = unshadowed.map((isArt, i) => isArt & ~shaded[i]);
  const holes = findHoles(ink, width, mode);
  const marks = union(holes.marks, cards);
  // A shaded area that reaches the art's outline is a grey part of the art, and not a gap in it.
  const nearOutline = dilate(outsideOf(ink, width), width, OUTLINE_WIDTH * zoom);
  for (const region of findRegions(shaded, width)) {
    if (region.isSet && !overlaps(region, width, marks) && !overlaps(region, width, nearOutline))
      fillRegion(shadows, width, region);
  }
  return { ...holes, marks, shadows: extendShadows(image, smoothness, shadows, marks) };
}

/** Returns a copy of `pixels` from which the 0xRRGGBB backdrop `color` is removed. */
export function cutOut(pixels: Pixels, color: number, holes: HoleMode = 'auto'): Cutout {
  const { width, height, data } = pixels;
  const backdrop = rgbOf(color);
  const contrasts = contrastsOf(pixels, backdrop);
  // A large image has often been enlarged, which widens its edges and its ringing too.
  const zoom = Math.ceil(Math.max(width, height) / REFERENCE_SIDE);
  const image: Analysis = { width, height, data, backdrop, contrasts, zoom };
  const artMask = findArtMask(contrasts, pixels, zoom);
  const isKeyColor = Math.max(...backdrop) - Math.min(...backdrop) > MAX_PAINT_CHROMA;
  const mode = holes === 'auto' && isKeyColor ? 'clear' : holes;
  const { marks, keptCount, clearedCount, shadows } = findHolesAndShadows(image, artMask, mode);
  const result = separate(image, artMask, marks);
  if (shadows) paintShadows(image, shadows, result);
  return {
    pixels: { width, height, data: result },
    keptHoles: keptCount,
    clearedHoles: clearedCount,
    hasShadow: shadows !== undefined,
  };
}
