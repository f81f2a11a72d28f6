// Reads and sets an SVG's size in CSS pixels, of which there are 96 to the inch.
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Area } from '../../../bake/raster.js';
import type { Size } from '../../../core/math/size.js';
import { localNameOf, parseSvg } from './markup.js';
import { lineageOf, propertyOf } from './properties.js';

export const DPI = 96;
/** libvips scales the whole drawing by the requested density divided by this number. */
const LIBVIPS_DPI = 72;
export const DEFAULT_FONT_SIZE = 16;
/** The size that a browser gives to an image that states none. */
const DEFAULT_SIZE = { width: 300, height: 150 };
const PIXELS_PER_UNIT: Record<string, number> = {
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

/** Converts a CSS length to pixels. Returns NaN if the length is absent or a percentage. */
export function lengthToPixels(length = ''): number {
  const [, amount, unit = ''] = /^([+\d.]+(?:e[+-]?\d+)?)([a-z]*)$/i.exec(length.trim()) ?? [];
  return Number(amount) * PIXELS_PER_UNIT[unit.toLowerCase()];
}

const FONT_SIZE_KEYWORDS = new Map(
  Object.entries({
    'xx-small': '9',
    'x-small': '10',
    small: '13',
    medium: '16',
    large: '18',
    'x-large': '24',
    'xx-large': '32',
    smaller: '83.33%',
    larger: '120%',
  }),
);

function toPixels(length: string, percentBase: number, fontSize: () => number): number {
  const amount = Number.parseFloat(length);
  if (length.endsWith('%')) return (amount * percentBase) / 100;
  if (/\dem$/.test(length)) return amount * fontSize();
  return length.startsWith('-') ? -lengthToPixels(length.slice(1)) : lengthToPixels(length);
}

export function fontSizeOf(element: Element): number {
  return lineageOf(element).reduceRight((inherited, each) => {
    const value = propertyOf(each, 'font-size') ?? '';
    const size = toPixels(FONT_SIZE_KEYWORDS.get(value) ?? value, inherited, () => inherited);
    return size >= 0 ? size : inherited;
  }, DEFAULT_FONT_SIZE);
}

/** Converts any length on an element to pixels. Returns NaN if it is not a length. */
export function resolveLength(element: Element, length: string, percentBase: number): number {
  return toPixels(length, percentBase, () => fontSizeOf(element));
}

/** Returns the size, in user units, to which the percentages on an element refer. */
export function viewportOf(element: Element): Size {
  const lineage = lineageOf(element);
  const owner = lineage.slice(1).find((each) => /^(svg|symbol)$/.test(localNameOf(each)));
  if (!owner) return DEFAULT_SIZE;
  const side = (name: keyof Size): number => lengthOf(owner, name) || viewportOf(owner)[name];
  return viewBoxOf(owner) ?? { width: side('width'), height: side('height') };
}

/** Reads the root's width or height. The attribute overrides any style, as in a browser's <img>. */
function lengthOf(root: Element, side: string): number {
  const stated = lengthToPixels(root.attribs[side]);
  return stated >= 0 ? stated : lengthToPixels(propertyOf(root, side));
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
 * Returns the size that the SVG states in its width, height and view box. A side that these leave
 * open gets the browser's default, or more if that would crop the content. `measureContent` returns
 * the size that libvips finds for the content.
 */
export async function naturalSize(
  root: Element,
  measureContent: () => Promise<Size>,
): Promise<Size> {
  const [width, height] = [lengthOf(root, 'width'), lengthOf(root, 'height')];
  if (width >= 0 && height >= 0) return { width, height };
  const box = viewBoxOf(root);
  if (box) {
    const scale = width / box.width || height / box.height || 1;
    return { width: box.width * scale, height: box.height * scale };
  }
  const content = await measureContent();
  const defaultSide = (side: keyof Size): number =>
    Math.max(DEFAULT_SIZE[side], Math.round((content[side] * LIBVIPS_DPI) / DPI));
  return { width: width || defaultSide('width'), height: height || defaultSide('height') };
}

/**
 * Edits the root so that a drawing of the `natural` size renders at `size` when loaded at `DPI`.
 */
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

/**
 * Adds the root's CSS background as a rectangle, because librsvg does not paint backgrounds. Call
 * this after `resizeRoot`, which ensures that there is a view box.
 */
export function paintBackground(root: Element): void {
  const color = propertyOf(root, 'background-color') ?? propertyOf(root, 'background');
  const box = viewBoxOf(root);
  if (!color || !box) return;
  // The margin covers the letterbox bars that appear if the view box has another aspect ratio.
  const margin = 8 * Math.max(box.width, box.height);
  const [x, y, side] = [box.x - margin, box.y - margin, 3 * margin];
  const rect = parseSvg(
    `<rect xmlns="http://www.w3.org/2000/svg" x="${x}" y="${y}" width="${side}" height="${side}"/>`,
  );
  rect.attribs.style = ['fill:none', `fill:${color}`, 'fill-opacity:1', 'opacity:1', 'stroke:none']
    .map((each) => `${each}!important`)
    .join(';');
  DomUtils.prependChild(root, rect);
}
