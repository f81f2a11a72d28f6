// People keep links, so every later release must read what this one writes. The format is in
// docs/playground.md. A change of meaning takes a new version, and a reader for the old one;
// a new option does not. A link holds values and never one of the page's presets, so those are free
// to change. test/playground/link.test.ts pins links that must keep working.

import type { Size } from 'blitfx';
import { optionSpecs } from 'blitfx';
import { type EffectName, hex, type Options, resolve } from './options.js';
import { readChoice, readColor, readNumber, readValue, writeValue } from './values.js';

const VERSION = 'v1';
const LONGEST_QUOTE = 60;
export const EFFECT_NAMES: readonly EffectName[] = ['afterimage', 'residual', 'crt', 'morph'];
export const RENDERERS = ['cpu', 'gpu'] as const;
export type Renderer = (typeof RENDERERS)[number];

export const FONTS = ['sans-serif', 'serif', 'monospace'] as const;
export type Font = (typeof FONTS)[number];
export const MODES = ['dissolve', 'assemble'] as const;
export type Mode = (typeof MODES)[number];
/** The page's own scenery, nothing, or a colour. */
export type Backdrop = 'scene' | 'clear' | number;
/** The text for each of a page's pictures. */
export const TEXT_KEYS = ['text', 'text2'] as const;
export const LONGEST_TEXT = 200;
export const SIDES = { least: 16, most: 2160 };

export interface Settings {
  /** As the library takes them. */
  options: Options;
  renderer: Renderer;
  /** The second at which the scene is paused. */
  time?: number;
  /** Where the before-and-after split stands, as a share of the width. */
  compare?: number;
  /** Of the output. Each of these, when absent, is suited to the pictures. */
  size?: Size;
  backdrop?: Backdrop;
  cutout?: boolean;
  /** Of text, and of art that has only one. */
  color?: number;
  font?: Font;
  text?: string;
  text2?: string;
  /** A morph to or from nothing. */
  mode?: Mode;
}

export interface Link {
  /** Absent for the home page. */
  effect?: EffectName;
  /** Absent for a link that only names a page. */
  settings?: Settings;
  /** What could not be used, and why. */
  problems: string[];
}

type View = Required<Omit<Settings, 'options'>>;
type Field<Value> = { read(text: string): Value; write?(value: Value): string };

const TEXT: Field<string> = { read: readText, write: encodeURIComponent };

/** What follows `view.` in a link. */
const VIEW: { [Name in keyof View]: Field<View[Name]> } = {
  renderer: { read: (text) => readChoice(text, RENDERERS) },
  time: { read: (text) => readUpTo(text, 3600) },
  compare: { read: (text) => readUpTo(text, 1) },
  size: { read: readSize, write: ({ width, height }) => `${width}x${height}` },
  backdrop: {
    read: (text) => (text === 'scene' || text === 'clear' ? text : readColor(text)),
    write: (backdrop) => (typeof backdrop === 'number' ? hex(backdrop) : backdrop),
  },
  cutout: { read: (text) => readChoice(text, ['true', 'false']) === 'true' },
  color: { read: readColor, write: hex },
  font: { read: (text) => readChoice(text, FONTS) },
  text: TEXT,
  text2: TEXT,
  mode: { read: (text) => readChoice(text, MODES) },
};

export function writeLink(effect: EffectName, settings: Settings): string {
  const { options } = settings;
  const pairs = Object.entries(optionSpecs[effect]).flatMap(([name, spec]) =>
    options[name] === undefined ? [] : `${name}=${writeValue(spec, options[name])}`,
  );
  for (const name of Object.keys(VIEW) as (keyof View)[]) {
    const [value, { write = String }] = [settings[name], VIEW[name] as Field<unknown>];
    const isDefault = value === undefined || (name === 'renderer' && value === 'cpu');
    if (!isDefault) pairs.push(`view.${name}=${write(value)}`);
  }
  return `#${VERSION}/${effect}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
}

function readText(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  throw new Error(`It must be at most ${LONGEST_TEXT} characters.`);
}

export function readSize(text: string): Size {
  const [, width, height] = text.match(/^(\d+)x(\d+)$/)?.map(Number) ?? [];
  if ([width, height].every((side) => side >= SIDES.least && side <= SIDES.most)) {
    return { width, height };
  }
  throw new Error(`It must be a width and a height, each from ${SIDES.least} to ${SIDES.most}.`);
}

function quote(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

function readUpTo(text: string, most: number): number {
  const value = readNumber(text);
  if (value >= 0 && value <= most) return value;
  throw new Error(`It must be from 0 to ${most}.`);
}

function readPair(
  effect: EffectName,
  options: Options,
  name: string,
  text: string,
): Partial<Settings> {
  const field = name.match(/^view\.(.*)/)?.[1] ?? '';
  if (Object.hasOwn(VIEW, field)) return { [field]: VIEW[field as keyof View].read(text) };
  if (!Object.hasOwn(optionSpecs[effect], name)) {
    throw new Error('This release has no such setting.');
  }
  const option = { [name]: readValue(optionSpecs[effect][name], text) };
  resolve(effect, option);
  return { options: { ...options, ...option } };
}

/** Never throws: a bad setting is left out and reported, and the rest are kept. */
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
