// Parsers for the values of options, as people type them. An error says only what was expected, and
// the caller puts the option's name and the rejected text in front of it.
import type { PointLike, Size } from '../../index.js';
import { MAX_FRAMES, MAX_JOBS } from '../limits.js';
import type { FrameRange } from './settings.js';
import { didYouMean } from './suggest.js';

export type Parser<Value> = (text: string) => Value | Promise<Value>;

/** A size, a shape such as 9:16, or a multiple of the input's size. */
export type SizeRequest = Size | { aspectRatio: number } | { factor: number };

const SECONDS_PER_UNIT: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600 };
const NAMED_HEIGHTS = new Map([
  ['4k', 2160],
  ['8k', 4320],
]);

function throwExpected(what: string): never {
  throw new RangeError(`Expected ${what}`);
}

function toNumber(text: string): number {
  return text.trim() === '' ? Number.NaN : Number(text);
}

/** Parses a number, a percentage (80%), a fraction (30000/1001), or a number with its unit (2x). */
export function parseNumber(text: string): number {
  const [top, bottom = '1', extra] = text.replace(/(%|x|×|px|fps|deg|°)$/i, '').split('/');
  const value = toNumber(top) / toNumber(bottom) / (text.endsWith('%') ? 100 : 1);
  const isValid = Number.isFinite(value) && extra === undefined;
  return isValid ? value : throwExpected('a number, such as 2, 0.5 or 80%.');
}

/** Parses a time in seconds: 1.5, 2s, 500ms, 1m30s, 0:05 or 1:02:03.5. */
export function parseTime(text: string): number {
  if (/^\d+(:[0-5]?\d){1,2}(\.\d+)?$/.test(text))
    return text.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  const term = /(\d*\.?\d+) ?(ms|s|m|h)(?:(?<=s)ec(?:ond)?s?|(?<=m)in(?:ute)?s?|(?<=h)ours?)? ?/gi;
  const terms = [...text.matchAll(term)];
  const seconds =
    terms.length > 0 && text.replace(term, '') === ''
      ? terms.reduce(
          (sum, [, n, unit]) => sum + Number(n) * SECONDS_PER_UNIT[unit.toLowerCase()],
          0,
        )
      : toNumber(text);
  return Number.isFinite(seconds) ? seconds : throwExpected('a time, such as 2, 500ms or 0:05.');
}

export function between(min: number, max: number, parse = parseNumber): Parser<number> {
  const kind = parse === parseTime ? 'seconds' : 'a number';
  return (text) => {
    const value = parse(text);
    return value >= min && value <= max ? value : throwExpected(`${kind} from ${min} to ${max}.`);
  };
}

/** A quality is a percentage already, so 80% is 80. */
export function parseQuality(text: string): number {
  return parseNumber(text.replace(/%$/, ''));
}

export function parsePixelCount(text: string): number {
  return /^\d+(px)?$/i.test(text) ? parseNumber(text) : throwExpected('a whole number from 0.');
}

export function parseJobs(text: string): number {
  const jobs = /^\d+$/.test(text) ? Number(text) : 0;
  return jobs >= 1 && jobs <= MAX_JOBS
    ? jobs
    : throwExpected(`a whole number from 1 to ${MAX_JOBS}.`);
}

export function parsePoint(text: string): PointLike {
  const parts = text.split(',');
  if (parts.length !== 2) throwExpected('x,y, such as 10,-4.');
  return { x: parseNumber(parts[0]), y: parseNumber(parts[1]) };
}

/** Parses `red,green,blue`. A single number applies to all three channels. */
export function parseChannels(text: string, parse = parseNumber): number[] {
  const parts = text.split(',').map((part) => parse(part));
  if (parts.length === 1) return [parts[0], parts[0], parts[0]];
  return parts.length === 3 ? parts : throwExpected('one number, or three as red,green,blue.');
}

