// Finds the exported frames that belong to an Aseprite tag. A tag is a range of timeline frames,
// but an export may omit frames, repeat them, or join several files. So a frame's index in the
// export may differ from its index in the timeline. Where two interpretations of an export give
// different frames, the result is an error message rather than a guess.
import {
  hasDefaultName,
  isFromAseprite,
  type ParsedFrame,
  parseNames,
  splitIntoRuns,
  type Tag,
} from './aseprite-names.js';
import type { Json, Sprite } from './sprite.js';

/** A tag's frames in order, or a message that says why they are unknown and what to change. */
type TagMatch = ParsedFrame[] | string;

const LEFT_OUT =
  'the sheet leaves frames out, and does not tell which. Export all frames, without "Ignore Empty", or with "Split Tags"';
const NOT_EXPORTED = 'none of those is in the sheet. Export all frames';
const SEVERAL_FILES =
  'the sheet joins several files or parts, and does not tell whose tag it is. Export each on its own, or with "Split Tags"';

const lengthOf = ({ from, to }: Tag): number => to - from + 1;
const sliceByIndex = (frames: ParsedFrame[], { from, to }: Tag): ParsedFrame[] =>
  frames.slice(from, to + 1);
const allTagsFit = (frames: ParsedFrame[], tags: Tag[]): boolean =>
  tags.every(({ to }) => to < frames.length);

const haveDefaultNames = (run: ParsedFrame[]): boolean =>
  run.every(({ sprite }) => hasDefaultName(sprite));
const overlap = (a: Tag, b: Tag): boolean => a.from <= b.to && a.to >= b.from;

/** Whether the tags could all come from one file, which lists its tags by their first frame. */
const areSortedByStart = (tags: Tag[]): boolean =>
  tags.every(({ from }, i) => from >= (tags[i - 1]?.from ?? 0));

/**
 * Returns whether a run's frame numbers count from 0 or from 1, judging by which base aligns the
 * ends of the run with the ends of tags. Returns undefined if that is ambiguous.
 */
function numberingBaseOf(
  run: ParsedFrame[],
  tags: Tag[],
  first: number,
  last: number,
): number | undefined {
  if (first === 0 || haveDefaultNames(run)) return 0;
  const [fromZero, fromOne] = [0, 1].map(
    (base) =>
      +tags.some(({ from }) => from === first - base) + +tags.some(({ to }) => to === last - base),
  );
  if (fromZero > fromOne) return 0;
  return fromZero === 0 && fromOne > 0 ? 1 : undefined;
}

/** Finds a tag's frames in a single run: the frames of one file, with rising numbers. */
function matchInRun(run: ParsedFrame[], tags: Tag[], tag: Tag): TagMatch {
  const numbers = run.map(({ number }, i) => number ?? i);
  const [first, last] = [numbers[0], numbers[run.length - 1]];
  const hasGaps = last - first >= run.length;
  const fits = allTagsFit(run, tags);
  const byIndex = sliceByIndex(run, tag);
  if (!hasGaps && !fits && first <= (haveDefaultNames(run) ? 0 : 1)) {
    // The run is a renumbered part of the timeline, and could be any part. It is accepted only if
    // there is one tag and the lengths agree.
    return tags.length === 1 && run.length === lengthOf(tag) ? run : LEFT_OUT;
  }
  if (!hasGaps && first === 0) return byIndex;
  if (!hasGaps && fits) {
    // The run is either a part of the timeline, or all of it with numbers that do not start at 0.
    const isDefault = haveDefaultNames(run);
    const coverAll =
      tags.some(({ from }) => from === 0) && tags.some(({ to }) => to === run.length - 1);
    if (first === 1) return !isDefault || coverAll ? byIndex : LEFT_OUT;
    if (tags.every(({ to }) => to < first)) return byIndex;
  }
  const base = numberingBaseOf(run, tags, first, last);
  if (base === undefined) return LEFT_OUT;
  const byNumber = run.filter(
    (_, i) => numbers[i] - base >= tag.from && numbers[i] - base <= tag.to,
  );
  // Some versions of Aseprite shift the tags when they omit empty frames. So if the tags also fit
  // by index, matching by index and matching by number must agree.
  const agree = byNumber.length === byIndex.length && byNumber[0] === byIndex[0];
  if (hasGaps && fits && !agree) return LEFT_OUT;
  return byNumber.length > 0 ? byNumber : NOT_EXPORTED;
}

/** Assigns each tag to the earliest run that can hold it, and returns the runs' indices. */
function earliestRuns(
  runs: ParsedFrame[][],
  tags: Tag[],
  areInOrder: (before: Tag, tag: Tag) => boolean,
): number[] {
  let at = 0;
  return tags.map((tag, i) => {
    if (i > 0 && !areInOrder(tags[i - 1], tag)) at++;
    const lastOf = (run: ParsedFrame[]): number => run[run.length - 1].number ?? run.length - 1;
    while (at < runs.length && tag.to > lastOf(runs[at])) at++;
    return at;
  });
}

