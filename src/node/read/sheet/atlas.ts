// The text atlas of libGDX and Spine. A page, and then each of its regions, is a line with its name
// followed by lines of `key: values`. A blank line ends a page.
import { FileError } from '../../error.js';
import { companionOf, onlyPageOf } from './companions.js';
import { badField, onWholePixels, readText, type SheetFile, type Sprite } from './sprite.js';

interface Block {
  name: string;
  fields: Map<string, string>;
}

/** It stores a region turned anticlockwise, by degrees. */
const TURNS = new Map([
  ['false', 0],
  ['0', 0],
  ['true', 3],
  ['90', 3],
  ['180', 2],
  ['270', 1],
]);

/** Each page's own block, and then its regions'. */
function pagesIn(text: string): Block[][] {
  const pages: Block[][] = [[]];
  for (const line of text.split(/\r\n?|\n/).map((each) => each.trim())) {
    const blocks = pages[pages.length - 1];
    const colon = line.indexOf(':');
    if (line === '') pages.push([]);
    else if (colon < 0) blocks.push({ name: line, fields: new Map() });
    else blocks.at(-1)?.fields.set(line.slice(0, colon).trim(), line.slice(colon + 1).trim());
  }
  return pages.filter((blocks) => blocks.length > 0);
}

function parseRegion(path: string, image: string, { name, fields }: Block): Sprite {
  const numbers = (field: string, count: number, absent?: number[]): number[] => {
    const values =
      fields
        .get(field)
        ?.split(',')
        .map((value) => Number(value || Number.NaN)) ?? absent;
    if (values?.length === count && values.every(Number.isFinite)) return values;
    return badField(path, name, field, `${count} number${count > 1 ? 's' : ''}`);
  };
  const [x, y, w, h] = fields.has('xy')
    ? [...numbers('xy', 2), ...numbers('size', 2)]
    : numbers('bounds', 4);
  if (Math.min(x, y, w, h) < 0) badField(path, name, 'place and size', 'numbers from 0');
  const [left, bottom, width, height] = fields.has('offsets')
    ? numbers('offsets', 4)
    : [...numbers('offset', 2, [0, 0]), ...numbers('orig', 2, [0, 0])];
  const size = width || height ? { width, height } : { width: w, height: h };
  const turns =
    TURNS.get(fields.get('rotate') ?? 'false') ??
    badField(path, name, 'rotate', 'true, false or a right angle');
  const [index] = numbers('index', 1, [-1]);
  return onWholePixels({
    name: index < 0 ? name : `${name} ${index}`,
    image,
    area: { x, y, width: turns % 2 ? h : w, height: turns % 2 ? w : h },
    turns,
    offset: { x: left, y: size.height - bottom - h },
    size,
  });
}

export async function parseAtlasSheet(path: string): Promise<SheetFile> {
  const pages = pagesIn(readText(path));
  if (!pages.some((blocks) => blocks[1]?.fields.size)) {
    const reason = 'unrecognised as a libGDX or Spine atlas: it has no region.';
    throw new FileError(path, 'unsupported', reason);
  }
  const sprites: Sprite[] = [];
  for (const [{ name, fields }, ...regions] of pages) {
    const [width, height] = fields.get('size')?.split(',').map(Number) ?? [];
    const size = width && height ? { width, height } : undefined;
    const image = pages.length === 1 ? await onlyPageOf(path, name, size) : companionOf(path, name);
    const isPremultiplied = fields.get('pma') === 'true';
    for (const region of regions)
      sprites.push({ ...parseRegion(path, image, region), isPremultiplied });
  }
  return { path, sprites, meta: {}, animations: {} };
}