/** Returns undefined for anything but an opaque or a fully transparent colour. */
async function tryParseColor(text: string): Promise<number | 'transparent' | undefined> {
  const [, digits] = /^(?:#|0x)?([\da-f]{6}|[\da-f]{3})$/i.exec(text) ?? [];
  if (digits)
    return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
  // culori is imported on demand, because it is slow to load.
  const { formatHex, parse } = await import('culori');
  const color = parse(text.toLowerCase());
  if (color?.alpha === 0) return 'transparent';
  const isOpaque = color && (color.alpha ?? 1) === 1;
  return isOpaque ? Number.parseInt(formatHex(color).slice(1), 16) : undefined;
}

export async function parseColor(text: string): Promise<number> {
  const color = await tryParseColor(text.trim());
  if (typeof color === 'number') return color;
  return throwExpected('an opaque colour, such as ff8800, teal or "rgb(255 136 0)".');
}

export function parseColors(text: string): Promise<number[]> {
  // A comma inside brackets, as in rgb(1, 2, 3), does not separate two colours.
  return Promise.all(text.split(/,(?![^(]*\))/).map(parseColor));
}

export async function parseBackground(text: string): Promise<number | 'transparent'> {
  if (/^(transparent|none)$/i.test(text)) return 'transparent';
  return (await tryParseColor(text)) ?? parseColor(text);
}

export async function parseCutout(text: string): Promise<number | 'auto' | 'none'> {
  const word = text.toLowerCase();
  if (word === 'auto' || word === 'none') return word;
  const color = await tryParseColor(text);
  if (typeof color === 'number') return color;
  return throwExpected('auto, none, or a colour such as ff00ff or white.');
}

/**
 * Parses a size such as 2MB or 2MiB. A site's upload limit may count a megabyte as 1000² or 1024²
 * bytes. MB means the smaller of the two here, so that a file passes either limit.
 */
export function parseBytes(text: string): number {
  const [, amount, prefix = '', binary] = /^(\d*\.?\d+) ?(?:([kmg])(i)?)?b?$/i.exec(text) ?? [];
  const unit = (binary ? 1024 : 1000) ** ['', 'k', 'm', 'g'].indexOf(prefix.toLowerCase());
  const bytes = Math.floor(Number((Number(amount) * unit).toPrecision(15)));
  return bytes >= 1 && Number.isSafeInteger(bytes)
    ? bytes
    : throwExpected('a size such as 2MB or 500kB.');
}

function tryParsePair(text: string): Size | undefined {
  const [, width, height] = (/^(\d+) ?[x×*] ?(\d+)(?:px)?$/i.exec(text) ?? []).map(Number);
  return width >= 1 && height >= 1 ? { width, height } : undefined;
}

/** Parses 640x360, 512 for a square, 1080p or 4k for 16:9, a shape such as 9:16, or 50% or 2x. */
export function parseSize(text: string): SizeRequest {
  const pair = tryParsePair(text.replace(/^(\d+)(px)?$/i, '$1x$1'));
  if (pair) return pair;
  const height = NAMED_HEIGHTS.get(text.toLowerCase()) ?? Number(/^(\d+)p$/i.exec(text)?.[1]);
  if (height >= 1) return { width: 2 * Math.ceil((height * 8) / 9), height };
  const [, across, down] = (/^(\d*\.?\d+):(\d*\.?\d+)$/.exec(text) ?? []).map(Number);
  if (across > 0 && down > 0) return { aspectRatio: across / down };
  const factor = /^\d*\.?\d+[%x×]$/i.test(text) ? parseNumber(text) : 0;
  return factor > 0
    ? { factor }
    : throwExpected('WxH such as 640x360, or 512, 1080p, 9:16 or 50%.');
}

export function parseGrid(text: string): Size | { columns: number; rows: number } {
  const pair = tryParsePair(text) ?? throwExpected('CxR such as 8x2, or WxH such as 32x48px.');
  return /px$/i.test(text) ? pair : { columns: pair.width, rows: pair.height };
}

export function parseFrameRange(text: string): FrameRange {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const range = { first: Number(first), last: Number(last) };
  if (range.first > MAX_FRAMES) throwExpected(`a first frame of at most ${MAX_FRAMES}, the limit.`);
  return range.first <= range.last ? range : throwExpected('A-B, counted from 0, such as 0-59.');
}

/** Finds a choice in any letter case, and with or without its hyphens. */
export function findChoice<Choice extends string>(
  choices: readonly Choice[],
  text: string,
): Choice | undefined {
  const normalise = (word: string): string =>
    word.toLowerCase().replace(/[-_ ]/g, '').replace('centre', 'center');
  return choices.find((choice) => normalise(choice) === normalise(text));
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Parser<Choice> {
  return (text) =>
    findChoice(choices, text) ??
    throwExpected(`one of ${choices.join(', ')}.${didYouMean(text, choices)}`);
}
