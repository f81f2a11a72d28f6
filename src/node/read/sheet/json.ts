// The JSON that TexturePacker defined, and that Aseprite, Flash and our own writer also use.
import { FileError } from '../../error.js';
import { SHEET_APP, SHEET_VERSION } from '../../sheet-format.js';
import { companionOf, onlyPageOf } from './companions.js';
import {
  badField,
  type Json,
  objectOf,
  onWholePixels,
  readText,
  type SheetFile,
  type Sprite,
} from './sprite.js';

function parseSprite(path: string, image: string, name: string, json: Json): Sprite {
  const pair = (field: string, keys: string, least = Number.NEGATIVE_INFINITY): number[] =>
    [...keys].map((key) => {
      const value = objectOf(json[field])[key] as number;
      if (Number.isFinite(value) && value >= least) return value;
      return badField(path, name, `${field}.${key}`, least === 0 ? 'a number from 0' : 'a number');
    });
  const [x, y, paddedW, paddedH] = pair('frame', 'xywh', 0);
  // Aseprite's inner padding counts in the frame, and not in spriteSourceSize.
  const inner = objectOf(json.spriteSourceSize);
  const excess = (paddedW - Number(inner.w)) / 2;
  const isPadded =
    Number.isInteger(excess) && excess > 0 && paddedH - Number(inner.h) === 2 * excess;
  const padding = isPadded ? excess : 0;
  const [w, h] = [paddedW - 2 * padding, paddedH - 2 * padding];
  // PixiJS and Phaser ignore the trim of a frame that says it has none.
  const mayBeTrimmed = json.trimmed !== false;
  // Flash writes the untrimmed size in spriteSourceSize, so only its corner is used.
  const [left, top] =
    mayBeTrimmed && json.spriteSourceSize ? pair('spriteSourceSize', 'xy') : [0, 0];
  const [width, height] = mayBeTrimmed && json.sourceSize ? pair('sourceSize', 'wh', 0) : [w, h];
  const pivotField = ['pivot', 'anchor'].find((field) => json[field]);
  const pivot = pivotField && pair(pivotField, 'xy');
  const { duration, rotated = false } = json;
  if (typeof rotated !== 'boolean') badField(path, name, 'rotated', 'true or false');
  if (duration !== undefined && !(Number.isFinite(duration) && (duration as number) >= 0)) {
    badField(path, name, 'duration', 'a number of milliseconds');
  }
  return onWholePixels({
    name,
    image,
    area: { x: x + padding, y: y + padding, width: rotated ? h : w, height: rotated ? w : h },
    turns: rotated ? 1 : 0,
    offset: { x: left, y: top },
    size: { width, height },
    pivot: pivot ? { x: pivot[0], y: pivot[1] } : undefined,
    duration: duration ? (duration as number) / 1000 : undefined,
  });
}

async function parsePage(
  path: string,
  frames: unknown,
  about: Json,
  isOnly: boolean,
): Promise<Sprite[]> {
  if (typeof frames !== 'object' || frames === null) {
    throw new FileError(path, 'unsupported', 'unrecognised as a sprite sheet: it has no "frames".');
  }
  const reference = typeof about.image === 'string' ? about.image : '';
  const { w, h } = objectOf(about.size);
  const size = reference && w && h ? { width: Number(w), height: Number(h) } : undefined;
  const image =
    isOnly || !reference ? await onlyPageOf(path, reference, size) : companionOf(path, reference);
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

const STRINGS = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:\s*\{\s*)?/g;
const SERIAL = /^\d+:/;

/**
 * The frames of a hash as a list. `JSON.parse` would reorder names like "2", and keep only the last
 * of a name that repeats, so the key of every object is first given a serial number.
 */
function listFrames(text: string): Json[] {
  let serial = 0;
  const numbered = text.replace(STRINGS, (string, key, opening) =>
    opening ? `"${serial++}:${key}"${opening}` : string,
  );
  const entriesOf = (value: unknown): [string, unknown][] =>
    Object.entries(objectOf(value)).map(([key, item]) => [key.replace(SERIAL, ''), item]);
  const { frames } = Object.fromEntries(entriesOf(JSON.parse(numbered)));
  return entriesOf(frames).map(([filename, frame]) => ({
    ...Object.fromEntries(entriesOf(frame)),
    filename,
  }));
}

function parseJson(path: string): Json {
  const text = readText(path);
  try {
    const json = objectOf(JSON.parse(text));
    const isHash = objectOf(json.frames) === json.frames && !Array.isArray(json.frames);
    return isHash ? { ...json, frames: listFrames(text) } : json;
  } catch (error) {
    const reason = `the JSON is incomplete or malformed (${(error as Error).message}).`;
    throw new FileError(path, 'invalid', reason, error);
  }
}

export async function parseJsonSheet(path: string): Promise<SheetFile> {
  const json = parseJson(path);
  const meta = objectOf(json.meta);
  if (meta.app === SHEET_APP && Number(meta.version) > SHEET_VERSION) {
    const reason = `version ${meta.version} of the sheet format is unsupported. Update blitfx.`;
    throw new FileError(path, 'unsupported', reason);
  }
  const pages = Array.isArray(json.textures)
    ? json.textures.map(objectOf)
    : [{ ...meta, frames: json.frames }];
  const sprites: Sprite[][] = [];
  for (const page of pages)
    sprites.push(await parsePage(path, page.frames, page, pages.length === 1));
  return { path, sprites: sprites.flat(), meta, animations: objectOf(json.animations) };
}
