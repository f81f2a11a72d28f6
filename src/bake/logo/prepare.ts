// The rules by which a bake and the playground both prepare art. A "backdrop" is the plain colour
// around the art in an input file, whereas the "background" is the colour behind the output.
import type { Pixels } from '../../index.js';
import { findBackdrop } from './backdrop.js';
import { isArtVisibleOn, isColorVisibleOn } from './background.js';
import { distance, rgbOf } from './color.js';
import { type Cutout, cutOut } from './cutout.js';
import type { HoleMode } from './holes.js';
import { createRepaintFunction } from './repaint.js';

/**
 * Backdrops that differ by at most this many 8-bit levels count as the same colour, because two
 * programs may save one colour slightly differently.
 */
const BACKDROP_TOLERANCE = 16;

/** An input's art, with the edits that prepare it. */
export interface PreparedArt {
  /** The input's first frame, after the edits. */
  preview: Pixels;
  /** Applies the edits to another frame of the input. It is absent if there are none. */
  edit?(frame: Pixels): Pixels;
  /** The colour that was cut out, on which the art was designed to be seen. */
  backdrop?: number;
  /** What the cut-out did to the first frame. */
  report?: Omit<Cutout, 'pixels'>;
}

export interface CutoutSettings {
  cutout: 'auto' | 'none' | number;
  holes?: HoleMode;
  isVector: boolean;
}

function isSameBackdrop(first: number, second: number): boolean {
  return distance(rgbOf(first), rgbOf(second)) <= BACKDROP_TOLERANCE;
}

function chooseBackdrop(first: Pixels, { cutout, isVector }: CutoutSettings): number | undefined {
  if (cutout !== 'auto') return cutout === 'none' ? undefined : cutout;
  const found = findBackdrop(first);
  // Vector art can be transparent, so a coloured tile behind it is there by design. A white one is
  // the page, which many editors export.
  return found !== undefined && isVector && !isSameBackdrop(found, 0xffffff) ? undefined : found;
}

/** Cuts the backdrop out of an input, given its `first` frame, if there is a backdrop to cut. */
export function removeBackdrop(first: Pixels, settings: CutoutSettings): PreparedArt {
  const backdrop = chooseBackdrop(first, settings);
  if (backdrop === undefined) return { preview: first };
  const { pixels, ...report } = cutOut(first, backdrop, settings.holes);
  const edit = (frame: Pixels): Pixels => cutOut(frame, backdrop, settings.holes).pixels;
  return { preview: pixels, edit, backdrop, report };
}

/** Repaints art in a 0xRRGGBB colour. Returns undefined unless the art has only one colour. */
export function repaint(art: PreparedArt, color: number): PreparedArt | undefined {
  const paint = createRepaintFunction(art.preview, color, art.backdrop);
  if (!paint) return undefined;
  const edit = (frame: Pixels): Pixels => paint(art.edit?.(frame) ?? frame);
  return { ...art, preview: paint(art.preview), edit };
}

/**
 * Returns the first backdrop that can serve as the output's background, because all the art stays
 * visible on it, and so does the colour in which art is repainted.
 */
export function findSharedBackdrop(
  artworks: readonly PreparedArt[],
  paint?: number,
): number | undefined {
  const isVisibleOn = (color: number, { backdrop, preview }: PreparedArt): boolean =>
    (backdrop !== undefined && isSameBackdrop(backdrop, color)) || isArtVisibleOn(preview, color);
  return artworks
    .flatMap(({ backdrop }) => backdrop ?? [])
    .filter((color) => paint === undefined || isColorVisibleOn(paint, color))
    .find((color) => artworks.every((art) => isVisibleOn(color, art)));
}
