// Stamps text as a camcorder's character generator does: white letters of coarse, square dots, with
// a black outline that keeps them legible on any picture.
import { placeIn, scaleSize, scaleToFit } from '../../../bake/fit.js';
import { createPixels, drawOver } from '../../../bake/raster.js';
import { wrapText } from '../../../bake/wrap-text.js';
import { clamp } from '../../../core/math/scalar.js';
import type { Pixels, Size } from '../../../index.js';
import { resize } from '../resize.js';
import { type Scene, withOverlay } from '../scene.js';
import type { Settings } from '../settings.js';
import { type Font, findFont, renderText } from '../text/font.js';
import { checkText } from '../text/input.js';
import { createCaptionStep } from './step.js';

export const CAPTION_FONT = 'monospace bold';
/** The font size as a fraction of the picture's shorter side. */
const SIZE_FRACTION = 0.065;
/** The font size in dots. With fewer than usual, hard dots make a 0 look like an 8. */
const FONT_DOTS = { least: 9, usual: 15 };
/** The width of a column of text, as a fraction of the font size. */
const COLUMN_WIDTH = 0.62;
/** The most of the picture that a caption covers. */
const MAX_FRACTIONS = { width: 0.86, height: 0.45 };

export interface Caption {
  text: string;
  font: Font;
}

export async function openCaption({ caption, font }: Settings): Promise<Caption | undefined> {
  if (caption === undefined) return undefined;
  checkText('"caption"', caption, 'Give it some, or leave it out.');
  return { text: caption, font: await findFont(font ?? CAPTION_FONT, caption) };
}

/** Returns the letters on a black outline one dot wide. */
function outlined(letters: Pixels): Pixels {
  const result = createPixels({ width: letters.width + 2, height: letters.height + 2 });
  const black = letters.data.map((level, offset) => (offset % 4 === 3 ? level : 0));
  for (let y = 0; y < 3; y++)
    for (let x = 0; x < 3; x++) drawOver(result, { ...letters, data: black }, x, y);
  drawOver(result, letters, 1, 1);
  return result;
}

/** Draws the text at a font size in pixels, wrapped to a width. */
async function drawLetters(caption: Caption, fontSize: number, width: number): Promise<Pixels> {
  const dotSize = Math.max(1, Math.floor(fontSize / FONT_DOTS.usual));
  const dots = Math.max(FONT_DOTS.least, Math.round(fontSize / dotSize));
  const columns = Math.max(4, Math.floor(width / (dots * dotSize * COLUMN_WIDTH)));
  const text = wrapText(caption.text, columns).join('\n');
  const letters = await renderText(text, caption.font, dots, 0xffffff, 'left');
  // A dot is on or off, unless it is a single pixel, where the letters need their smooth edges.
  const { data } = letters;
  if (dotSize > 1) for (let at = 3; at < data.length; at += 4) data[at] = data[at] > 110 ? 255 : 0;
  const stamp = outlined(letters);
  return resize(stamp, scaleSize(stamp, dotSize), true);
}

/** Draws the text as large as it fits, up to its usual size. */
async function drawToFit(caption: Caption, { width, height }: Size): Promise<Pixels> {
  const bounds = { width: width * MAX_FRACTIONS.width, height: height * MAX_FRACTIONS.height };
  let fontSize = Math.min(width, height) * SIZE_FRACTION;
  while (true) {
    const letters = await drawLetters(caption, fontSize, bounds.width);
    const fit = scaleToFit(letters, bounds);
    if (fit >= 1) return letters;
    if (fontSize <= FONT_DOTS.least) return resize(letters, scaleSize(letters, fit), false);
    fontSize *= clamp(Math.sqrt(fit), 0.5, 0.9);
  }
}

/** Adds the caption at the bottom left, or at the top left if the effect is placed in its way. */
export async function withCaption(
  scene: Scene,
  caption: Caption,
  { place }: Settings,
): Promise<Scene> {
  const { size } = scene.base;
  const letters = await drawToFit(caption, size);
  const corner = placeIn(letters, size, place?.startsWith('bottom') ? 'top-left' : 'bottom-left');
  return withOverlay(scene, createCaptionStep({ letters, corner }));
}
