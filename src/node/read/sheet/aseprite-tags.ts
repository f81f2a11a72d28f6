// What Aseprite adds to a sheet: tags that count frames, and pivots kept in slices.
import { FileError } from '../../error.js';
import type { Tags } from '../names.js';
import { tagsIn } from './aseprite-names.js';
import { timelineReader } from './aseprite-timeline.js';
import { listOf, objectOf, type SheetFile, type Sprite } from './sprite.js';

function cycleOf(frames: Sprite[], direction: unknown): Sprite[] | undefined {
  const bounce = (way: Sprite[]): Sprite[] => [...way, ...way.slice(1, -1).reverse()];
  switch (direction ?? 'forward') {
    case 'forward':
      return frames;
    case 'reverse':
      return frames.toReversed();
    case 'pingpong':
      return bounce(frames);
    case 'pingpong_reverse':
      return bounce(frames.toReversed());
  }
}

/** Gives sprites the pivot of the first slice that has one. A key holds until the next. */
function applySlicePivots({ meta, sprites }: SheetFile, places: Map<Sprite, number>): void {
  const slices = listOf(meta.slices).map((slice) => listOf(objectOf(slice).keys).map(objectOf));
  const keys = slices.find((each) => each[0]?.pivot) ?? [];
  for (const [index, sprite] of sprites.entries()) {
    const key =
      keys.findLast(({ frame }) => Number(frame) <= (places.get(sprite) ?? index)) ?? keys[0];
    const along = (axis: string): number =>
      Number(objectOf(key?.bounds)[axis]) + Number(objectOf(key?.pivot)[axis]);
    const pivot = { x: along('x') / sprite.size.width, y: along('y') / sprite.size.height };
    if (Number.isFinite(pivot.x + pivot.y)) sprite.pivot ??= pivot;
  }
}

/** Reads the tags, and sets the sprites' pivots. Only the tag that is to be played must be sound. */
export function applyTimeline(sheet: SheetFile, played?: string): Tags<Sprite> {
  const { path, sprites, meta } = sheet;
  const listed = tagsIn(meta);
  const sound = listed.filter(({ from, to }) => from >= 0 && from <= to);
  const read =
    sound.length > 0 && sprites.length > 0 ? timelineReader(sprites, sound, meta) : undefined;
  const tags: Tags<Sprite> = new Map();
  /** Frames of the timeline, where a tag tells them. */
  const places = new Map<Sprite, number>();
  for (const tag of listed) {
    const { name, from, to, direction } = tag;
    if (tags.has(name)) continue;
    const reading =
      read && sound.includes(tag) ? read(tag) : 'there are no such frames. Export it again';
    const frames = typeof reading === 'string' ? [] : reading;
    for (const [i, sprite] of frames.entries()) places.set(sprite, from + i);
    const cycle = cycleOf(frames, direction);
    tags.set(name, cycle ?? []);
    if (name.normalize() !== played?.normalize()) continue;
    if (!cycle)
      throw new FileError(
        path,
        'invalid',
        `tag "${name}" has the unknown direction "${direction}".`,
      );
    if (typeof reading === 'string') {
      throw new FileError(
        path,
        'invalid',
        `tag "${name}" plays frames ${from} to ${to}, but ${reading}.`,
      );
    }
  }
  applySlicePivots(sheet, places);
  return tags;
}
