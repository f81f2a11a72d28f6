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

/** What a frame's name says. */
export interface Named {
  sprite: Sprite;
  /** The tag that is in it. */
  tag?: string;
  number?: number;
  /** All of it but the number and the extension. */
  stem: string;
}

/** Where a word last stands whole in a name, or -1. A number may follow a word that ends in a letter. */
export function indexOfWord(name: string, word: string): number {
  const joins = (inside: string, outside = ''): boolean =>
    [/\p{L}/u, /\d/].some((kind) => kind.test(inside) && kind.test(outside));
  for (
    let at = word ? name.lastIndexOf(word) : -1;
    at >= 0;
    at = at && name.lastIndexOf(word, at - 1)
  ) {
    if (!joins(word[0], name[at - 1]) && !joins(word[word.length - 1], name[at + word.length]))
      return at;
    if (at === 0) break;
  }
  return -1;
}

/** The word that ends last in a name, and so is no part of its title; of two, the longer. */
export function findWord(name: string, words: string[]): { word: string; at: number } | undefined {
  const whole = words.map((word) => ({ word, at: indexOfWord(name, word) }));
  // The frame's number may follow a word's own at once.
  const glued = words
    .filter((word) => /\D\d+$/.test(word))
    .map((word) => ({ word, at: name.lastIndexOf(word) }));
  const found = [whole, glued]
    .map((each) => each.filter(({ at }) => at >= 0))
    .find((each) => each.length > 0);
  return found?.sort((a, b) => b.at + b.word.length - a.at - a.word.length || a.at - b.at)[0];
}

/** Of the numbers in the names, the frame's is the one that varies most, and of two the later. */
export function readNames(sprites: Sprite[], tags: Tag[]): Named[] {
  // A tag that is only a number cannot be told from a frame's.
  const words = tags.map(({ name }) => name).filter((name) => /\D/.test(name));
  const parsed = sprites.map((sprite) => {
    const bare = sprite.name.replace(/\.[a-z]\w*$/i, '');
    const { word = '', at = 0 } = findWord(bare, words) ?? {};
    const masked = bare.slice(0, at) + '_'.repeat(word.length) + bare.slice(at + word.length);
    return {
      sprite,
      bare,
      tag: word || undefined,
      numbers: [...masked.matchAll(/\d+/g)].reverse(),
    };
  });
  const variety = [0, 1, 2, 3].map(
    (slot) => new Set(parsed.flatMap(({ numbers }) => numbers[slot]?.[0] ?? [])).size,
  );
  const slot = variety.indexOf(Math.max(...variety));
  return parsed.map(({ sprite, bare, tag, numbers }) => {
    const digits = variety[slot] > 1 || sprites.length === 1 ? numbers[slot] : undefined;
    if (!digits) return { sprite, tag, stem: bare };
    const stem = bare.slice(0, digits.index) + bare.slice(digits.index + digits[0].length);
    return { sprite, tag, stem, number: Number(digits[0]) };
  });
}

/** Cuts the list wherever the numbers start again, as at each file, layer or tag that was split off. */
export function runsIn(frames: Named[]): Named[][] {
  const runs: Named[][] = [];
  for (const [i, now] of frames.entries()) {
    const before = frames[i - 1];
    const isUnnumbered = now.number === undefined && before?.number === undefined;
    const continues = isUnnumbered
      ? now.stem === before?.stem
      : Number(now.number) > Number(before?.number);
    if (continues) runs[runs.length - 1].push(now);
    else runs.push([now]);
  }
  return runs;
}
