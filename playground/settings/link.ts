// People keep links, so every later release must read what this one writes. The format is in
// docs/playground.md. A change of meaning takes a new version, and a reader for the old one.
import { optionSpecs } from 'blitfx';
import { type EffectName, type Options, resolve } from './options.js';
import { readChoice, readNumber, readValue, writeValue } from './values.js';

const VERSION = 'v1';
const LONGEST_QUOTE = 60;
export const EFFECT_NAMES: readonly EffectName[] = ['afterimage', 'residual', 'crt', 'morph'];
export const RENDERERS = ['cpu', 'gpu'] as const;
export type Renderer = (typeof RENDERERS)[number];

export interface Settings {
  /** As the library takes them. */
  options: Options;
  renderer: Renderer;
  /** The second at which the scene is paused. */
  time?: number;
  /** Where the before-and-after split stands, as a share of the width. */
  compare?: number;
}

export interface Link {
  /** Absent for the home page. */
  effect?: EffectName;
  /** Absent for a link that only names a page. */
  settings?: Settings;
  /** What could not be used, and why. */
  problems: string[];
}

export function writeLink(
  effect: EffectName,
  { options, renderer, time, compare }: Settings,
): string {
  const pairs = Object.entries(optionSpecs[effect]).flatMap(([name, spec]) =>
    options[name] === undefined ? [] : `${name}=${writeValue(spec, options[name])}`,
  );
  if (renderer !== 'cpu') pairs.push(`view.renderer=${renderer}`);
  if (time !== undefined) pairs.push(`view.time=${time}`);
  if (compare !== undefined) pairs.push(`view.compare=${compare}`);
  return `#${VERSION}/${effect}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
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
  if (name === 'view.renderer') return { renderer: readChoice(text, RENDERERS) };
  if (name === 'view.time') return { time: readUpTo(text, 3600) };
  if (name === 'view.compare') return { compare: readUpTo(text, 1) };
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
