import { realpathSync } from 'node:fs';
import type { Pixels } from '../../../core/math/pixels.js';
import { FileError } from '../../error.js';
import { checkFrameCount, checkFrameSize, tooLarge } from '../../limits.js';
import { showSize } from '../../raster.js';
import { onlyFrame, openImage } from '../image.js';
import { inNaturalOrder, pickTag, type Tags, tagsFromNames } from '../names.js';
import type { SheetFormat } from '../sniff.js';
import type { Source } from '../source.js';
import { mergeLayers } from './aseprite-layers.js';
import { applyTimeline } from './aseprite-tags.js';
import { parseAtlasSheet } from './atlas.js';
import { companionOf } from './companions.js';
import { parseJsonSheet } from './json.js';
import { layOut, restore } from './restore.js';
import { parseSparrowSheet } from './sparrow.js';
import { listOf, type SheetFile, type Sprite } from './sprite.js';

const MAX_SHEET_PIXELS = 2 ** 29;
const PARSERS = { json: parseJsonSheet, sparrow: parseSparrowSheet, atlas: parseAtlasSheet };

/** The file, and every file of its multipack. */
async function gatherFiles(path: string, format: SheetFormat): Promise<SheetFile[]> {
  const files = new Map([[realpathSync(path), await PARSERS[format](path)]]);
  for (const file of files.values()) {
    for (const name of listOf(file.meta.related_multi_packs)) {
      const related = companionOf(file.path, String(name));
      const key = realpathSync(related);
      if (!files.has(key)) files.set(key, await parseJsonSheet(related));
    }
  }
  return [...files.values()];
}

function listedTags(files: SheetFile[], sprites: Sprite[], played?: string): Tags<Sprite> {
  const byName = new Map(sprites.map((sprite) => [sprite.name.normalize(), sprite]));
  const tags: Tags<Sprite> = new Map();
  for (const { path, animations } of files) {
    for (const [tag, names] of Object.entries(animations)) {
      const earlier = new Set(tags.get(tag));
      const listed = listOf(names).flatMap((name) => {
        const sprite = byName.get(String(name).normalize());
        if (sprite || tag.normalize() !== played?.normalize()) return sprite ?? [];
        throw new FileError(path, 'invalid', `tag "${tag}" plays "${name}", which is not a frame.`);
      });
      // Some packers repeat an animation in each file, and some list only that file's share.
      const more = listed.filter((sprite) => !earlier.has(sprite));
      if (more.length > 0)
        tags.set(tag, earlier.size > 0 ? inNaturalOrder([...earlier, ...more]) : more);
    }
  }
  return tags;
}

/** A JSON formatter that sorts keys puts `hero 10` before `hero 2`. */
function isSortedAsText(sprites: Sprite[]): boolean {
  const isSorted = sprites.every(({ name }, i) => i === 0 || sprites[i - 1].name < name);
  const areNumbers = sprites.every(({ name }) => /^\d+$/.test(name));
  return isSorted && (areNumbers || tagsFromNames(sprites).size === 1);
}

/** Timed frames are listed as they play. Packers list theirs as they were packed. */
function arrange(files: SheetFile[], tag?: string): { sprites: Sprite[]; tags: Tags<Sprite> } {
  const [first] = files;
  const listed = files.flatMap((file) => file.sprites);
  const isTimeline = 'frameTags' in first.meta || listed.some(({ duration }) => duration);
  const ordered = isTimeline && !isSortedAsText(listed) ? listed : inNaturalOrder(listed);
  const sprites = mergeLayers({ ...first, sprites: ordered });
  const tags = new Map([
    ...listedTags(files, sprites, tag),
    ...applyTimeline({ ...first, sprites }, tag),
  ]);
  return { sprites, tags: tags.size > 0 ? tags : tagsFromNames(sprites) };
}

function layersOf(sprite: Sprite): Sprite[] {
  return [sprite, ...(sprite.overlays ?? [])];
}

async function openPages(path: string, sprites: Sprite[]): Promise<Map<string, Source>> {
  const pages = new Map<string, Source>();
  let total = 0;
  for (const { name, image, area, isRoundedUp } of sprites) {
    const page = pages.get(image) ?? (await openImage(image));
    if (!pages.has(image)) total += page.width * page.height;
    if (total > MAX_SHEET_PIXELS) throw tooLarge(path, `${total} pixels`, '2^29 in all its images');
    pages.set(image, page);
    const beyond = Math.max(area.x + area.width - page.width, area.y + area.height - page.height);
    if (beyond > (isRoundedUp ? 1 : 0)) {
      throw new FileError(
        path,
        'invalid',
        `frame "${name}" lies outside ${image}, which is ${showSize(page)}.`,
      );
    }
  }
  return pages;
}

export async function openSheet(path: string, format: SheetFormat, tag?: string): Promise<Source> {
  const files = await gatherFiles(path, format);
  const { sprites, tags } = arrange(files, tag);
  const played = tag === undefined ? sprites : pickTag(path, tags, tag);
  if (played.length === 0) throw new FileError(path, 'empty', 'its list of frames is empty.');
  checkFrameCount(path, played.length);
  const { cornerOf, ...size } = layOut(played);
  checkFrameSize(path, size);
  const pages = await openPages(path, played.flatMap(layersOf));
  return {
    kind: 'animation',
    ...size,
    frameCount: played.length,
    duration: played.reduce((sum, { duration = Number.NaN }) => sum + duration, 0) || undefined,
    tags: [...tags.keys()],
    companions: [...files.map((file) => file.path), ...sprites.map(({ image }) => image)],
    async *frames() {
      const decoded = new Map<string, Pixels>();
      for (const sprite of played) {
        for (const { image } of layersOf(sprite)) {
          if (decoded.has(image)) continue;
          decoded.set(image, await onlyFrame(image, pages.get(image) as Source, "a sheet's image"));
        }
        yield restore(sprite, decoded, size, cornerOf(sprite));
      }
    },
  };
}
