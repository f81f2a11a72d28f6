// Works out the order of frames, and the animations that they form, from the frames' names.
import { FileError } from '../error.js';

/** Maps the name of each animation (a tag) to its frames. */
export type Tags<Item> = Map<string, Item[]>;

/** Sorts `walk_2` before `walk_10`. */
export function inNaturalOrder<Item extends { name: string }>(frames: Item[]): Item[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return frames.toSorted((a, b) => compare(a.name, b.name));
}

/** Returns a name without its extension and frame number: `walk` for `walk_1.png`. */
export function stemOf(name: string): string {
  return name.replace(/\.[a-z]\w*$/i, '').replace(/[\s_./(-]{0,4}\d{1,20}\)?$/, '');
}

/** Groups frames by stem, so that `walk_1.png` and `walk_2.png` form the tag `walk`. */
export function tagsFromNames<Item extends { name: string }>(frames: Item[]): Tags<Item> {
  const tags: Tags<Item> = new Map();
  for (const frame of frames) {
    const stem = stemOf(frame.name);
    if (stem && !tags.get(stem)?.push(frame)) tags.set(stem, [frame]);
  }
  return tags;
}

/**
 * Returns a tag's frames, or throws an error that lists the tags. Names are normalised first,
 * because macOS stores an accent as a separate character and a keyboard does not type it so.
 */
export function pickTag<Item>(path: string, tags: Tags<Item>, tag: string): Item[] {
  for (const [name, frames] of tags) if (name.normalize() === tag.normalize()) return frames;
  const known = tags.size > 0 ? `Its tags are ${[...tags.keys()].join(', ')}.` : 'It has no tags.';
  throw new FileError(path, 'invalid', `there is no tag "${tag}". ${known}`);
}
