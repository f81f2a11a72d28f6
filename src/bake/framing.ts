// Decides which part of a photograph, an animation or a video is shown, and at which size.
import type { Size } from '../core/math/size.js';
import { coverCrop, scaleSize, scaleToFit, square } from './fit.js';

export const FITS = ['contain', 'cover'] as const;
export type Fit = (typeof FITS)[number];

/** The default colour of the bars beside opaque footage that does not fill the picture. */
export const BAR_COLOR = 0x000000;
/** By default, a video shrinks to fit in this size in a GIF or a WebP, which compress it poorly. */
export const MAX_WEB_VIDEO_SIZE = /* @__PURE__ */ square(640);
/** By default, the CRT enlarges a small image towards this size. */
export const CRT_TARGET_SIZE = /* @__PURE__ */ square(960);
/** How long the CRT shows a still by default. */
export const CRT_STILL_SECONDS = 2;
/** By default, the CRT shrinks a raster image that is larger than this. */
const MAX_CRT_IMAGE_SIZE = /* @__PURE__ */ square(1920);

/** Says that the middle `part` of the footage is shown, and at which `size`. */
export interface Framing {
  part: Size;
  size: Size;
}

export function frameAtScale({ width, height }: Size, scale: number): Framing {
  return { part: { width, height }, size: scaleSize({ width, height }, scale) };
}

/** `cover` crops the footage to fill the picture, and `contain` shows all of it between bars. */
export function frameWithin(footage: Size, picture: Size, fit: Fit): Framing {
  return fit === 'cover'
    ? { part: coverCrop(footage, picture), size: picture }
    : frameAtScale(footage, scaleToFit(footage, picture));
}

/** Returns the size of the CRT's source. It enlarges by itself, but shrinking needs a filter. */
export function crtSourceSize({ part, size }: Framing): Size {
  return size.width > part.width ? part : size;
}

/** Returns the scale at which the CRT shows a raster image by default. */
export function defaultCrtScale(image: Size, isWebImage: boolean): number {
  const fit = scaleToFit(image, CRT_TARGET_SIZE);
  if (fit >= 1) return Math.min(6, Math.floor(fit));
  const maxScale = scaleToFit(image, MAX_CRT_IMAGE_SIZE);
  // A large photograph has to shrink anyway. For a GIF or a WebP it shrinks to the target size,
  // because at the largest size a GIF would take about 70 MB.
  return maxScale >= 1 ? 1 : isWebImage ? fit : maxScale;
}
