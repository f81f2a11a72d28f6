// Checks and parses the options of a bake that are not its effect's own.

import { PATHS } from '../../bake/afterimage/paths.js';
import { PLACES, type Place } from '../../bake/fit.js';
import { FITS } from '../../bake/framing.js';
import { KEYS } from '../../bake/keying.js';
import { HOLE_MODES } from '../../bake/logo/holes.js';
import { throwInvalid } from '../../core/options/check.js';
import type { PointLike, Size } from '../../index.js';
import { checkPath, checkSignal } from '../check.js';
import { parseOption } from './option-error.js';
import type { Settings } from './settings.js';
import {
  between,
  oneOf,
  type Parser,
  parseBackground,
  parseBytes,
  parseColor,
  parseCutout,
  parseFrameRange,
  parseGrid,
  parseJobs,
  parsePixelCount,
  parsePoint,
  parseQuality,
  parseSize,
  parseTime,
  type SizeRequest,
} from './values.js';

/** The settings before the inputs are open. The size and the CRT may still depend on files. */
export interface Request extends Omit<Settings, 'size' | 'crt'> {
  size?: SizeRequest;
  crt?: string | Record<string, unknown>;
  config?: string;
  seed?: number;
  quiet?: boolean;
}

type Reader = (name: string, value: unknown) => unknown;

const DAY_SECONDS = 86_400;

function subjectOf(name: string): string {
  return `bake option "${name}"`;
}

/** Writes a number, a size or a point as its flag would, so that one parser checks both forms. */
function toText(name: string, value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  const { width, height, x, y } = (value ?? {}) as Partial<Size & PointLike>;
  if (name === 'size' && width !== undefined) return `${width}x${height}`;
  if (name === 'velocity' && x !== undefined) return `${x},${y}`;
  return throwInvalid(subjectOf(name), 'a number, or text as its flag takes it', value);
}

function parsed(parse: Parser<unknown>): Reader {
  return (name, value) => parseOption(name, toText(name, value), parse);
}

function colorOr(parse: Parser<unknown>): Reader {
  return (name, value) =>
    parsed(parse)(name, typeof value === 'number' ? value.toString(16).padStart(6, '0') : value);
}

function ofType(type: 'string' | 'boolean' | 'function', allowed: string): Reader {
  return (name, value) =>
    typeof value === type ? value : throwInvalid(subjectOf(name), allowed, value);
}

const readText = ofType('string', 'text');
const readSwitch = ofType('boolean', 'true or false');
const readCallback = ofType('function', 'a function');

function readPath(name: string, value: unknown): unknown {
  checkPath(subjectOf(name), value);
  return value;
}

function readSignal(_: string, value: unknown): unknown {
  checkSignal('bake', value);
  return value;
}

function readCrt(name: string, value: unknown): unknown {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  if (isObject || (typeof value === 'string' && value !== '')) return value;
  return throwInvalid(subjectOf(name), "a preset's name, a config file or an object", value);
}

function createReaders(): Record<keyof Request, Reader> {
  return {
    output: readPath,
    fps: parsed(between(0.1, 240)),
    duration: parsed(between(0.001, DAY_SECONDS, parseTime)),
    size: parsed(parseSize),
    fit: parsed(oneOf(FITS)),
    background: colorOr(parseBackground),
    frames: parsed(parseFrameRange),
    quality: parsed(between(1, 100, parseQuality)),
    maxSize: parsed(parseBytes),
    once: readSwitch,
    jobs: parsed(parseJobs),
    force: readSwitch,
    quiet: readSwitch,
    config: readPath,
    seed: parsed(between(0, 0xffffffff)),
    scale: parsed(between(0.001, 64)),
    cutout: colorOr(parseCutout),
    holes: parsed(oneOf(HOLE_MODES)),
    color: colorOr(parseColor),
    font: readText,
    tag: readText,
    grid: parsed(parseGrid),
    gridMargin: parsed(parsePixelCount),
    gridSpacing: parsed(parsePixelCount),
    start: parsed(between(0, DAY_SECONDS, parseTime)),
    audio: readPath,
    over: readPath,
    place: parsed(oneOf(Object.keys(PLACES) as Place[])),
    at: parsed(between(0, DAY_SECONDS, parseTime)),
    crt: readCrt,
    caption: readText,
    hold: parsed(between(0, 3600, parseTime)),
    path: parsed(oneOf(Object.keys(PATHS))),
    velocity: parsed(parsePoint),
    facing: parsed(oneOf(['left', 'right'])),
    spriteFps: parsed(between(0.1, 240)),
    key: parsed(oneOf(KEYS)),
    threshold: parsed(between(0, 1)),
    signal: readSignal,
    onProgress: readCallback,
    onNote: readCallback,
  };
}

/** Parses the options that `names` lists, and ignores any others in `given`. */
export async function parseSettings(
  given: Record<string, unknown>,
  names: readonly (keyof Request)[],
): Promise<Request> {
  const readers = createReaders();
  const request: Record<string, unknown> = {};
  for (const name of names) {
    if (given[name] !== undefined || name === 'output')
      request[name] = await readers[name](name, given[name]);
  }
  if (request.quiet) Object.assign(request, { onProgress: undefined, onNote: undefined });
  return request as unknown as Request;
}
