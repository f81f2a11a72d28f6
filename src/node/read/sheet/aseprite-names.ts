// Parses the frame names of an Aseprite export. The export does not record which file, layer or
// timeline frame each of its frames came from, so only the names can tell. By default a name is
// `{title} ({layer}) #{tag} {frame}.{extension}`.
import { asArray, asObject, type Json, type Sprite } from './sprite.js';

export interface Tag {
  name: string;
  /** The tag's first and last frame in the timeline, both inclusive. */
  from: number;
  to: number;
  direction: unknown;
}

export function tagsIn(meta: Json): Tag[] {
  return asArray(meta.frameTags)
    .map(asObject)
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

export function isFromAseprite(meta: Json): boolean {
  return /aseprite|libresprite/i.test(String(meta.app));
}

/** A sprite, with the parts that were parsed from its name. */
export interface ParsedFrame {
  sprite: Sprite;
  /** The tag whose name appears in the frame's name. */
  tag?: string;
  number?: number;
  /** The name without its frame number and extension. */
  stem: string;
}

/**
 * Returns the last index at which `word` appears in `name` as a whole word, or -1. A change between
 * letters and digits counts as a word boundary, so `walk` is found in `walk3`.
 */
export function indexOfWord(name: string, word: string): number {
  const continuesWord = (inside: string, outside = ''): boolean =>
    [/\p{L}/u, /\d/].some((kind) => kind.test(inside) && kind.test(outside));
  for (
    let at = word ? name.lastIndexOf(word) : -1;
    at >= 0;
    at = at && name.lastIndexOf(word, at - 1)
  ) {
    if (
      !continuesWord(word[0], name[at - 1]) &&
      !continuesWord(word[word.length - 1], name[at + word.length])
    )
      return at;
    if (at === 0) break;
  }
  return -1;
}

/**
 * Finds which of `words` appears in `name`. The match that ends last wins, because a name starts
 * with the file's title. If two matches end together, the longer wins.
 */
export function findWord(name: string, words: string[]): { word: string; at: number } | undefined {
  const whole = words.map((word) => ({ word, at: indexOfWord(name, word) }));
  // As a fallback, a word that ends in a digit may be followed directly by the frame number.
  const beforeDigits = words
    .filter((word) => /\D\d+$/.test(word))
    .map((word) => ({ word, at: name.lastIndexOf(word) }));
  const found = [whole, beforeDigits]
    .map((each) => each.filter(({ at }) => at >= 0))
    .find((each) => each.length > 0);
  return found?.sort((a, b) => b.at + b.word.length - a.at - a.word.length || a.at - b.at)[0];
}

/**
 * Parses each sprite's name. If the names hold several numbers, the frame number is the one that
 * takes the most different values. In a tie, the number nearer the end wins.
 */
export function parseNames(sprites: Sprite[], tags: Tag[]): ParsedFrame[] {
  // A tag whose name is only digits cannot be told from a frame number, so it is not searched for.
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
  const distinctCounts = [0, 1, 2, 3].map(
    (slot) => new Set(parsed.flatMap(({ numbers }) => numbers[slot]?.[0] ?? [])).size,
  );
  const slot = distinctCounts.indexOf(Math.max(...distinctCounts));
  return parsed.map(({ sprite, bare, tag, numbers }) => {
    const digits = distinctCounts[slot] > 1 || sprites.length === 1 ? numbers[slot] : undefined;
    if (!digits) return { sprite, tag, stem: bare };
    const stem = bare.slice(0, digits.index) + bare.slice(digits.index + digits[0].length);
    return { sprite, tag, stem, number: Number(digits[0]) };
  });
}

/**
 * Splits the frames into runs. A run is a stretch of frames with rising numbers, or of unnumbered
 * frames with one stem. The numbers restart at each file, layer or tag that was split off.
 */
export function splitIntoRuns(frames: ParsedFrame[]): ParsedFrame[][] {
  const runs: ParsedFrame[][] = [];
  for (const [i, frame] of frames.entries()) {
    const previous = frames[i - 1];
    const isUnnumbered = frame.number === undefined && previous?.number === undefined;
    const continues = isUnnumbered
      ? frame.stem === previous?.stem
      : Number(frame.number) > Number(previous?.number);
    if (continues) runs[runs.length - 1].push(frame);
    else runs.push([frame]);
  }
  return runs;
}
