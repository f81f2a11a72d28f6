// A tag counts frames of the timeline, but an export may leave frames out, repeat them, or join several
// files. This finds a tag's frames in the export, and gives none where two readings would differ.
import {
  hasDefaultName,
  type Named,
  namesAseprite,
  readNames,
  runsIn,
  type Tag,
} from './aseprite-names.js';
import type { Json, Sprite } from './sprite.js';

/** A tag's frames in order, or why they cannot be told, with the setting to change. */
type Reading = Named[] | string;

const LEFT_OUT =
  'the sheet leaves frames out, and does not tell which. Export all frames, without "Ignore Empty", or with "Split Tags"';
const NOT_EXPORTED = 'none of those is in the sheet. Export all frames';
const SEVERAL_FILES =
  'the sheet joins several files or parts, and does not tell whose tag it is. Export each on its own, or with "Split Tags"';

const lengthOf = ({ from, to }: Tag): number => to - from + 1;
const byPlace = (frames: Named[], { from, to }: Tag): Named[] => frames.slice(from, to + 1);
const fitIn = (frames: Named[], tags: Tag[]): boolean => tags.every(({ to }) => to < frames.length);

const areDefault = (run: Named[]): boolean => run.every(({ sprite }) => hasDefaultName(sprite));
const overlap = (a: Tag, b: Tag): boolean => a.from <= b.to && a.to >= b.from;

/** A file lists its tags by their start. */
const areOneList = (tags: Tag[]): boolean =>
  tags.every(({ from }, i) => from >= (tags[i - 1]?.from ?? 0));

/** Whether a run's names count from 0 or from 1, going by which makes its ends meet those of tags. */
function baseOf(run: Named[], tags: Tag[], first: number, last: number): number | undefined {
  if (first === 0 || areDefault(run)) return 0;
  const [fromZero, fromOne] = [0, 1].map(
    (base) =>
      +tags.some(({ from }) => from === first - base) + +tags.some(({ to }) => to === last - base),
  );
  if (fromZero > fromOne) return 0;
  return fromZero === 0 && fromOne > 0 ? 1 : undefined;
}

