// The input `text:Hello`, which is vector art of that word.
import type { Pixels, Size } from '../../index.js';
import type { TimedFrame } from '../../node/index.js';
import { loadSharp } from '../../node/sharp.js';
import type { Input } from '../art-source.js';
import { DEFAULT_FONT } from '../flags/common.js';
import { scaleSize, scaleToFit } from '../size.js';
import { findFont, typeset } from './font.js';

const PREFIX = 'text:';
/** The font's size at --scale 1, and the clear space around the letters, in pixels. */
const FONT_SIZE = 64;
const MARGIN = 16;
const MAX_LENGTH = 200;
const WHITE = 0xffffff;
/** Text is set this much too large and then shrunk, since its width does not follow its size exactly. */
const OVERSAMPLING = 2;
const MOST_PIXELS_SET = 2 ** 24;
const LONGEST_SIDE_SET = 30_000;

export function isText(path: string): boolean {
  return path.startsWith(PREFIX);
}

async function centred(letters: Pixels, size: Size, margin: number): Promise<Pixels> {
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

export async function openText(path: string, fontName = DEFAULT_FONT): Promise<Input> {
  const text = path.slice(PREFIX.length);
  if (!/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(text))
    throw new Error(`${path} has no letters. Write them after the colon, as in text:Hello.`);
  if ([...text].length > MAX_LENGTH)
    throw new Error(`${path.slice(0, 30)}…: too long: the limit is ${MAX_LENGTH} characters.`);
  const font = await findFont(fontName, text);
  const natural = await typeset(text, font, FONT_SIZE);
  const whole = { width: natural.width + 2 * MARGIN, height: natural.height + 2 * MARGIN };
  const largest = Math.min(
    Math.sqrt(MOST_PIXELS_SET / (whole.width * whole.height)),
    LONGEST_SIDE_SET / Math.max(whole.width, whole.height),
  );

  function inkedIn(color: number): Input {
    async function* frames(room: Size = whole): AsyncIterable<TimedFrame> {
      const scale = scaleToFit(whole, room);
      const fontSize = FONT_SIZE * Math.min(largest, Math.max(1, scale * OVERSAMPLING));
      const size = scaleSize(whole, scale);
      const margin = Math.min(
        Math.round(MARGIN * scale),
        (Math.min(size.width, size.height) - 1) >> 1,
      );
      yield { pixels: await centred(await typeset(text, font, fontSize, color), size, margin) };
    }
    const files = font.file ? [font.file] : [];
    return {
      ...whole,
      path,
      kind: 'vector',
      frameCount: 1,
      hasAudio: false,
      tags: [],
      files,
      frames,
      inkedIn,
    };
  }
  return inkedIn(WHITE);
}
