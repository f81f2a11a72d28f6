// Parsers for the values of flags. The errors say only what was expected, because Commander puts
// the flag's name and the rejected text in front of each message.
import { InvalidArgumentError } from 'commander';
import type { PointLike, Size } from '../../index.js';
import { MAX_FRAMES, MAX_JOBS } from '../../node/limits.js';
import { didYouMean } from './suggest.js';

export interface FrameRange {
  first: number;
  last: number;
}

const NAMED_COLORS = new Map([
  ['black', 0x000000],
  ['white', 0xffffff],
]);

function throwExpected(what: string): never {
  throw new InvalidArgumentError(`Expected ${what}`);
}

export function parseNumber(text: string): number {
  const value = text.trim() === '' ? Number.NaN : Number(text);
  return Number.isFinite(value) ? value : throwExpected('a number, such as 2 or 0.5.');
}

export function numberBetween(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = parseNumber(text);
    return value >= min && value <= max ? value : throwExpected(`a number from ${min} to ${max}.`);
  };
}

export function parseCount(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : throwExpected('a whole number from 0.');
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
export function parseChannels(text: string): number[] {
  const parts = text.split(',').map(parseNumber);
  if (parts.length === 1) return [parts[0], parts[0], parts[0]];
  return parts.length === 3 ? parts : throwExpected('one number, or three as red,green,blue.');
}

function tryParseColor(text: string): number | undefined {
  const [, digits] = /^(?:#|0x)?([\da-f]{6}|[\da-f]{3})$/i.exec(text.trim()) ?? [];
  if (digits)
    return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
  return NAMED_COLORS.get(text.toLowerCase());
}

export function parseColor(text: string): number {
  return tryParseColor(text) ?? throwExpected('a colour such as ff8800, "#f80", black or white.');
}

export function parseColors(text: string): number[] {
  return text.split(',').map(parseColor);
}

export function parseBackground(text: string): number | 'transparent' {
  return /^(transparent|none)$/i.test(text) ? 'transparent' : parseColor(text);
}

export function parseCutout(text: string): number | 'auto' | 'none' {
  if (text === 'auto' || text === 'none') return text;
  return tryParseColor(text) ?? throwExpected('auto, none, or a colour such as ff00ff or white.');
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

export function parseSize(text: string): Size {
  const [, width, height] = (/^(\d+)[x×](\d+)$/i.exec(text) ?? []).map(Number);
  return width >= 1 && height >= 1 ? { width, height } : throwExpected('WxH, such as 640x360.');
}

export function parseGrid(text: string): Size | { columns: number; rows: number } {
  const { width, height } = parseSize(text.replace(/px$/i, ''));
  return /px$/i.test(text) ? { width, height } : { columns: width, rows: height };
}

export function parseFrameRange(text: string): FrameRange {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const range = { first: Number(first), last: Number(last) };
  if (range.first > MAX_FRAMES) throwExpected(`a first frame of at most ${MAX_FRAMES}, the limit.`);
  return range.first <= range.last ? range : throwExpected('A-B, counted from 0, such as 0-59.');
}

export function oneOf(choices: readonly string[]): (text: string) => string {
  return (text) =>
    choices.includes(text)
      ? text
      : throwExpected(`one of ${choices.join(', ')}.${didYouMean(text, choices)}`);
}
