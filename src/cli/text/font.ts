// Finds the font that --font names, and sets text in it.
import { resolve } from 'node:path';
import type { Pixels } from '../../index.js';
import { loadSharp } from '../../node/sharp.js';
import { namesOfFont } from './font-file.js';

export interface Font {
  /** One name, or several with commas between, in order of preference. */
  family: string;
  style: string;
  file?: string;
}

const FILE_NAME = /[\\/]|\.(ttf|otf|ttc|woff2?)$/i;
const STYLE_WORD =
  /^(regular|italic|oblique|thin|medium|black|heavy|((semi|demi|extra|ultra)-?)?(light|bold|condensed|expanded))$/i;
const GENERIC_FAMILY = /^(sans|sans-serif|serif|monospace|system-ui)$/i;
const PROBE_SIZE = 12;

/** Pango reads markup, and the user's text is none. */
function escaped(text: string): string {
  return text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Text in a 0xRRGGBB colour, cropped to its ink. `size` is the font's, in pixels. */
export async function typeset(text: string, font: Font, size: number, color = 0): Promise<Pixels> {
  const sharp = await loadSharp();
  const { data, info } = await sharp({
    text: {
      text: `<span foreground="#${color.toString(16).padStart(6, '0')}">${escaped(text)}</span>`,
      font: `${font.family}, ${font.style} ${size.toFixed(2)}`,
      ...(font.file && { fontfile: font.file }),
      align: 'centre',
      rgba: true,
    },
  })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8ClampedArray(data) };
}

/** Pango puts another font in place of a missing one and says nothing, so the second choice is varied. */
async function isAvailable(font: Font, text: string): Promise<boolean> {
  // The font may lack Latin letters, or a part of the text.
  for (const sample of ['a', [...text.trim()][0]]) {
    const [first, second] = await Promise.all(
      ['serif', 'monospace'].map((fallback) =>
        typeset(sample, { ...font, family: `${font.family},${fallback}` }, PROBE_SIZE),
      ),
    );
    if (first.data.join() === second.data.join()) return true;
  }
  return false;
}

/** The ways to read a name as a family and a style. The last word of "Arial Black" is no style. */
function* readingsOf(name: string): Iterable<Font> {
  const words = name.trim().split(/\s+/);
  for (let count = words.length; count > 0; count--) {
    yield { family: words.slice(0, count).join(' '), style: words.slice(count).join(' ') };
    if (!STYLE_WORD.test(words[count - 1])) return;
  }
}

/** `name` is a font file, or an installed family with its style. `text` is what it is to set. */
export async function findFont(name: string, text: string): Promise<Font> {
  if (FILE_NAME.test(name)) {
    const font = { ...(await namesOfFont(name)), file: resolve(name) };
    if (await isAvailable(font, text)) return font;
    throw new Error(`${name}: the font is damaged, or has no letters for this text.`);
  }
  const readings = [...readingsOf(name)];
  const generic = readings.find(({ family }) => GENERIC_FAMILY.test(family));
  if (generic) return generic;
  for (const font of readings) if (await isAvailable(font, text)) return font;
  throw new Error(
    `--font: "${name}" is not installed. Give a .ttf or .otf file, an installed family, or sans-serif, serif or monospace.`,
  );
}
