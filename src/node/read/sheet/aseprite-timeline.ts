// A tag counts frames of the timeline, but an export may leave frames out, repeat them, or join several
// files. This finds a tag's frames in the export, and gives none where two readings would differ.
import { inNaturalOrder } from '../names.js';
import {
  hasDefaultName,
  namesAseprite,
  partsOf,
  runsIn,
  type Tag,
  wordsIn,
} from './aseprite-names.js';
import type { Json, Sprite } from './sprite.js';

/** A tag's frames in order, or why they cannot be told, with the setting to change. */
export type Reading = Sprite[] | string;

const LEFT_OUT =
  'the sheet leaves frames out, and does not tell which. Export all frames, without "Ignore Empty", or with "Split Tags"';
const NOT_EXPORTED = 'none of those is in the sheet. Export all frames';
const SEVERAL_FILES =
  'the sheet joins several files or parts, and does not tell whose tag it is. Export each on its own, or with "Split Tags"';

const lengthOf = ({ from, to }: Tag): number => to - from + 1;
const byPlace = (sprites: Sprite[], { from, to }: Tag): Sprite[] => sprites.slice(from, to + 1);
const fitIn = (sprites: Sprite[], tags: Tag[]): boolean =>
  tags.every(({ to }) => to < sprites.length);

/** A file lists its tags by their start. */
const areOneList = (tags: Tag[]): boolean =>
  tags.every(({ from }, i) => from >= (tags[i - 1]?.from ?? 0));

/** Whether a run's names count from 0 or from 1, going by which makes its ends meet those of tags. */
function baseOf(run: Sprite[], tags: Tag[], first: number, last: number): number | undefined {
  if (first === 0 || run.every(hasDefaultName)) return 0;
  const [fromZero, fromOne] = [0, 1].map(
    (base) =>
      +tags.some(({ from }) => from === first - base) + +tags.some(({ to }) => to === last - base),
  );
  return fromZero === fromOne ? undefined : +(fromOne > fromZero);
}

/** Reads frames of one file, whose numbers rise. */
function readRun(run: Sprite[], tags: Tag[], tag: Tag): Reading {
  const numbers = run.map((sprite, i) => partsOf(sprite).number ?? i);
  const [first, last] = [numbers[0], numbers[run.length - 1]];
  const hasGaps = last - first >= run.length;
  const fits = fitIn(run, tags);
  const placed = byPlace(run, tag);
  if (!hasGaps && first === 0) return fits ? placed : LEFT_OUT;
  if (!hasGaps && fits) {
    // A part of the timeline, or the whole of it under names that do not count from 0.
    const isDefault = run.every(hasDefaultName);
    const coverAll =
      tags.some(({ from }) => from === 0) && tags.some(({ to }) => to === run.length - 1);
    if (first === 1) return !isDefault || coverAll ? placed : LEFT_OUT;
    if (tags.every(({ to }) => to < first)) return placed;
  }
  const base = baseOf(run, tags, first, last);
  if (base === undefined) return LEFT_OUT;
  const numbered = run.filter(
    (_, i) => numbers[i] - base >= tag.from && numbers[i] - base <= tag.to,
  );
  // Some versions move the tags as they leave out empty frames.
  const agree = numbered.length === placed.length && numbered[0] === placed[0];
  if (hasGaps && fits && !agree) return LEFT_OUT;
  return numbered.length > 0 ? numbered : NOT_EXPORTED;
}

/** The run of each tag, if each takes the earliest that it can. */
function earliestRuns(
  runs: Sprite[][],
  tags: Tag[],
  areInOrder: (before: Tag, tag: Tag) => boolean,
): number[] {
  let at = 0;
  return tags.map((tag, i) => {
    if (i > 0 && !areInOrder(tags[i - 1], tag)) at++;
    const lastOf = (run: Sprite[]): number => partsOf(run[run.length - 1]).number ?? run.length - 1;
    while (at < runs.length && tag.to > lastOf(runs[at])) at++;
    return at;
  });
}

/** Reads several files, each of whose tags count from its own start. */
function readFiles(runs: Sprite[][], tags: Tag[], tag: Tag): Reading {
  const earliest = earliestRuns(runs, tags, (a, b) => a.from <= b.from);
  const latest = earliestRuns(runs.toReversed(), tags.toReversed(), (a, b) => a.from >= b.from)
    .map((at) => runs.length - 1 - at)
    .reverse();
  if (earliest.some((at) => at >= runs.length)) {
    return areOneList(tags) && fitIn(runs.flat(), tags) ? byPlace(runs.flat(), tag) : SEVERAL_FILES;
  }
  const at = earliest[tags.indexOf(tag)];
  const hasTwin = tags.some(({ name }, i) => name === tag.name && earliest[i] !== at);
  if (at !== latest[tags.indexOf(tag)] || hasTwin) return SEVERAL_FILES;
  return readRun(runs[at], [tag], tag);
}

/** Gives the function that reads each of `tags`. */
export function timelineReader(sprites: Sprite[], tags: Tag[], meta: Json): (tag: Tag) => Reading {
  const stems = sprites.map((sprite) => partsOf(sprite).stem);
  const tagNames = wordsIn(
    stems,
    tags.map(({ name }) => name),
  );
  const runs = runsIn(sprites);
  const fits = fitIn(sprites, tags);
  const hasOneStem = new Set(stems).size === 1;
  const isSplit = stems.every((stem, i) => stem.includes(`#${tagNames[i]}`));
  const areNamed = isSplit || (!hasOneStem && tagNames.some(Boolean));
  const areNamedInPlace =
    fits &&
    tagNames.every(
      (name, i) => !name || tags.some((tag) => tag.name === name && i >= tag.from && i <= tag.to),
    );
  const hasRunForEach =
    runs.length > 1 &&
    runs.length === tags.length &&
    tags.every((tag, i) => lengthOf(tag) === runs[i].length);
  // Names that count within each tag start again at its ends.
  const restartAtTags = runs.slice(1).every(([first]) => {
    const at = sprites.indexOf(first);
    return tags.some(({ from, to }) => from === at || to + 1 === at);
  });
  const isForeign = !namesAseprite(meta) && !sprites.some(hasDefaultName);

  return (tag) => {
    if (isForeign && fits) return byPlace(sprites, tag);
    const named = sprites.filter((_, i) => tagNames[i] === tag.name);
    if (named.length === lengthOf(tag) && (areNamed || !fits)) return inNaturalOrder(named);
    const isOnlyOfName = tags.every((other) => other === tag || other.name !== tag.name);
    if (hasRunForEach && (isOnlyOfName || (fits && restartAtTags && tags[1].from > 0)))
      return runs[tags.indexOf(tag)];
    if (areNamed && areNamedInPlace) return byPlace(sprites, tag);
    if (areNamed && named.length > 0 && named.length < lengthOf(tag)) {
      // Without "Split Tags", a frame under two tags is named after only one.
      const overlaps = tags.some(
        (other) => other !== tag && other.from <= tag.to && other.to >= tag.from,
      );
      if (isSplit || !overlaps) return inNaturalOrder(named);
    }
    if (isSplit) return named.length > 0 ? SEVERAL_FILES : NOT_EXPORTED;
    if (runs.length === 1) return readRun(sprites, tags, tag);
    if (
      hasOneStem &&
      fits &&
      restartAtTags &&
      areOneList(tags) &&
      tags.some(({ to }) => to >= runs[0].length)
    )
      return byPlace(sprites, tag);
    return readFiles(runs, tags, tag);
  };
}
