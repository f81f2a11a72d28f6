// Parses the text atlas of libGDX and Spine. A page is one image, and a region is one sprite in it.
// Each is a block: a line with its name, followed by lines of `key: values`. A page's regions
// follow its own block, and a blank line ends the page.
import { FileError } from '../../error.js';
import { findReferencedFile, findSinglePage } from './referenced-files.js';
import { readText, type SheetFile, type Sprite, snapToPixels, throwBadField } from './sprite.js';

interface Block {
  name: string;
  fields: Map<string, string>;
}

/** Maps the `rotate` field, which is in degrees anticlockwise, to quarter turns clockwise. */
const QUARTER_TURNS = new Map([
  ['false', 0],
  ['0', 0],
  ['true', 3],
  ['90', 3],
  ['180', 2],
  ['270', 1],
]);

/** Splits the text into pages. Each is a list of the page's own block, then its regions' blocks. */
function parsePages(text: string): Block[][] {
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
  const numbers = (field: string, count: number, fallback?: number[]): number[] => {
    const values =
      fields
        .get(field)
        ?.split(',')
        .map((value) => Number(value || Number.NaN)) ?? fallback;
    if (values?.length === count && values.every(Number.isFinite)) return values;
    return throwBadField(path, name, field, `${count} number${count > 1 ? 's' : ''}`);
  };
  const [x, y, w, h] = fields.has('xy')
    ? [...numbers('xy', 2), ...numbers('size', 2)]
    : numbers('bounds', 4);
  if (Math.min(x, y, w, h) < 0) throwBadField(path, name, 'place and size', 'numbers from 0');
  const [left, bottom, width, height] = fields.has('offsets')
    ? numbers('offsets', 4)
    : [...numbers('offset', 2, [0, 0]), ...numbers('orig', 2, [0, 0])];
  const size = width || height ? { width, height } : { width: w, height: h };
  const quarterTurns =
    QUARTER_TURNS.get(fields.get('rotate') ?? 'false') ??
    throwBadField(path, name, 'rotate', 'true, false or a right angle');
  const [index] = numbers('index', 1, [-1]);
  return snapToPixels({
    name: index < 0 ? name : `${name} ${index}`,
    image,
    area: { x, y, width: quarterTurns % 2 ? h : w, height: quarterTurns % 2 ? w : h },
    quarterTurns,
    offset: { x: left, y: size.height - bottom - h },
    size,
  });
}

export async function parseAtlasSheet(path: string): Promise<SheetFile> {
  const pages = parsePages(readText(path));
  if (!pages.some((blocks) => blocks[1]?.fields.size)) {
    const reason = 'unrecognised as a libGDX or Spine atlas: it has no region.';
    throw new FileError(path, 'unsupported', reason);
  }
  const sprites: Sprite[] = [];
  for (const [{ name, fields }, ...regions] of pages) {
    const [width, height] = fields.get('size')?.split(',').map(Number) ?? [];
    const size = width && height ? { width, height } : undefined;
    const image =
      pages.length === 1 ? await findSinglePage(path, name, size) : findReferencedFile(path, name);
    const isPremultiplied = fields.get('pma') === 'true';
    for (const region of regions)
      sprites.push({ ...parseRegion(path, image, region), isPremultiplied });
  }
  return { path, sprites, meta: {}, animations: {} };
}
