// Applies `cutout` and `color` to the inputs before an effect draws them, and chooses the colour of
// text. A "backdrop" is the plain colour around the art in an input file, whereas the "background"
// is the colour behind the output.

import { square } from '../../bake/fit.js';
import { findBackdrop } from '../../bake/logo/backdrop.js';
import {
  contrastingTextColor,
  isArtVisibleOn,
  isColorVisibleOn,
  pickBackgroundColor,
} from '../../bake/logo/background.js';
import { distance, rgbOf } from '../../bake/logo/color.js';
import { cutOut } from '../../bake/logo/cutout.js';
import { createRepaintFunction } from '../../bake/logo/repaint.js';
import type { Pixels } from '../../index.js';
import type { TimedFrame } from '../frame.js';
import { wantsTransparentBackground } from './canvas.js';
import { firstFrame } from './input.js';
import type { Input } from './input-types.js';
import { OptionError } from './option-error.js';
import type { Settings } from './settings.js';

/** The size at which vector art is rasterised in order to analyse its colours. */
const PREVIEW_SIZE = square(512);
/**
 * Backdrops that differ by at most this many 8-bit levels count as the same colour, because two
 * programs may save one colour slightly differently.
 */
const BACKDROP_TOLERANCE = 16;

interface ArtItem {
  input: Input;
  /** The input's first frame. */
  preview: Pixels;
  /** The colour that was cut out, on which the art was designed to be seen. */
  backdrop?: number;
}

/** Returns the same input with `edit` applied to each of its frames. */
function editFrames({ input, preview }: ArtItem, edit: (pixels: Pixels) => Pixels): ArtItem {
  const first = edit(preview);
  const frames: Input['frames'] = async function* (size): AsyncIterable<TimedFrame> {
    if (input.kind === 'still') yield { pixels: first };
    else
      for await (const frame of input.frames(size)) yield { ...frame, pixels: edit(frame.pixels) };
  };
  return { input: { ...input, frames }, preview: first };
}

function isFullyTransparent({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] > 0) return false;
  return true;
}

function withoutBackdrop(item: ArtItem, cutout: NonNullable<Settings['cutout']>): ArtItem {
  const backdrop = cutout === 'auto' ? findBackdrop(item.preview) : cutout;
  if (backdrop === undefined || backdrop === 'none') return item;
  const cut = editFrames(item, (pixels) => cutOut(pixels, backdrop).pixels);
  if (
    item.input.frameCount === 1 &&
    isFullyTransparent(cut.preview) &&
    !isFullyTransparent(item.preview)
  )
    throw new OptionError(
      `${item.input.path}: "cutout" leaves nothing of it, as it is all that colour.`,
    );
  return { ...cut, backdrop };
}

function tryRepaint(item: ArtItem, color: number): ArtItem | undefined {
  const paint = createRepaintFunction(item.preview, color, item.backdrop);
  return paint && editFrames(item, paint);
}

/**
 * Finds a backdrop of the `candidates` that can serve as the output's background. It returns the
 * first backdrop on which all the `items`, and the `color` in `paint`, remain visible.
 */
function findSharedBackdrop(
  items: readonly ArtItem[],
  candidates: readonly ArtItem[],
  paint?: number,
): number | undefined {
  const isVisibleOn = (color: number, { backdrop, preview }: ArtItem): boolean =>
    (backdrop !== undefined && distance(rgbOf(backdrop), rgbOf(color)) <= BACKDROP_TOLERANCE) ||
    isArtVisibleOn(preview, color);
  return candidates
    .flatMap(({ backdrop }) => backdrop ?? [])
    .filter((color) => paint === undefined || isColorVisibleOn(paint, color))
    .find((color) => items.every((item) => isVisibleOn(color, item)));
}

function repaintAll(items: readonly ArtItem[], color: number, hasText: boolean): ArtItem[] {
  const painted = items.map((item) => tryRepaint(item, color));
  if (!hasText && !painted.some(Boolean)) {
    const names = items.map(({ input }) => input.path).join(', ');
    throw new OptionError(
      `${names}: "color" repaints text and art of one colour, and there is none here. Leave it out, and pick a "background" that suits the art.`,
    );
  }
  return items.map((item, i) => painted[i] ?? item);
}

/**
 * Returns the inputs with their backdrops cut out and their colours applied. In the returned options,
 * the background may default to a backdrop that was cut out.
 */
export async function prepareArt<Given extends Settings>(
  inputs: readonly Input[],
  settings: Given,
): Promise<{ inputs: readonly Input[]; settings: Given }> {
  const { cutout = 'none', color, font } = settings;
  const hasText = inputs.some(({ withTextColor }) => withTextColor);
  if (font !== undefined && !hasText && settings.caption === undefined)
    throw new OptionError('"font" needs a "caption", or an input such as text:Hello.');
  if (cutout === 'none' && color === undefined && !hasText) return { inputs, settings };
  const cut: ArtItem[] = [];
  for (const input of inputs.filter(({ withTextColor }) => !withTextColor))
    cut.push(withoutBackdrop({ input, preview: await firstFrame(input, PREVIEW_SIZE) }, cutout));
  const pictures = color === undefined ? cut : repaintAll(cut, color, hasText);
  const backdrop = findSharedBackdrop(pictures, cut, color);
  const background =
    settings.background ?? (wantsTransparentBackground(settings) ? undefined : backdrop);
  const colorBehindText =
    typeof background === 'number'
      ? background
      : (backdrop ?? pickBackgroundColor(pictures.map(({ preview }) => preview)));
  const textColor = color ?? contrastingTextColor(colorBehindText);
  const remaining = pictures.map(({ input }) => input);
  return {
    inputs: inputs.map((input) => input.withTextColor?.(textColor) ?? (remaining.shift() as Input)),
    settings: { ...settings, background },
  };
}
