// Parses the JSON sheet format that TexturePacker defined. Aseprite, Flash and our own writer also
// use it.
import { FileError } from '../../error.js';
import { checkBracketDepth } from '../../limits.js';
import { SHEET_APP, SHEET_VERSION } from '../../sheet-format.js';
import { findReferencedFile, findSinglePage } from './referenced-files.js';
import {
  asObject,
  type Json,
  readText,
  type SheetFile,
  type Sprite,
  snapToPixels,
  throwBadField,
} from './sprite.js';

function parseSprite(path: string, image: string, name: string, json: Json): Sprite {
  const readNumbers = (field: string, keys: string, minimum = Number.NEGATIVE_INFINITY): number[] =>
    [...keys].map((key) => {
      const value = asObject(json[field])[key] as number;
      if (Number.isFinite(value) && value >= minimum) return value;
      return throwBadField(
        path,
        name,
        `${field}.${key}`,
        minimum === 0 ? 'a number from 0' : 'a number',
      );
    });
  const [x, y, paddedW, paddedH] = readNumbers('frame', 'xywh', 0);
  // Aseprite's inner padding is included in `frame`, but not in `spriteSourceSize`.
  const inner = asObject(json.spriteSourceSize);
  const excess = (paddedW - Number(inner.w)) / 2;
  const isPadded =
    Number.isInteger(excess) && excess > 0 && paddedH - Number(inner.h) === 2 * excess;
  const padding = isPadded ? excess : 0;
  const [w, h] = [paddedW - 2 * padding, paddedH - 2 * padding];
  // PixiJS and Phaser ignore the trim fields of a frame that has `trimmed: false`.
  const mayBeTrimmed = json.trimmed !== false;
  // Flash writes the untrimmed size in `spriteSourceSize`, so only that field's x and y are used.
  const [left, top] =
    mayBeTrimmed && json.spriteSourceSize ? readNumbers('spriteSourceSize', 'xy') : [0, 0];
  const [width, height] =
    mayBeTrimmed && json.sourceSize ? readNumbers('sourceSize', 'wh', 0) : [w, h];
  const pivotField = ['pivot', 'anchor'].find((field) => json[field]);
  const pivot = pivotField && readNumbers(pivotField, 'xy');
  const { duration, rotated = false } = json;
  if (typeof rotated !== 'boolean') throwBadField(path, name, 'rotated', 'true or false');
  if (duration !== undefined && !(Number.isFinite(duration) && (duration as number) >= 0)) {
    throwBadField(path, name, 'duration', 'a number of milliseconds');
  }
  return snapToPixels({
    name,
    image,
    area: { x: x + padding, y: y + padding, width: rotated ? h : w, height: rotated ? w : h },
    quarterTurns: rotated ? 1 : 0,
    offset: { x: left, y: top },
    size: { width, height },
    pivot: pivot ? { x: pivot[0], y: pivot[1] } : undefined,
    duration: duration ? (duration as number) / 1000 : undefined,
  });
}

async function parsePage(
  path: string,
  frames: unknown,
  pageMeta: Json,
  isOnlyPage: boolean,
): Promise<Sprite[]> {
  if (typeof frames !== 'object' || frames === null) {
    throw new FileError(path, 'unsupported', 'unrecognised as a sprite sheet: it has no "frames".');
  }
  const reference = typeof pageMeta.image === 'string' ? pageMeta.image : '';
  const { w, h } = asObject(pageMeta.size);
  const size = reference && w && h ? { width: Number(w), height: Number(h) } : undefined;
  const image =
    isOnlyPage || !reference
      ? await findSinglePage(path, reference, size)
      : findReferencedFile(path, reference);
  return Object.entries(frames).map(([key, value]) => {
    const json = asObject(value);
    return parseSprite(
      path,
      image,
      String(Array.isArray(frames) ? (json.filename ?? key) : key),
      json,
    );
  });
}

const JSON_STRING = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:\s*\{\s*)?/g;
const SERIAL_PREFIX = /^\d+:/;

/**
 * Returns the frames of a hash-style sheet as a list, in file order. `JSON.parse` would reorder
 * names like "2", and keep only the last of a repeated name. So each key whose value is an object
 * is first prefixed with a serial number.
 */
function listFrames(text: string): Json[] {
  let serial = 0;
  const numbered = text.replace(JSON_STRING, (string, key, opening) =>
    opening ? `"${serial++}:${key}"${opening}` : string,
  );
  const entriesOf = (value: unknown): [string, unknown][] =>
    Object.entries(asObject(value)).map(([key, item]) => [key.replace(SERIAL_PREFIX, ''), item]);
  const { frames } = Object.fromEntries(entriesOf(JSON.parse(numbered)));
  return entriesOf(frames).map(([filename, frame]) => ({
    ...Object.fromEntries(entriesOf(frame)),
    filename,
  }));
}

function parseJson(path: string): Json {
  const text = readText(path);
  checkBracketDepth(path, text);
  try {
    const json = asObject(JSON.parse(text));
    const isHash = asObject(json.frames) === json.frames && !Array.isArray(json.frames);
    return isHash ? { ...json, frames: listFrames(text) } : json;
  } catch (error) {
    const reason = `the JSON is incomplete or malformed (${(error as Error).message}).`;
    throw new FileError(path, 'invalid', reason, error);
  }
}

export async function parseJsonSheet(path: string): Promise<SheetFile> {
  const json = parseJson(path);
  const meta = asObject(json.meta);
  if (meta.app === SHEET_APP && Number(meta.version) > SHEET_VERSION) {
    const reason = `version ${meta.version} of the sheet format is unsupported. Update blitfx.`;
    throw new FileError(path, 'unsupported', reason);
  }
  const pages = Array.isArray(json.textures)
    ? json.textures.map(asObject)
    : [{ ...meta, frames: json.frames }];
  const sprites: Sprite[][] = [];
  for (const page of pages)
    sprites.push(await parsePage(path, page.frames, page, pages.length === 1));
  return { path, sprites: sprites.flat(), meta, animations: asObject(json.animations) };
}
