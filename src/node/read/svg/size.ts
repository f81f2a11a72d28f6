// An SVG's size, in the pixels of a browser, which has 96 to the inch.
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Size } from '../../../core/math/size.js';
import type { Area } from '../../raster.js';
import { parseSvg, propertyOf } from './markup.js';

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
export function toPixels(length = ''): number {
  const [, amount, unit = ''] = /^([+\d.]+(?:e[+-]?\d+)?)([a-z]*)$/i.exec(length.trim()) ?? [];
  return Number(amount) * UNITS[unit.toLowerCase()];
}

/** As for an image in a browser, the attribute comes before any style. */
function lengthOf(root: Element, side: string): number {
  const stated = toPixels(root.attribs[side]);
  return stated >= 0 ? stated : toPixels(propertyOf(root, side));
}

function viewBoxOf({ attribs }: Element): Area | undefined {
  const [x, y, width, height] =
    attribs.viewBox
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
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

/** librsvg paints no background. This goes after `resizeRoot`, which sees that there is a view box. */
export function paintBackground(root: Element): void {
  const color = propertyOf(root, 'background-color') ?? propertyOf(root, 'background');
  const box = viewBoxOf(root);
  if (!color || !box) return;
  // Far enough to fill the bars beside a view box of another shape.
  const spare = 8 * Math.max(box.width, box.height);
  const [x, y, side] = [box.x - spare, box.y - spare, 3 * spare];
  const rect = parseSvg(
    `<rect xmlns="http://www.w3.org/2000/svg" x="${x}" y="${y}" width="${side}" height="${side}"/>`,
  );
  rect.attribs.style = ['fill:none', `fill:${color}`, 'fill-opacity:1', 'opacity:1', 'stroke:none']
    .map((each) => `${each}!important`)
    .join(';');
  DomUtils.prependChild(root, rect);
}