/** Reads frames of one file, whose numbers rise. */
function readRun(run: Named[], tags: Tag[], tag: Tag): Reading {
  const numbers = run.map(({ number }, i) => number ?? i);
  const [first, last] = [numbers[0], numbers[run.length - 1]];
  const hasGaps = last - first >= run.length;
  const fits = fitIn(run, tags);
  const placed = byPlace(run, tag);
  if (!hasGaps && !fits && first <= (areDefault(run) ? 0 : 1)) {
    // A part that was numbered anew could be any, unless it is the only tag.
    return tags.length === 1 && run.length === lengthOf(tag) ? run : LEFT_OUT;
  }
  if (!hasGaps && first === 0) return placed;
  if (!hasGaps && fits) {
    // A part of the timeline, or the whole of it under names that do not count from 0.
    const isDefault = areDefault(run);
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
  runs: Named[][],
  tags: Tag[],
  areInOrder: (before: Tag, tag: Tag) => boolean,
): number[] {
  let at = 0;
  return tags.map((tag, i) => {
    if (i > 0 && !areInOrder(tags[i - 1], tag)) at++;
    const lastOf = (run: Named[]): number => run[run.length - 1].number ?? run.length - 1;
    while (at < runs.length && tag.to > lastOf(runs[at])) at++;
    return at;
  });
}

/** Reads several files, each of whose tags count from its own start. */
function readFiles(runs: Named[][], tags: Tag[], tag: Tag): Reading {
  const earliest = earliestRuns(runs, tags, (a, b) => a.from <= b.from);
  const latest = earliestRuns(runs.toReversed(), tags.toReversed(), (a, b) => a.from >= b.from)
    .map((at) => runs.length - 1 - at)
    .reverse();
  if (earliest.some((at) => at >= runs.length)) return LEFT_OUT;
  const at = earliest[tags.indexOf(tag)];
  const hasTwin = tags.some(({ name }, i) => name === tag.name && earliest[i] !== at);
  if (at !== latest[tags.indexOf(tag)] || hasTwin) return SEVERAL_FILES;
  return readRun(runs[at], [tag], tag);
}

/** Whether the list is the whole timeline, as far as its names and its length tell. */
function isWholeTimeline(frames: Named[], runs: Named[][], tags: Tag[]): boolean {
  const skips = frames.some(
    ({ stem, number }, i) =>
      number !== i &&
      stem === frames[i - 1]?.stem &&
      Number(number) > Number(frames[i - 1].number) + 1,
  );
  const areInPlace = frames.every(
    ({ tag }, i) => !tag || tags.some(({ name, from, to }) => name === tag && i >= from && i <= to),
  );
  if (skips || !(areInPlace && fitIn(frames, tags) && areOneList(tags))) return false;
  // No one file or layer would hold such tags, so the numbers must start again for another reason.
  return runs.length > 1 && tags.some(({ to }) => runs.every((run) => to >= run.length));
}

/** Leaves a tag in the names only if it is one. A title that all of them share may be a tag's name too. */
function withoutTitle(frames: Named[], tags: Tag[]): Named[] {
  const isTitle =
    new Set(frames.map(({ stem }) => stem)).size === 1 &&
    fitIn(frames, tags) &&
    !frames[0].stem.includes('#');
  return isTitle ? frames.map((frame) => ({ ...frame, tag: undefined })) : frames;
}

/** Gives the function that reads each of `tags`: to its sprites, or to why it cannot. */
export function timelineReader(
  sprites: Sprite[],
  tags: Tag[],
  meta: Json,
): (tag: Tag) => Sprite[] | string {
  const frames = withoutTitle(readNames(sprites, tags), tags);
  const runs = runsIn(frames);
  const isForeign = !namesAseprite(meta) && !sprites.some(hasDefaultName);
  const areNamed = frames.some(({ tag }) => tag);
  const isSplit = frames.every(({ stem, tag }) => stem.includes(`#${tag}`));
  const isWhole = !isSplit && isWholeTimeline(frames, runs, tags);
  const hasRunForEach =
    runs.length > 1 &&
    runs.length === tags.length &&
    tags.every((tag, i) => lengthOf(tag) === runs[i].length);

  const readByNumber = (tag: Tag, hasTwin: boolean): Reading => {
    if (hasRunForEach && !hasTwin) return runs[tags.indexOf(tag)];
    if (isWhole) return byPlace(frames, tag);
    return runs.length === 1 ? readRun(frames, tags, tag) : readFiles(runs, tags, tag);
  };
  const read = (tag: Tag): Reading => {
    if (isForeign && fitIn(frames, tags)) return byPlace(frames, tag);
    const hasTwin = tags.some((other) => other !== tag && other.name === tag.name);
    if (!areNamed) return readByNumber(tag, hasTwin);
    const named = frames
      .filter((frame) => frame.tag === tag.name)
      .sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
    const neighbours = tags.filter((other) => overlap(other, tag)).map(({ name }) => name);
    // Without "Split Tags", a frame under two tags is named after only one of them.
    const areAllNamed =
      named.length === lengthOf(tag) || (!hasTwin && (isSplit || neighbours.length === 1));
    if (areAllNamed && named.length <= lengthOf(tag))
      return named.length > 0 ? named : NOT_EXPORTED;
    const reading = readByNumber(tag, hasTwin);
    if (typeof reading === 'string') return reading;
    const fitsNames =
      reading.every((frame) => neighbours.includes(frame.tag as string)) &&
      (hasTwin || named.every((frame) => reading.includes(frame)));
    return fitsNames ? reading : LEFT_OUT;
  };
  return (tag) => {
    const reading = read(tag);
    return typeof reading === 'string' ? reading : reading.map(({ sprite }) => sprite);
  };
}
