// An SVG's size, in the pixels of a browser, which has 96 to the inch.
import type { Element } from 'domhandler';
import type { Size } from '../../frame.js';
import { propertyOf } from './markup.js';

export const DPI = 96;
/** libvips enlarges the whole drawing by the density over this. */
const LIBVIPS_DPI = 72;
/** What a browser gives an image that states no size. */
const DEFAULT_SIZE = { width: 300, height: 150 };
const UNITS: Record<string, number> = {
  '': 1,
  px: 1,
  in: DPI,
  cm: DPI / 2.54,
  mm: DPI / 25.4,
  pt: DPI / 72,
  pc: DPI / 6,
  em: 16,
  rem: 16,
  ex: 8,
};

/** NaN for a length that is absent, or is a share of the page. */
function lengthOf(root: Element, side: string): number {
  const [, amount, unit = ''] =
    /^([+\d.]+(?:e[+-]?\d+)?)([a-z]*)$/i.exec(propertyOf(root, side) ?? '') ?? [];
  return Number(amount) * UNITS[unit.toLowerCase()];
}

function viewBoxOf({ attribs }: Element): Size | undefined {
  const [, , width, height] =
    attribs.viewBox
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  return width > 0 && height > 0 ? { width, height } : undefined;
}

/**
 * Where neither a length nor a view box says, a side is a browser's default, or as long as it must be
 * to crop nothing. `measureInk` gives libvips's size for the drawing.
 */
export async function naturalSize(root: Element, measureInk: () => Promise<Size>): Promise<Size> {
  const [width, height] = [lengthOf(root, 'width'), lengthOf(root, 'height')];
  if (width >= 0 && height >= 0) return { width, height };
  const box = viewBoxOf(root);
  if (box) {
    const scale = width / box.width || height / box.height || 1;
    return { width: box.width * scale, height: box.height * scale };
  }
  const ink = await measureInk();
  const room = (side: keyof Size): number =>
    Math.max(DEFAULT_SIZE[side], Math.round((ink[side] * LIBVIPS_DPI) / DPI));
  return { width: width || room('width'), height: height || room('height') };
}

/** Has a drawing of its `natural` size come out at `size`, when it is loaded at `DPI`. */
export function resizeRoot(root: Element, natural: Size, size: Size): void {
  const { attribs } = root;
  if (!viewBoxOf(root)) {
    attribs.viewBox = `0 0 ${natural.width} ${natural.height}`;
    attribs.preserveAspectRatio = 'none';
  }
  for (const side of ['width', 'height'] as const) {
    attribs[side] = String((size[side] * LIBVIPS_DPI) / DPI);
    attribs.style = `${attribs.style ?? ''};${side}:${attribs[side]}px!important`;
  }
}
