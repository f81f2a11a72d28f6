// An Aseprite export does not say which file, layer or frame of the timeline each of its frames is.
// Only their names can tell, which by default are `{title} ({layer}) #{tag} {frame}.{extension}`.
import { type Json, listOf, objectOf, type Sprite } from './sprite.js';

export interface Tag {
  name: string;
  /** Frames of the timeline, with both ends included. */
  from: number;
  to: number;
  direction: unknown;
}

export function tagsIn(meta: Json): Tag[] {
  return listOf(meta.frameTags)
    .map(objectOf)
    .map(({ name, from, to, direction }) => ({
      name: String(name),
      from: Number(from),
      to: Number(to),
      direction,
    }));
}

export function hasDefaultName({ name }: Sprite): boolean {
  return /\.ase(prite)?$/i.test(name);
}

export function namesAseprite(meta: Json): boolean {
  return /aseprite|libresprite/i.test(String(meta.app));
}

/** A name's last number, and the rest of it but for the extension. */
export function partsOf({ name }: Sprite): { stem: string; number?: number } {
  const bare = name.replace(/\.[a-z]\w*$/i, '');
  const [, digits, after] = /(?<!\d)(\d+)(\D*)$/.exec(bare) ?? [];
  if (!digits) return { stem: bare };
  return { stem: bare.slice(0, -digits.length - after.length) + after, number: Number(digits) };
}

/** Cuts the list wherever the numbers start again, as at each file, layer or tag that was split off. */
export function runsIn(sprites: Sprite[]): Sprite[][] {
  const runs: Sprite[][] = [];
  let before: ReturnType<typeof partsOf> | undefined;
  for (const sprite of sprites) {
    const now = partsOf(sprite);
    const isUnnumbered = now.number === undefined && before?.number === undefined;
    const continues = isUnnumbered
      ? now.stem === before?.stem
      : Number(now.number) > Number(before?.number);
    if (continues) runs[runs.length - 1].push(sprite);
    else runs.push([sprite]);
    before = now;
  }
  return runs;
}

/** Where a word stands whole in a name, or -1. A number may follow a word that ends in a letter. */
export function indexOfWord(name: string, word: string): number {
  const joins = (inside: string, outside = ''): boolean =>
    [/\p{L}/u, /\d/].some((kind) => kind.test(inside) && kind.test(outside));
  for (let at = word ? name.indexOf(word) : -1; at >= 0; at = name.indexOf(word, at + 1)) {
    if (!joins(word[0], name[at - 1]) && !joins(word[word.length - 1], name[at + word.length]))
      return at;
  }
  return -1;
}

/** For each name, the longest of `words` in it. What all the names start with, the title, is passed over. */
export function wordsIn(names: string[], words: string[]): (string | undefined)[] {
  const distinct = [...new Set(names)];
  let shared = distinct.length > 1 ? distinct[0] : '';
  for (const name of distinct) while (!name.startsWith(shared)) shared = shared.slice(0, -1);
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  // A word that starts in what is shared, and goes on past it, is no part of the title.
  const find = (name: string): string | undefined =>
    longestFirst.find((word) => {
      const start = Math.max(0, shared.length - word.length + 1);
      const at = indexOfWord(name.slice(start), word);
      return at >= 0 && indexOfWord(name, word) >= 0;
    });
  const found = new Map(distinct.map((name) => [name, find(name)]));
  return names.map((name) => found.get(name));
}
