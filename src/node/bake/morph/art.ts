// Trims the transparent margins from the images of a morph, and scales them to a common size.

import { MAX_SCALES, scaleSize, scaleToFit, square } from '../../../bake/fit.js';
import { isPixelArt } from '../../../bake/logo/pixel-art.js';
import { crop, visibleArea } from '../../../bake/raster.js';
import type { Pixels, Size } from '../../../index.js';
import { firstFrame } from '../input.js';
import type { Input } from '../input-types.js';
import { resize, scaledStill } from '../resize.js';

/** An image that can be rendered at any scale. Its width and height are those at scale 1. */
export interface ScalableArt extends Size {
  path: string;
  renderAt(scale: number): Promise<Pixels>;
}

export interface TrimmedArt extends ScalableArt {
  /** The largest scale at which the art still looks sharp. */
  maxScale: number;
  isPixelArt: boolean;
  /** The number of lines, if the art is text. */
  lineCount?: number;
}

/** The size at which the margins of vector art are measured. */
const MEASURING_SIZE = square(1024);
/**
 * An SVG's whole artboard is rasterised no larger than this. A small mark on a huge artboard is
 * trimmed from that raster and then enlarged.
 */
const MAX_ARTBOARD_SIZE = square(8192);
/** Art with a higher aspect ratio, such as a line of text, may exceed the common size. */
const ELONGATED_ASPECT_RATIO = 3;
/**
 * The scale of pixel art is rounded down to a whole number, provided that the art then still
 * reaches this fraction of the common size.
 */
const MIN_PIXEL_ART_FRACTION = 0.8;

export function untrimmedArt(input: Input): ScalableArt {
  const { path, width, height } = input;
  return { path, width, height, renderAt: (scale) => scaledStill(input, scale) };
}

function withoutMargins(pixels: Pixels): Pixels {
  const area = visibleArea(pixels);
  return area ? crop(pixels, area) : pixels;
}

export async function trimArt(input: Input): Promise<TrimmedArt> {
  const { path } = input;
  const whole = await firstFrame(input, MEASURING_SIZE);
  const art = withoutMargins(whole);
  const { width, height } = art;
  if (input.kind !== 'vector') {
    const keepPixelsSquare = isPixelArt(art);
    const renderAt = (scale: number): Promise<Pixels> =>
      resize(art, scaleSize(art, scale), keepPixelsSquare);
    return {
      path,
      width,
      height,
      renderAt,
      maxScale: MAX_SCALES[keepPixelsSquare ? 'pixel-art' : 'raster'],
      isPixelArt: keepPixelsSquare,
    };
  }
  async function renderAt(scale: number): Promise<Pixels> {
    const rasterScale = Math.min(scale, scaleToFit(whole, MAX_ARTBOARD_SIZE));
    const pixels = withoutMargins(await firstFrame(input, scaleSize(whole, rasterScale)));
    return resize(pixels, scaleSize(pixels, scale / rasterScale), false);
  }
  const { lineCount } = input;
  const maxScale = MAX_SCALES.vector;
  return { path, width, height, renderAt, maxScale, isPixelArt: false, lineCount };
}

/**
 * Returns the length by which images are matched in size. The extent is the longer side, divided by
 * up to 2 for an elongated image so that the image does not come out too thin. Text counts as
 * elongated if its lines are.
 */
export function extentOf({ width, height, lineCount = 1 }: TrimmedArt): number {
  const [long, short] = [Math.max(width, height), Math.min(width, height / lineCount)];
  return long / Math.max(1, Math.min(2, Math.sqrt(long / short / ELONGATED_ASPECT_RATIO)));
}

/**
 * Returns the scales that give all the images the same extent, which is at most `wanted`. A small
 * raster image would blur at that extent, so the image lowers the extent for all. The extent stays
 * at half of `wanted` or more, unless every image would blur there.
 */
export function matchedScales(artworks: readonly TrimmedArt[], wanted: number): number[] {
  const sharpExtents = artworks.map((art) => Math.min(wanted, extentOf(art) * art.maxScale));
  const extent = Math.max(
    Math.min(...sharpExtents),
    Math.min(wanted / 2, Math.max(...sharpExtents)),
  );
  return artworks.map((art) => {
    const fit = extent / extentOf(art);
    const wholeScale = Math.floor(fit + 1e-9);
    return art.isPixelArt && wholeScale >= MIN_PIXEL_ART_FRACTION * fit ? wholeScale : fit;
  });
}
