// Finds the font that `font` names, and renders text in that font.

import { resolve } from 'node:path';
import type { Pixels } from '../../../index.js';
import { loadSharp } from '../../sharp.js';
import { OptionError } from '../option-error.js';
import { readFontNames } from './font-file.js';

export interface Font {
  /** One family name, or a comma-separated list in order of preference. */
  family: string;
  style: string;
  file?: string;
}

const FILE_NAME = /[\\/]|\.(ttf|otf|ttc|woff2?)$/i;
const STYLE_WORD =
  /^(regular|italic|oblique|thin|medium|black|heavy|((semi|demi|extra|ultra)-?)?(light|bold|condensed|expanded))$/i;
const GENERIC_FAMILY = /^(sans|sans-serif|serif|monospace|system-ui)$/i;
const PROBE_SIZE = 12;

/** Escapes the user's text, which Pango would otherwise parse as markup. */
function escapeMarkup(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Renders text in a 0xRRGGBB colour, cropped to the glyphs. `size` is the font size in pixels. */
export async function renderText(
  text: string,
  font: Font,
  size: number,
  color = 0,
  align: 'centre' | 'left' = 'centre',
): Promise<Pixels> {
  const sharp = await loadSharp();
  const { data, info } = await sharp({
    text: {
      text: `<span foreground="#${color.toString(16).padStart(6, '0')}">${escapeMarkup(text)}</span>`,
      font: `${font.family}, ${font.style} ${size.toFixed(2)}`,
      ...(font.file && { fontfile: font.file }),
      align,
      rgba: true,
    },
  })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8ClampedArray(data) };
}

/**
 * Whether Pango can render with a font. Pango silently substitutes a missing font, so a sample is
 * rendered twice with different fallbacks. Equal results mean that no fallback was used.
 */
async function isAvailable(font: Font, text: string): Promise<boolean> {
  // Two samples are tried, because the font may lack Latin letters, or the text's first character.
  for (const sample of ['a', [...text.trim()][0]]) {
    const [first, second] = await Promise.all(
      ['serif', 'monospace'].map((fallback) =>
        renderText(sample, { ...font, family: `${font.family},${fallback}` }, PROBE_SIZE),
      ),
    );
    if (first.data.join() === second.data.join()) return true;
  }
  return false;
}

/**
 * Yields each way to split a name into a family and a style, longest family first. One split is not
 * enough, because a style word may be part of a family's name, as in "Arial Black".
 */
function* familyStyleSplits(name: string): Iterable<Font> {
  const words = name.trim().split(/\s+/);
  for (let count = words.length; count > 0; count--) {
    yield { family: words.slice(0, count).join(' '), style: words.slice(count).join(' ') };
    if (!STYLE_WORD.test(words[count - 1])) return;
  }
}

/**
 * Finds the font in which to render `text`. `name` is the path of a font file, or an installed
 * family followed by its style.
 */
export async function findFont(name: string, text: string): Promise<Font> {
  if (FILE_NAME.test(name)) {
    const font = { ...(await readFontNames(name)), file: resolve(name) };
    if (await isAvailable(font, text)) return font;
    throw new Error(`${name}: the font is damaged, or has no letters for this text.`);
  }
  const candidates = [...familyStyleSplits(name)];
  const generic = candidates.find(({ family }) => GENERIC_FAMILY.test(family));
  if (generic) return generic;
  for (const font of candidates) if (await isAvailable(font, text)) return font;
  throw new OptionError(
    `"font": "${name}" is not installed. Give a .ttf or .otf file, an installed family, or sans-serif, serif or monospace.`,
  );
}
