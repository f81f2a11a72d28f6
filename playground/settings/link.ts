// Reads and writes the links that hold a page's settings. docs/playground.md describes the format.
// People keep links, so every later release must read what this release writes. Adding an option is
// safe, but changing a meaning needs a new version and a reader for the old version. A link holds
// option values and never the name of a playground preset, so those presets are free to change.
// test/playground/link.test.ts pins links that must keep working.

import type { Size } from 'blitfx';
import { optionSpecs } from 'blitfx';
import { FITS, type Fit } from '../../src/bake/framing.js';
import { KEYS, type Key } from '../../src/bake/keying.js';
import { HOLE_MODES, type HoleMode } from '../../src/bake/logo/holes.js';
import type { ChosenFile } from '../pictures/chosen-file.js';
import { type EffectName, hexColor, type Options, resolveOptions } from './options.js';
import { readChoice, readColor, readNumber, readValue, writeValue } from './values.js';

const VERSION = 'v1';
const MAX_QUOTE_LENGTH = 60;
export const EFFECT_NAMES: readonly EffectName[] = ['afterimage', 'residual', 'crt', 'morph'];
export const RENDERERS = ['cpu', 'gpu'] as const;
export type Renderer = (typeof RENDERERS)[number];

export const FORMATS = ['video', 'gif'] as const;
export type Format = (typeof FORMATS)[number];
export const FONTS = ['sans-serif', 'serif', 'monospace'] as const;
export type Font = (typeof FONTS)[number];
export const MODES = ['dissolve', 'assemble'] as const;
export type Mode = (typeof MODES)[number];
/** The page's built-in scenery, transparency, or a 0xRRGGBB colour. */
export type Backdrop = 'scene' | 'clear' | number;
/** The keys of `Settings` that hold the typed text for the first and second slots. */
export const TEXT_KEYS = ['text', 'text2'] as const;
export const MAX_TEXT_LENGTH = 200;
export const SIDE_LIMITS = { min: 16, max: 2160 };

export interface Settings {
  /** The effect's options, in the form that the library takes. */
  options: Options;
  renderer: Renderer;
  /** The time at which the scene is paused, in seconds. It is absent while the scene plays. */
  time?: number;
  /** The position of the before-and-after split, as a fraction of the width. */
  compare?: number;
  /** The output's size. If `size`, `backdrop` or `cutout` is absent, the page chooses a value. */
  size?: Size;
  backdrop?: Backdrop;
  cutout?: boolean;
  /** What the cut-out does with enclosed areas in the colour that it removes. */
  holes?: HoleMode;
  /** The colour in which to repaint text and single-colour art. */
  color?: number;
  font?: Font;
  text?: string;
  text2?: string;
  /** Makes the morph dissolve into nothing, or assemble from nothing. */
  mode?: Mode;
  /** The kind of file to preview and to save. It is a video by default. */
  format?: Format;
  /** How a picture of another shape goes into the output. */
  fit?: Fit;
  /** What leaves a residual trail in a video or an animation, and how readily. */
  key?: Key;
  threshold?: number;
  /** The visitor's file for each slot. Files stay in memory, and are no part of a link. */
  files?: readonly (ChosenFile | undefined)[];
}

export interface Link {
  /** Absent for the home page. */
  effect?: EffectName;
  /** Absent for a link that only names a page. */
  settings?: Settings;
  /** A message for each part of the link that could not be used. */
  problems: string[];
}

type ViewSettings = Required<Omit<Settings, 'options' | 'files'>>;
type FieldCodec<Value> = { read(text: string): Value; write?(value: Value): string };

const TEXT_FIELD: FieldCodec<string> = { read: readText, write: encodeURIComponent };

