// The JSON that TexturePacker defined, and that Aseprite, Flash and our own writer also use.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, parse, win32 } from 'node:path';
import type { PointLike } from '../../core/math/point.js';
import { FileError } from '../error.js';
import type { Size } from '../frame.js';
import type { Area } from '../raster.js';
import { SHEET_APP, SHEET_VERSION } from '../sheet-format.js';
import { readWhole } from './still.js';

const MAX_JSON_BYTES = 2 ** 26;

export type Json = Record<string, unknown>;

export interface Sprite {
  name: string;
  /** The path of its page. */
  image: string;
  /** Its place in the page, with the sides as they are stored. */
  area: Area;
  /** Whether it is stored a quarter turn clockwise. */
  rotated: boolean;
  /** Where its pixels go in the untrimmed `size`. */
  offset: PointLike;
  size: Size;
  pivot?: PointLike;
  duration?: number;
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

/**
 * Finds a file that a sheet names. An absolute path or an address belongs to another machine, so
 * only its last part counts. Windows and macOS ignore case and the spelling of accents.
 */
export function companionOf(sheet: string, reference: string): string {
  const folder = dirname(sheet);
  const isRelative = !win32.isAbsolute(reference) && !reference.includes('://');
  const asNamed = join(folder, ...reference.split(/[\\/]/));
  if (isRelative && existsSync(asNamed)) return asNamed;
  const name = win32.basename(reference);
  const fold = (text: string): string => text.normalize().toLowerCase();
  const beside = readdirSync(folder).find((entry) => fold(entry) === fold(name));
  if (beside) return join(folder, beside);
  throw new FileError(sheet, 'missing', `it names ${reference}, but there is no such file.`);
}

function parseSprite(path: string, image: string, name: string, json: Json): Sprite {
  const refuse = (field: string, allowed: string): never => {
    throw new FileError(path, 'invalid', `frame "${name}" needs ${allowed} as its ${field}.`);
  };
  const pair = (field: string, keys: string, least?: number): number[] =>
    [...keys].map((key) => {
      const value = objectOf(json[field])[key] as number;
      if (least === undefined)
        return Number.isFinite(value) ? value : refuse(`${field}.${key}`, 'a number');
      return Number.isInteger(value) && value >= least
        ? value
        : refuse(`${field}.${key}`, `a whole number from ${least}`);
    });
  const [x, y] = pair('frame', 'xy', 0);
  const [w, h] = pair('frame', 'wh', 0);
  // Flash writes the untrimmed size in spriteSourceSize, so only its corner is used.
  const [left, top] = json.spriteSourceSize
    ? pair('spriteSourceSize', 'xy').map(Math.round)
    : [0, 0];
  const [width, height] = pair(json.sourceSize ? 'sourceSize' : 'frame', 'wh', 1);
  const pivotField = ['pivot', 'anchor'].find((field) => json[field]);
  const pivot = pivotField && pair(pivotField, 'xy');
  const { duration, rotated = false } = json;
  if (typeof rotated !== 'boolean') return refuse('rotated', 'true or false');
  if (duration !== undefined && !(Number.isFinite(duration) && (duration as number) >= 0)) {
    refuse('duration', 'a number of milliseconds');
  }
  return {
    name,
    image,
    area: { x, y, width: rotated ? h : w, height: rotated ? w : h },
    rotated,
    offset: { x: left, y: top },
    size: { width, height },
    pivot: pivot ? { x: pivot[0], y: pivot[1] } : undefined,
    duration: duration ? (duration as number) / 1000 : undefined,
  };
}

function parsePage(path: string, frames: unknown, imageName: unknown): Sprite[] {
  if (typeof frames !== 'object' || frames === null) {
    throw new FileError(path, 'unsupported', 'unrecognised as a sprite sheet: it has no "frames".');
  }
  const image = companionOf(
    path,
    typeof imageName === 'string' && imageName ? imageName : `${parse(path).name}.png`,
  );
  return Object.entries(frames).map(([key, value]) => {
    const json = objectOf(value);
    return parseSprite(
      path,
      image,
      String(Array.isArray(frames) ? (json.filename ?? key) : key),
      json,
    );
  });
}

const STRINGS = /"([^"\\]*(?:\\.[^"\\]*)*)"/g;

/** The frames of a hash in the order of the file, which `JSON.parse` loses for names like "2". */
function framesInFileOrder(text: string, frames: Json): Json[] {
  const prefixed = JSON.parse(text.replace(STRINGS, '"_$1"'));
  return Object.keys(prefixed._frames)
    .map((key) => key.slice(1))
    .map((filename) => ({ ...objectOf(frames[filename]), filename }));
}

function parseJson(path: string): Json {
  const bytes = readWhole(path, MAX_JSON_BYTES);
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    const json = objectOf(JSON.parse(text));
    const frames = objectOf(json.frames);
    const isReordered = !Array.isArray(frames) && /^\d+$/.test(Object.keys(frames)[0]);
    return isReordered ? { ...json, frames: framesInFileOrder(text, frames) } : json;
  } catch (error) {
    const reason =
      error instanceof SyntaxError
        ? `the JSON is incomplete or malformed (${error.message}).`
        : 'the text is not UTF-8. Save it as UTF-8.';
    throw new FileError(path, 'invalid', reason, error);
  }
}

export function parseSheetFile(path: string): SheetFile {
  const json = parseJson(path);
  const meta = objectOf(json.meta);
  if (meta.app === SHEET_APP && Number(meta.version) > SHEET_VERSION) {
    const reason = `version ${meta.version} of the sheet format is unsupported. Update blitfx.`;
    throw new FileError(path, 'unsupported', reason);
  }
  const sprites = Array.isArray(json.textures)
    ? json.textures.map(objectOf).flatMap((page) => parsePage(path, page.frames, page.image))
    : parsePage(path, json.frames, meta.image);
  return { path, sprites, meta, animations: objectOf(json.animations) };
}
