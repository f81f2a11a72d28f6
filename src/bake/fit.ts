// Fits art into a picture.
import type { PointLike } from '../core/math/point.js';
import type { Size } from '../core/math/size.js';

/** Decides how far art can be enlarged, and with which filter. */
export type ArtKind = 'vector' | 'pixel-art' | 'raster';

/** The largest scale at which each kind of art still looks good. Raster art blurs. */
export const MAX_SCALES: Record<ArtKind, number> = {
  vector: Number.POSITIVE_INFINITY,
  'pixel-art': 16,
  raster: 3,
};

export function scaleSize({ width, height }: Size, scale: number): Size {
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

/** The largest scale at which `inner` fits in `outer`. */
export function scaleToFit(inner: Size, outer: Size): number {
  return Math.min(outer.width / inner.width, outer.height / inner.height);
}

export function square(side: number): Size {
  return { width: side, height: side };
}

/** Rounds a size up to even sides, which every video player accepts. */
export function evenSize(width: number, height: number): Size {
  return { width: 2 * Math.ceil(width / 2), height: 2 * Math.ceil(height / 2) };
}

/**
 * Chooses the scale at which to show art within `bounds`. Pixel art is enlarged only by whole
 * factors, which keep its pixels square.
 */
export function chooseScale(art: Size, kind: ArtKind, bounds: Size): number {
  const fit = Math.min(scaleToFit(art, bounds), MAX_SCALES[kind]);
  return kind === 'pixel-art' && fit > 1 ? Math.floor(fit) : fit;
}

/** Returns the largest part of `inner` that has the shape of `outer`, which `cover` keeps. */
export function coverCrop(inner: Size, outer: Size): Size {
  return scaleSize(outer, scaleToFit(outer, inner));
}

/** Returns the top left corner, in whole pixels, of `inner` in the middle of `outer`. */
export function centredCorner(inner: Size, outer: Size): PointLike {
  return { x: (outer.width - inner.width) >> 1, y: (outer.height - inner.height) >> 1 };
}

/** Each place as fractions of the free space to the left of the art and above it. */
export const PLACES = {
  center: [0.5, 0.5],
  top: [0.5, 0],
  bottom: [0.5, 1],
  left: [0, 0.5],
  right: [1, 0.5],
  'top-left': [0, 0],
  'top-right': [1, 0],
  'bottom-left': [0, 1],
  'bottom-right': [1, 1],
} as const;

export type Place = keyof typeof PLACES;

/** The margin is this fraction of each side, which a CRT's curve and a phone's corners cover. */
const MARGIN_FRACTION = 0.06;

/** Returns the top left corner, in whole pixels, of art at a place within a picture's margins. */
export function placeIn(art: Size, picture: Size, place: Place): PointLike {
  const offset = (artSide: number, side: number, fraction: number): number => {
    const margin = side * MARGIN_FRACTION;
    return Math.floor(margin + (side - 2 * margin - artSide) * fraction + 1e-9);
  };
  const [across, down] = PLACES[place];
  return {
    x: offset(art.width, picture.width, across),
    y: offset(art.height, picture.height, down),
  };
}