/** How to read and write each setting whose name in a link starts with `view.`. */
const VIEW_FIELDS: { [Name in keyof ViewSettings]: FieldCodec<ViewSettings[Name]> } = {
  renderer: { read: (text) => readChoice(text, RENDERERS) },
  time: { read: (text) => readUpTo(text, 3600) },
  compare: { read: (text) => readUpTo(text, 1) },
  size: { read: readSize, write: ({ width, height }) => `${width}x${height}` },
  backdrop: {
    read: (text) => (text === 'scene' || text === 'clear' ? text : readColor(text)),
    write: (backdrop) => (typeof backdrop === 'number' ? hexColor(backdrop) : backdrop),
  },
  cutout: { read: (text) => readChoice(text, ['true', 'false']) === 'true' },
  holes: { read: (text) => readChoice(text, HOLE_MODES) },
  color: { read: readColor, write: hexColor },
  font: { read: (text) => readChoice(text, FONTS) },
  text: TEXT_FIELD,
  text2: TEXT_FIELD,
  mode: { read: (text) => readChoice(text, MODES) },
  format: { read: (text) => readChoice(text, FORMATS) },
  fit: { read: (text) => readChoice(text, FITS) },
  key: { read: (text) => readChoice(text, KEYS) },
  threshold: { read: (text) => readUpTo(text, 1) },
};

export function writeLink(effect: EffectName, settings: Settings): string {
  const { options } = settings;
  const pairs = Object.entries(optionSpecs[effect]).flatMap(([name, spec]) =>
    options[name] === undefined ? [] : `${name}=${writeValue(spec, options[name])}`,
  );
  for (const name of Object.keys(VIEW_FIELDS) as (keyof ViewSettings)[]) {
    const [value, { write = String }] = [settings[name], VIEW_FIELDS[name] as FieldCodec<unknown>];
    const isDefault = value === undefined || (name === 'renderer' && value === 'cpu');
    if (!isDefault) pairs.push(`view.${name}=${write(value)}`);
  }
  return `#${VERSION}/${effect}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
}

function readText(text: string): string {
  if (text.length <= MAX_TEXT_LENGTH) return text;
  throw new Error(`It must be at most ${MAX_TEXT_LENGTH} characters.`);
}

export function readSize(text: string): Size {
  const [, width, height] = text.match(/^(\d+)x(\d+)$/)?.map(Number) ?? [];
  if ([width, height].every((side) => side >= SIDE_LIMITS.min && side <= SIDE_LIMITS.max)) {
    return { width, height };
  }
  throw new Error(
    `It must be a width and a height, each from ${SIDE_LIMITS.min} to ${SIDE_LIMITS.max}.`,
  );
}

function quote(text: string): string {
  return `“${text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text}”`;
}

function readUpTo(text: string, max: number): number {
  const value = readNumber(text);
  if (value >= 0 && value <= max) return value;
  throw new Error(`It must be from 0 to ${max}.`);
}

function readPair(
  effect: EffectName,
  options: Options,
  name: string,
  text: string,
): Partial<Settings> {
  const field = name.match(/^view\.(.*)/)?.[1] ?? '';
  if (Object.hasOwn(VIEW_FIELDS, field))
    return { [field]: VIEW_FIELDS[field as keyof ViewSettings].read(text) };
  if (!Object.hasOwn(optionSpecs[effect], name)) {
    throw new Error('This release has no such setting.');
  }
  const option = { [name]: readValue(optionSpecs[effect][name], text) };
  // The result is unused: this call throws if the library rejects the value.
  resolveOptions(effect, option);
  return { options: { ...options, ...option } };
}

/** Parses a link's hash, and never throws. A bad setting is left out and reported in `problems`. */
export function readLink(hash: string): Link {
  const [, version, page, query = ''] = hash.match(/^#?(?:(v\d+)\/)?([^?]*)(?:\?(.*))?$/s) ?? [];
  if (version && version !== VERSION) {
    const problem = `This link is in format ${quote(version)}, and this playground reads only ${VERSION}. Open it in a newer release.`;
    return { problems: [problem] };
  }
  if (page === '' || page === 'top') return { problems: [] };
  const effect = EFFECT_NAMES.find((name) => name === page);
  if (!effect) {
    return {
      problems: [`There is no page ${quote(page)}. The pages are ${EFFECT_NAMES.join(', ')}.`],
    };
  }
  if (!version) {
    const problem = `The link's settings were left out, because it does not begin with #${VERSION}/.`;
    return { effect, problems: query ? [problem] : [] };
  }
  const settings: Settings = { options: {}, renderer: 'cpu' };
  const problems: string[] = [];
  for (const [name, text] of new URLSearchParams(query)) {
    try {
      Object.assign(settings, readPair(effect, settings.options, name, text));
    } catch (error) {
      problems.push(
        `The link's ${quote(`${name}=${text}`)} was left out. ${(error as Error).message}`,
      );
    }
  }
  return { effect, settings, problems };
}
