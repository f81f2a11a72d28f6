import { realpathSync } from 'node:fs';
import type { Pixels } from '../../core/math/pixels.js';
import type { PointLike } from '../../core/math/point.js';
import { FileError } from '../error.js';
import type { Size, TimedFrame } from '../frame.js';
import { checkFrameCount, checkFrameSize, tooLarge } from '../limits.js';
import { createPixels, crop, paste, showSize, wordsOf } from '../raster.js';
import { applySlicePivots, asepriteTags, checkLayersAreMerged } from './aseprite.js';
import { onlyFrame, openImage } from './image.js';
import { inNaturalOrder, pickTag, type Tags, tagsFromNames } from './names.js';
import { companionOf, listOf, parseSheetFile, type SheetFile, type Sprite } from './sheet-json.js';
import type { Source } from './source.js';

const MAX_SHEET_PIXELS = 2 ** 29;
const CENTRE = { x: 0.5, y: 0.5 };

/** The file, and every file of its multipack. */
function gatherFiles(path: string): SheetFile[] {
  const files = new Map([[realpathSync(path), parseSheetFile(path)]]);
  for (const file of files.values()) {
    for (const name of listOf(file.meta.related_multi_packs)) {
      const related = companionOf(file.path, String(name));
      const key = realpathSync(related);
      if (!files.has(key)) files.set(key, parseSheetFile(related));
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
  checkLayersAreMerged(first);
  applySlicePivots(first);
  const sprites = isTimeline && !isSortedAsText(listed) ? listed : inNaturalOrder(listed);
  const tags = new Map([...listedTags(files, sprites, tag), ...asepriteTags(first, tag)]);
  return { sprites, tags: tags.size > 0 ? tags : tagsFromNames(sprites) };
}

async function openPages(path: string, sprites: Sprite[]): Promise<Map<string, Source>> {
  const pages = new Map<string, Source>();
  let total = 0;
  for (const { name, image, area } of sprites) {
    const page = pages.get(image) ?? (await openImage(image));
    if (!pages.has(image)) total += page.width * page.height;
    if (total > MAX_SHEET_PIXELS) throw tooLarge(path, `${total} pixels`, '2^29 in all its images');
    pages.set(image, page);
    if (area.x + area.width > page.width || area.y + area.height > page.height) {
      throw new FileError(
        path,
        'invalid',
        `frame "${name}" lies outside ${image}, which is ${showSize(page)}.`,
      );
    }
  }
  return pages;
}

/** One size for all sprites, in which their pivots (or else their centres) fall on one point. */
function layOut(sprites: Sprite[]): Size & { cornerOf(sprite: Sprite): PointLike } {
  const reach = ({ pivot = CENTRE, size }: Sprite): PointLike => ({
    x: pivot.x * size.width,
    y: pivot.y * size.height,
  });
  const most = (measure: (sprite: Sprite) => number): number =>
    sprites.reduce((largest, sprite) => Math.max(largest, measure(sprite)), -Infinity);
  const origin = { x: most((sprite) => reach(sprite).x), y: most((sprite) => reach(sprite).y) };
  const cornerOf = (sprite: Sprite): PointLike => ({
    x: Math.round(origin.x - reach(sprite).x),
    y: Math.round(origin.y - reach(sprite).y),
  });
  const width = most((sprite) => cornerOf(sprite).x + sprite.size.width);
  const height = most((sprite) => cornerOf(sprite).y + sprite.size.height);
  return { width, height, cornerOf };
}

function turnBack(stored: Pixels): Pixels {
  const upright = createPixels({ width: stored.height, height: stored.width });
  const [from, to] = [wordsOf(stored), wordsOf(upright)];
  for (let y = 0, i = 0; y < upright.height; y++) {
    for (let x = 0; x < upright.width; x++) to[i++] = from[(x + 1) * stored.width - 1 - y];
  }
  return upright;
}

function restore(sprite: Sprite, page: Pixels, size: Size, corner: PointLike): TimedFrame {
  const { area, rotated, offset, duration, pivot } = sprite;
  const stored = crop(page, area);
  const frame: TimedFrame = { pixels: createPixels(size) };
  paste(
    frame.pixels,
    rotated ? turnBack(stored) : stored,
    corner.x + offset.x,
    corner.y + offset.y,
  );
  if (duration) frame.duration = duration;
  if (pivot) {
    frame.pivot = {
      x: corner.x / size.width + pivot.x * (sprite.size.width / size.width),
      y: corner.y / size.height + pivot.y * (sprite.size.height / size.height),
    };
  }
  return frame;
}

export async function openSheet(path: string, tag?: string): Promise<Source> {
  const files = gatherFiles(path);
  const { sprites, tags } = arrange(files, tag);
  const played = tag === undefined ? sprites : pickTag(path, tags, tag);
  if (played.length === 0) throw new FileError(path, 'empty', 'its list of frames is empty.');
  checkFrameCount(path, played.length);
  const { cornerOf, ...size } = layOut(played);
  checkFrameSize(path, size);
  const pages = await openPages(path, played);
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
        const { image } = sprite;
        const page =
          decoded.get(image) ??
          (await onlyFrame(image, pages.get(image) as Source, "a sheet's image"));
        decoded.set(image, page);
        yield restore(sprite, page, size, cornerOf(sprite));
      }
    },
  };
}
