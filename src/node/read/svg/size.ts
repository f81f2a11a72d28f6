// Reads and sets an SVG's size in CSS pixels, of which there are 96 to the inch.
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Area } from '../../../bake/raster.js';
import type { Size } from '../../../core/math/size.js';
import { parseSvg, propertyOf } from './markup.js';

export const DPI = 96;
/** libvips scales the whole drawing by the requested density divided by this number. */
const LIBVIPS_DPI = 72;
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
