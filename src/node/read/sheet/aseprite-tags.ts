// Reads what Aseprite adds to a sheet: tags, which are ranges of timeline frames, and pivots, which
// are stored in slices.
import { FileError } from '../../error.js';
import type { Tags } from '../names.js';
import { tagsIn } from './aseprite-names.js';
import { createTagMatcher } from './aseprite-timeline.js';
import { asArray, asObject, type SheetFile, type Sprite } from './sprite.js';

/** Returns one cycle of the frames in playing order, or undefined for an unknown direction. */
function cycleOf(frames: Sprite[], direction: unknown): Sprite[] | undefined {
  const pingPong = (forward: Sprite[]): Sprite[] => [...forward, ...forward.slice(1, -1).reverse()];
  switch (direction ?? 'forward') {
    case 'forward':
      return frames;
    case 'reverse':
      return frames.toReversed();
    case 'pingpong':
      return pingPong(frames);
    case 'pingpong_reverse':
      return pingPong(frames.toReversed());
  }
}

/**
 * Gives each sprite the pivot of the first slice that has one. A slice's key applies from its own
 * frame until the next key.
 */
function applySlicePivots(
  { meta, sprites }: SheetFile,
  timelineIndices: Map<Sprite, number>,
): void {
  const slices = asArray(meta.slices).map((slice) => asArray(asObject(slice).keys).map(asObject));
  const keys = slices.find((each) => each[0]?.pivot) ?? [];
  for (const [index, sprite] of sprites.entries()) {
    const key =
      keys.findLast(({ frame }) => Number(frame) <= (timelineIndices.get(sprite) ?? index)) ??
      keys[0];
    const pivotOn = (axis: string): number =>
      Number(asObject(key?.bounds)[axis]) + Number(asObject(key?.pivot)[axis]);
    const pivot = { x: pivotOn('x') / sprite.size.width, y: pivotOn('y') / sprite.size.height };
    if (Number.isFinite(pivot.x + pivot.y)) sprite.pivot ??= pivot;
  }
}

/**
 * Returns the sheet's tags, and sets the sprites' pivots. A faulty tag throws only if it is the
 * selected one, so that the other tags stay usable.
 */
export function applyTimeline(sheet: SheetFile, selectedTag?: string): Tags<Sprite> {
  const { path, sprites, meta } = sheet;
  const listed = tagsIn(meta);
  const validTags = listed.filter(({ from, to }) => from >= 0 && from <= to);
  const read =
    validTags.length > 0 && sprites.length > 0
      ? createTagMatcher(sprites, validTags, meta)
      : undefined;
  const tags: Tags<Sprite> = new Map();
  /** Each sprite's frame number in the timeline, where a tag reveals it. */
  const timelineIndices = new Map<Sprite, number>();
  for (const tag of listed) {
    const { name, from, to, direction } = tag;
    if (tags.has(name)) continue;
    const match =
      read && validTags.includes(tag) ? read(tag) : 'there are no such frames. Export it again';
    const frames = typeof match === 'string' ? [] : match;
    for (const [i, sprite] of frames.entries()) timelineIndices.set(sprite, from + i);
    const cycle = cycleOf(frames, direction);
    tags.set(name, cycle ?? []);
    if (name.normalize() !== selectedTag?.normalize()) continue;
    if (!cycle)
      throw new FileError(
        path,
        'invalid',
        `tag "${name}" has the unknown direction "${direction}".`,
      );
    if (typeof match === 'string') {
      throw new FileError(
        path,
        'invalid',
        `tag "${name}" plays frames ${from} to ${to}, but ${match}.`,
      );
    }
  }
  applySlicePivots(sheet, timelineIndices);
  return tags;
}
