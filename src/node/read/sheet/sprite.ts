// The types that every sheet format is parsed into, and helpers that the parsers share.

import type { Area } from '../../../bake/raster.js';
import type { PointLike } from '../../../core/math/point.js';
import type { Size } from '../../../core/math/size.js';
import { FileError } from '../../error.js';
import { readWholeFile } from '../still.js';

const MAX_TEXT_BYTES = 2 ** 26;
/** In pixels: larger than a packer's rounding error, and too small to be visible. */
const EPSILON = 1e-3;

export type Json = Record<string, unknown>;

export interface Sprite {
  name: string;
  /** The path of the page, which is the image that holds the sprite. */
  image: string;
  /** The sprite's rectangle in the page, measured after any rotation. */
  area: Area;
  /** How many quarter turns clockwise the sprite is rotated in the page, from 0 to 3. */
  quarterTurns: number;
  /** The position of the trimmed pixels within the untrimmed `size`. */
  offset: PointLike;
  size: Size;
  /** Whether the pixels are mirrored once they are upright. */
  flipX?: boolean;
  flipY?: boolean;
  /** True if the right or bottom edge was rounded up, and so may lie one pixel outside the page. */
  isRoundedUp?: boolean;
  isPremultiplied?: boolean;
  pivot?: PointLike;
  duration?: number;
  /** The layers that are drawn over this sprite, from the bottom up. */
  overlays?: Sprite[];
}

export interface SheetFile {
  path: string;
  sprites: Sprite[];
  meta: Json;
  animations: Json;
}

export function asObject(value: unknown): Json {
  return typeof value === 'object' && value !== null ? (value as Json) : {};
}

export function asArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function readText(path: string): string {
  const bytes = readWholeFile(path, MAX_TEXT_BYTES);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new FileError(path, 'invalid', 'the text is not UTF-8. Save it as UTF-8.', error);
  }
}

export function throwBadField(path: string, name: string, field: string, allowed: string): never {
  throw new FileError(path, 'invalid', `frame "${name}" needs ${allowed} as its ${field}.`);
}

/**
 * Expands a sprite's rectangle to whole pixels, keeping every pixel that it touches. A sheet that
 * was packed at a reduced scale has fractional coordinates.
 */
export function snapToPixels(sprite: Sprite): Sprite {
  const { area, offset, size, quarterTurns } = sprite;
  const roundDown = (value: number): number => Math.floor(value + EPSILON);
  const roundUp = (value: number): number => Math.max(0, Math.ceil(value - EPSILON));
  const [x, y] = [roundDown(area.x), roundDown(area.y)];
  const [right, bottom] = [roundUp(area.x + area.width), roundUp(area.y + area.height)];
  // How far each edge moved outwards in the page: left, top, right and bottom.
  const growth = [
    area.x - x,
    area.y - y,
    right - area.x - area.width,
    bottom - area.y - area.height,
  ];
  return {
    ...sprite,
    isRoundedUp: Math.max(growth[2], growth[3]) > EPSILON,
    area: { x, y, width: right - x, height: bottom - y },
    offset: {
      x: Math.round(offset.x - growth[quarterTurns]),
      y: Math.round(offset.y - growth[(quarterTurns + 1) % 4]),
    },
    size: { width: Math.max(1, roundUp(size.width)), height: Math.max(1, roundUp(size.height)) },
  };
}
