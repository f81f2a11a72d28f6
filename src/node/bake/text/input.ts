// Opens an argument such as `text:Hello` as a vector input, which can be rendered at any size.

import { scaleSize, scaleToFit } from '../../../bake/fit.js';
import { columnsOf, wrapText } from '../../../bake/wrap-text.js';
import type { Pixels, Size } from '../../../index.js';
import type { TimedFrame } from '../../frame.js';
import { loadSharp } from '../../sharp.js';
import type { Input } from '../input-types.js';
import { OptionError } from '../option-error.js';
import { findFont, renderText } from './font.js';

export const DEFAULT_FONT = 'sans-serif bold';
const PREFIX = 'text:';
/** The font size and the transparent margin around the letters, in pixels at `scale` 1. */
const FONT_SIZE = 64;
const MARGIN = 16;
const MAX_LENGTH = 200;
/** Text of up to this many columns stays on one line, in a wide picture and in a tall one. */
const LINE_COLUMNS = { wide: 24, tall: 14 };
/** Longer text forms a block of about this many columns for each of its lines. */
const COLUMNS_PER_LINE = { wide: 6, tall: 2.5 };
const WHITE = 0xffffff;
/**
 * Text is rendered this many times too large and then shrunk to the requested size, because its
 * width is not exactly proportional to the font size.
 */
const OVERSAMPLING = 2;
const MAX_RENDERED_PIXELS = 2 ** 24;
const MAX_RENDERED_SIDE = 30_000;

export function isText(path: string): boolean {
  return path.slice(0, PREFIX.length).toLowerCase() === PREFIX;
}

async function resizeWithMargin(letters: Pixels, size: Size, margin: number): Promise<Pixels> {
  const sharp = await loadSharp();
  const [width, height] = [size.width - 2 * margin, size.height - 2 * margin];
  const raw = { width: letters.width, height: letters.height, channels: 4 } as const;
  const bytes = await sharp(letters.data, { raw })
    .resize(width, height, { fit: 'fill', kernel: 'linear' })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background: '#0000' })
    .raw()
    .toBuffer();
  return { ...size, data: new Uint8ClampedArray(bytes) };
}

/** Throws unless text can be drawn. `subject` starts the message. */
export function checkText(subject: string, text: string, advice: string): void {
  if (!/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(text))
    throw new OptionError(`${subject} has no letters. ${advice}`);
  if ([...text].length > MAX_LENGTH)
    throw new OptionError(`${subject} is too long: the limit is ${MAX_LENGTH} characters.`);
}

function wrapForPicture(text: string, picture?: Size): string[] {
  const shape = picture && picture.height > picture.width ? 'tall' : 'wide';
  const blockColumns = Math.ceil(Math.sqrt(columnsOf(text) * COLUMNS_PER_LINE[shape]));
  return wrapText(text, Math.max(LINE_COLUMNS[shape], blockColumns));
}

/** Long text wraps to suit the shape of the `picture`, unless it has line breaks of its own. */
export async function openText(
  path: string,
  fontName = DEFAULT_FONT,
  picture?: Size,
): Promise<Input> {
  const typed = path.slice(PREFIX.length);
  const subject = path.length > 30 ? `${path.slice(0, 30)}…` : path;
  checkText(subject, typed, 'Write them after the colon, as in text:Hello.');
  const lines = typed.includes('\n')
    ? typed.trimEnd().split(/\r?\n/)
    : wrapForPicture(typed, picture);
  const text = lines.join('\n');
  const font = await findFont(fontName, text);
  const letters = await renderText(text, font, FONT_SIZE);
  const naturalSize = { width: letters.width + 2 * MARGIN, height: letters.height + 2 * MARGIN };
  const maxScale = Math.min(
    Math.sqrt(MAX_RENDERED_PIXELS / (naturalSize.width * naturalSize.height)),
    MAX_RENDERED_SIDE / Math.max(naturalSize.width, naturalSize.height),
  );

  function withTextColor(color: number): Input {
    async function* frames(bounds: Size = naturalSize): AsyncIterable<TimedFrame> {
      const scale = scaleToFit(naturalSize, bounds);
      const fontSize = FONT_SIZE * Math.min(maxScale, Math.max(1, scale * OVERSAMPLING));
      const size = scaleSize(naturalSize, scale);
      const margin = Math.min(
        Math.round(MARGIN * scale),
        (Math.min(size.width, size.height) - 1) >> 1,
      );
      yield {
        pixels: await resizeWithMargin(await renderText(text, font, fontSize, color), size, margin),
      };
    }
    const files = font.file ? [font.file] : [];
    return {
      ...naturalSize,
      path,
      kind: 'vector',
      frameCount: 1,
      lineCount: lines.length,
      hasAudio: false,
      tags: [],
      files,
      frames,
      withTextColor,
    };
  }
  return withTextColor(WHITE);
}
