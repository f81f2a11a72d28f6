// Opens a sprite sheet of any format: parses its files, orders its sprites and finds its tags. A
// page is one of the sheet's images.
import { realpathSync } from 'node:fs';
import { formatSize } from '../../../bake/raster.js';
import type { Pixels } from '../../../core/math/pixels.js';
import { FileError } from '../../error.js';
import { checkFrameCount, checkFrameSize, tooLargeError } from '../../limits.js';
import { decodeSingleFrame, openImage } from '../image.js';
import { inNaturalOrder, pickTag, type Tags, tagsFromNames } from '../names.js';
import type { SheetFormat } from '../sniff.js';
import type { FrameSource } from '../source.js';
import { mergeLayers } from './aseprite-layers.js';
import { applyTimeline } from './aseprite-tags.js';
import { parseAtlasSheet } from './atlas.js';
import { parseJsonSheet } from './json.js';
import { findReferencedFile } from './referenced-files.js';
import { alignSprites, restoreFrame } from './restore.js';
import { parseSparrowSheet } from './sparrow.js';
import { asArray, type SheetFile, type Sprite } from './sprite.js';

const MAX_SHEET_PIXELS = 2 ** 29;
const PARSERS = { json: parseJsonSheet, sparrow: parseSparrowSheet, atlas: parseAtlasSheet };

/** Parses the sheet, and every other sheet of the same TexturePacker multipack. */
async function parseMultipack(path: string, format: SheetFormat): Promise<SheetFile[]> {
  const files = new Map([[realpathSync(path), await PARSERS[format](path)]]);
  for (const file of files.values()) {
    for (const name of asArray(file.meta.related_multi_packs)) {
      const related = findReferencedFile(file.path, String(name));
      const key = realpathSync(related);
      if (!files.has(key)) files.set(key, await parseJsonSheet(related));
    }
  }
  return [...files.values()];
}

/** Returns the tags in the files' `animations`. A missing frame throws only in the selected tag. */
function listedTags(files: SheetFile[], sprites: Sprite[], selectedTag?: string): Tags<Sprite> {
  const byName = new Map(sprites.map((sprite) => [sprite.name.normalize(), sprite]));
  const tags: Tags<Sprite> = new Map();
  for (const { path, animations } of files) {
    for (const [tag, names] of Object.entries(animations)) {
      const earlier = new Set(tags.get(tag));
      const listed = asArray(names).flatMap((name) => {
        const sprite = byName.get(String(name).normalize());
        if (sprite || tag.normalize() !== selectedTag?.normalize()) return sprite ?? [];
        throw new FileError(path, 'invalid', `tag "${tag}" plays "${name}", which is not a frame.`);
      });
      // Some packers repeat a whole animation in each file, and others list only that file's
      // frames.
      const more = listed.filter((sprite) => !earlier.has(sprite));
      if (more.length > 0)
        tags.set(tag, earlier.size > 0 ? inNaturalOrder([...earlier, ...more]) : more);
    }
  }
  return tags;
}

/**
 * Whether the frames seem to have been sorted alphabetically. A JSON formatter that sorts keys does
 * that, and puts `hero 10` before `hero 2`.
 */
function isSortedAsText(sprites: Sprite[]): boolean {
  const isSorted = sprites.every(({ name }, i) => i === 0 || sprites[i - 1].name < name);
  const areNumbers = sprites.every(({ name }) => /^\d+$/.test(name));
  return isSorted && (areNumbers || tagsFromNames(sprites).size === 1);
}

/**
 * Orders the sprites, merges their layers and finds the tags. A sheet with durations or tags lists
 * its frames in playing order. Other sheets use packing order, so they are sorted by name.
 */
function orderSprites(files: SheetFile[], tag?: string): { sprites: Sprite[]; tags: Tags<Sprite> } {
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

async function openPages(path: string, sprites: Sprite[]): Promise<Map<string, FrameSource>> {
  const pages = new Map<string, FrameSource>();
  let totalPixels = 0;
  for (const { name, image, area, isRoundedUp } of sprites) {
    const page = pages.get(image) ?? (await openImage(image));
    if (!pages.has(image)) totalPixels += page.width * page.height;
    if (totalPixels > MAX_SHEET_PIXELS)
      throw tooLargeError(path, `${totalPixels} pixels`, '2^29 in all its images');
    pages.set(image, page);
    const overhang = Math.max(area.x + area.width - page.width, area.y + area.height - page.height);
    if (overhang > (isRoundedUp ? 1 : 0)) {
      throw new FileError(
        path,
        'invalid',
        `frame "${name}" lies outside ${image}, which is ${formatSize(page)}.`,
      );
    }
  }
  return pages;
}

export async function openSheet(
  path: string,
  format: SheetFormat,
  tag?: string,
): Promise<FrameSource> {
  const files = await parseMultipack(path, format);
  const { sprites, tags } = orderSprites(files, tag);
  const selected = tag === undefined ? sprites : pickTag(path, tags, tag);
  if (selected.length === 0) throw new FileError(path, 'empty', 'its list of frames is empty.');
  checkFrameCount(path, selected.length);
  const { cornerOf, ...size } = alignSprites(selected);
  checkFrameSize(path, size);
  const pages = await openPages(path, selected.flatMap(layersOf));
  return {
    kind: 'animation',
    ...size,
    frameCount: selected.length,
    duration: selected.reduce((sum, { duration = Number.NaN }) => sum + duration, 0) || undefined,
    tags: [...tags.keys()],
    referencedFiles: [...files.map((file) => file.path), ...sprites.map(({ image }) => image)],
    async *frames() {
      const decoded = new Map<string, Pixels>();
      for (const sprite of selected) {
        for (const { image } of layersOf(sprite)) {
          if (decoded.has(image)) continue;
          decoded.set(
            image,
            await decodeSingleFrame(image, pages.get(image) as FrameSource, "a sheet's image"),
          );
        }
        yield restoreFrame(sprite, decoded, size, cornerOf(sprite));
      }
    },
  };
}
