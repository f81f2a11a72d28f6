// What every format of sheet is read into.
import type { PointLike } from '../../../core/math/point.js';
import type { Size } from '../../../core/math/size.js';
import { FileError } from '../../error.js';
import type { Area } from '../../raster.js';
import { readWhole } from '../still.js';

const MAX_TEXT_BYTES = 2 ** 26;
/** More than the error in a packer's arithmetic, and less than any part of a pixel that shows. */
const TOLERANCE = 1e-3;

export type Json = Record<string, unknown>;

export interface Sprite {
  name: string;
  /** The path of its page. */
  image: string;
  /** Its place in the page, with the sides as they are stored. */
  area: Area;
  /** The quarter turns clockwise with which it is stored, from 0 to 3. */
  turns: number;
  /** Where its pixels go in the untrimmed `size`. */
  offset: PointLike;
  size: Size;
  /** Set if its far edges were rounded up, so that they may lie just past the page's. */
  isRoundedUp?: boolean;
  isPremultiplied?: boolean;
  pivot?: PointLike;
  duration?: number;
  /** The layers that lie over it, from the bottom up. */
  overlays?: Sprite[];
}

export interface SheetFile {
  path: string;
  sprites: Sprite[];
  meta: Json;
  animations: Json;
}

export function objectOf(value: unknown): Json {
  return typeof value === 'object' && value !== null ? (value as Json) : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function readText(path: string): string {
  const bytes = readWhole(path, MAX_TEXT_BYTES);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new FileError(path, 'invalid', 'the text is not UTF-8. Save it as UTF-8.', error);
  }
}

export function badField(path: string, name: string, field: string, allowed: string): never {
  throw new FileError(path, 'invalid', `frame "${name}" needs ${allowed} as its ${field}.`);
}

/** A sheet that was packed at a smaller scale has fractions. Every pixel that they touch is kept. */
export function onWholePixels(sprite: Sprite): Sprite {
  const { area, offset, size, turns } = sprite;
  const down = (value: number): number => Math.floor(value + TOLERANCE);
  const up = (value: number): number => Math.max(0, Math.ceil(value - TOLERANCE));
  const [x, y] = [down(area.x), down(area.y)];
  const [right, bottom] = [up(area.x + area.width), up(area.y + area.height)];
  // What each side has gained, clockwise from the left, as stored.
  const gains = [
    area.x - x,
    area.y - y,
    right - area.x - area.width,
    bottom - area.y - area.height,
  ];
  return {
    ...sprite,
    isRoundedUp: Math.max(gains[2], gains[3]) > TOLERANCE,
    area: { x, y, width: right - x, height: bottom - y },
    offset: {
      x: Math.round(offset.x - gains[turns]),
      y: Math.round(offset.y - gains[(turns + 1) % 4]),
    },
    size: { width: Math.max(1, up(size.width)), height: Math.max(1, up(size.height)) },
  };
}
