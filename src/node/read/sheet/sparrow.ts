// Parses the XML sheet format of Sparrow and Starling, which Adobe Animate and most packers write.
import type { PointLike } from '../../../core/math/point.js';
import { FileError, truncatedError } from '../../error.js';
import { stemOf } from '../names.js';
import { findSinglePage } from './referenced-files.js';
import { readText, type SheetFile, type Sprite, snapToPixels, throwBadField } from './sprite.js';

/**
 * `pivots` holds each animation's latest pivot, because Animate writes a pivot only on a change.
 */
function parseSprite(
  path: string,
  image: string,
  fields: Record<string, string>,
  pivots: Map<string, PointLike>,
): Sprite {
  // Animate ends a name with four digits, so `attack10000` is the first frame of `attack1`.
  const name = (fields.name ?? '').replace(/(?<=\d)0\d{3}$/, ' $&');
  const number = (field: string, fallback = Number.NaN): number => {
    const value = fields[field]?.trim() ? Number(fields[field]) : fallback;
    return Number.isFinite(value) ? value : throwBadField(path, name, field, 'a number');
  };
  const isSet = (field: string): boolean => /^(true|1)$/i.test(fields[field] ?? '');
  // The format's first version calls the size `w` and `h`.
  const sides = 'w' in fields && !('width' in fields) ? ['w', 'h'] : ['width', 'height'];
  const [x, y, width, height] = ['x', 'y', ...sides].map((field) =>
    number(field) >= 0 ? number(field) : throwBadField(path, name, field, 'a number from 0'),
  );
  // Unlike in the JSON format, `width` and `height` are measured in the page, after any rotation.
  const isRotated = isSet('rotated');
  const upright = isRotated ? { width: height, height: width } : { width, height };
  const size = {
    width: number('frameWidth', 0) || upright.width,
    height: number('frameHeight', 0) || upright.height,
  };
  if (fields.pivotX) pivots.set(stemOf(name), { x: number('pivotX'), y: number('pivotY', 0) });
  const pivot = pivots.get(stemOf(name));
  // A flip mirrors the whole untrimmed frame, so it moves the trimmed part.
  const [flipX, flipY] = [isSet('flipX'), isSet('flipY')];
  const [left, top] = [-number('frameX', 0), -number('frameY', 0)];
  return snapToPixels({
    name,
    image,
    area: { x, y, width, height },
    quarterTurns: isRotated ? 1 : 0,
    offset: {
      x: flipX ? size.width - upright.width - left : left,
      y: flipY ? size.height - upright.height - top : top,
    },
    size,
    flipX,
    flipY,
    pivot: pivot && { x: pivot.x / (size.width || 1), y: pivot.y / (size.height || 1) },
  });
}

export async function parseSparrowSheet(path: string): Promise<SheetFile> {
  const text = readText(path);
  const { DomUtils, parseDocument } = await import('htmlparser2');
  const [atlas] = DomUtils.getElementsByTagName(
    'TextureAtlas',
    parseDocument(text, { xmlMode: true }),
  );
  // The parser silently closes an unclosed element, so truncation must be detected here.
  if (atlas?.children.length && !text.includes('</TextureAtlas')) throw truncatedError(path);
  const entries = atlas ? DomUtils.getElementsByTagName('SubTexture', atlas) : [];
  if (entries.length === 0) {
    const reason =
      'unrecognised as a sprite sheet: it has no SubTexture. Export it as Sparrow or Starling.';
    throw new FileError(path, 'unsupported', reason);
  }
  const image = await findSinglePage(path, atlas.attribs.imagePath ?? '');
  const pivots = new Map<string, PointLike>();
  const sprites = entries.map(({ attribs }) => parseSprite(path, image, attribs, pivots));
  return { path, sprites, meta: {}, animations: {} };
}
