// Frames known only by their names: their order, and the animations that the names imply.
import { FileError } from '../error.js';

/** Animations by name, each a list of its frames. */
export type Tags<Frame> = Map<string, Frame[]>;

/** Sorts `walk_2` before `walk_10`. */
export function inNaturalOrder<Frame extends { name: string }>(frames: Frame[]): Frame[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return frames.toSorted((a, b) => compare(a.name, b.name));
}

/** `walk`, for `walk_1.png`. */
export function stemOf(name: string): string {
  return name.replace(/\.[a-z]\w*$/i, '').replace(/[\s_./(-]{0,4}\d{1,20}\)?$/, '');
}

/** Makes the tag `walk` of `walk_1.png`, `walk_2.png` and so on. */
export function tagsFromNames<Frame extends { name: string }>(frames: Frame[]): Tags<Frame> {
  const tags: Tags<Frame> = new Map();
  for (const frame of frames) {
    const stem = stemOf(frame.name);
    if (stem && !tags.get(stem)?.push(frame)) tags.set(stem, [frame]);
  }
  return tags;
}

/** macOS spells an accent as a mark of its own, and a keyboard does not. */
export function pickTag<Frame>(path: string, tags: Tags<Frame>, tag: string): Frame[] {
  for (const [name, frames] of tags) if (name.normalize() === tag.normalize()) return frames;
  const known = tags.size > 0 ? `Its tags are ${[...tags.keys()].join(', ')}.` : 'It has no tags.';
  throw new FileError(path, 'invalid', `there is no tag "${tag}". ${known}`);
}
