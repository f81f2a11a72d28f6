// The images of a morph, trimmed of their margins and brought to one size.
import type { Pixels, Size } from '../index.js';
import { isPixelArt, resize, scaledStill } from './art.js';
import type { Input } from './art-source.js';
import { firstFrame } from './input.js';
import { scaleSize, scaleToFit, square } from './size.js';
import { cropped, visibleBounds } from './sprite.js';

export interface Art extends Size {
  path: string;
  at(scale: number): Promise<Pixels>;
}

export interface TrimmedArt extends Art {
  /** The scale past which it would look poor. */
  largestScale: number;
  isPixelArt: boolean;
}

/** The size at which the margins of vector art are measured. */
const SURVEY = square(1024);
/** A small mark on a vast artboard is drawn no larger than this, and then enlarged. */
const LARGEST_ARTBOARD = square(8192);
/** Art longer than so many times its height, such as a line of text, may pass the common size. */
const LONG_SHAPE = 3;
/** Pixel art keeps to whole steps if it then comes to this share of the common size. */
const NEAR_ENOUGH = 0.8;

export function asItIs(input: Input): Art {
  const { path, width, height } = input;
  return { path, width, height, at: (scale) => scaledStill(input, scale) };
}

function withoutMargins(pixels: Pixels): Pixels {
  const bounds = visibleBounds(pixels);
  return bounds.isEmpty() ? pixels : cropped(pixels, bounds);
}

export async function trimmed(input: Input): Promise<TrimmedArt> {
  const { path } = input;
  const whole = await firstFrame(input, SURVEY);
  const art = withoutMargins(whole);
  const { width, height } = art;
  if (input.kind !== 'vector') {
    const keepsSquares = isPixelArt(art);
    const at = (scale: number): Promise<Pixels> => resize(art, scaleSize(art, scale), keepsSquares);
    return {
      path,
      width,
      height,
      at,
      largestScale: keepsSquares ? 16 : 3,
      isPixelArt: keepsSquares,
    };
  }
  async function at(scale: number): Promise<Pixels> {
    const drawn = Math.min(scale, scaleToFit(whole, LARGEST_ARTBOARD));
    const pixels = withoutMargins(await firstFrame(input, scaleSize(whole, drawn)));
    return resize(pixels, scaleSize(pixels, scale / drawn), false);
  }
  return { path, width, height, at, largestScale: Number.POSITIVE_INFINITY, isPixelArt: false };
}

/** The size by which art is matched: its longer side, with an allowance for a long shape. */
export function extentOf({ width, height }: Size): number {
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  return long / Math.max(1, Math.min(2, Math.sqrt(long / short / LONG_SHAPE)));
}

/**
 * Scales that give all one extent, `wanted` at most. Small art would blur, so it holds the rest back,
 * but not below a half.
 */
export function matchedScales(arts: readonly TrimmedArt[], wanted: number): number[] {
  const sharpExtents = arts.map((art) => Math.min(wanted, extentOf(art) * art.largestScale));
  const extent = Math.max(
    Math.min(...sharpExtents),
    Math.min(wanted / 2, Math.max(...sharpExtents)),
  );
  return arts.map((art) => {
    const fit = extent / extentOf(art);
    const steps = Math.floor(fit + 1e-9);
    return art.isPixelArt && steps >= NEAR_ENOUGH * fit ? steps : fit;
  });
}