/**
 * Finds a tag's frames in an export of several files, where each file's tags count from that file's
 * start. The tag's file is known only if its earliest and latest possible runs agree.
 */
function matchInFiles(runs: ParsedFrame[][], tags: Tag[], tag: Tag): TagMatch {
  const earliest = earliestRuns(runs, tags, (a, b) => a.from <= b.from);
  const latest = earliestRuns(runs.toReversed(), tags.toReversed(), (a, b) => a.from >= b.from)
    .map((at) => runs.length - 1 - at)
    .reverse();
  if (earliest.some((at) => at >= runs.length)) return LEFT_OUT;
  const at = earliest[tags.indexOf(tag)];
  const hasDuplicateName = tags.some(({ name }, i) => name === tag.name && earliest[i] !== at);
  if (at !== latest[tags.indexOf(tag)] || hasDuplicateName) return SEVERAL_FILES;
  return matchInRun(runs[at], [tag], tag);
}

/** Whether several runs together form one whole timeline, judging by their names and count. */
function isWholeTimeline(frames: ParsedFrame[], runs: ParsedFrame[][], tags: Tag[]): boolean {
  const skips = frames.some(
    ({ stem, number }, i) =>
      number !== i &&
      stem === frames[i - 1]?.stem &&
      Number(number) > Number(frames[i - 1].number) + 1,
  );
  const areInPlace = frames.every(
    ({ tag }, i) => !tag || tags.some(({ name, from, to }) => name === tag && i >= from && i <= to),
  );
  if (skips || !(areInPlace && allTagsFit(frames, tags) && areSortedByStart(tags))) return false;
  // If a tag reaches past the end of every run, the runs cannot be separate files or layers. The
  // numbers must restart for another reason.
  return runs.length > 1 && tags.some(({ to }) => runs.every((run) => to >= run.length));
}

/**
 * Clears each frame's `tag` if the match was really the file's title, which all the names share and
 * which may equal a tag's name.
 */
function clearTitleMatches(frames: ParsedFrame[], tags: Tag[]): ParsedFrame[] {
  const isTitle =
    new Set(frames.map(({ stem }) => stem)).size === 1 &&
    allTagsFit(frames, tags) &&
    !frames[0].stem.includes('#');
  return isTitle ? frames.map((frame) => ({ ...frame, tag: undefined })) : frames;
}

/** Returns a function that finds a tag's sprites, or returns a message that says why it cannot. */
export function createTagMatcher(
  sprites: Sprite[],
  tags: Tag[],
  meta: Json,
): (tag: Tag) => Sprite[] | string {
  const frames = clearTitleMatches(parseNames(sprites, tags), tags);
  const runs = splitIntoRuns(frames);
  const isFromOtherTool = !isFromAseprite(meta) && !sprites.some(hasDefaultName);
  const namesHaveTags = frames.some(({ tag }) => tag);
  const isSplit = frames.every(({ stem, tag }) => stem.includes(`#${tag}`));
  const isWhole = !isSplit && isWholeTimeline(frames, runs, tags);
  const hasRunForEach =
    runs.length > 1 &&
    runs.length === tags.length &&
    tags.every((tag, i) => lengthOf(tag) === runs[i].length);

  const matchByNumber = (tag: Tag, hasDuplicateName: boolean): TagMatch => {
    if (hasRunForEach && !hasDuplicateName) return runs[tags.indexOf(tag)];
    if (isWhole) return sliceByIndex(frames, tag);
    return runs.length === 1 ? matchInRun(frames, tags, tag) : matchInFiles(runs, tags, tag);
  };
  const matchTag = (tag: Tag): TagMatch => {
    if (isFromOtherTool && allTagsFit(frames, tags)) return sliceByIndex(frames, tag);
    const hasDuplicateName = tags.some((other) => other !== tag && other.name === tag.name);
    if (!namesHaveTags) return matchByNumber(tag, hasDuplicateName);
    const named = frames
      .filter((frame) => frame.tag === tag.name)
      .sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
    const overlappingTags = tags.filter((other) => overlap(other, tag)).map(({ name }) => name);
    // Without "Split Tags", a frame that belongs to two tags is named after only one of them.
    const areAllNamed =
      named.length === lengthOf(tag) ||
      (!hasDuplicateName && (isSplit || overlappingTags.length === 1));
    if (areAllNamed && named.length <= lengthOf(tag))
      return named.length > 0 ? named : NOT_EXPORTED;
    const match = matchByNumber(tag, hasDuplicateName);
    if (typeof match === 'string') return match;
    const fitsNames =
      match.every((frame) => overlappingTags.includes(frame.tag as string)) &&
      (hasDuplicateName || named.every((frame) => match.includes(frame)));
    return fitsNames ? match : LEFT_OUT;
  };
  return (tag) => {
    const match = matchTag(tag);
    return typeof match === 'string' ? match : match.map(({ sprite }) => sprite);
  };
}
