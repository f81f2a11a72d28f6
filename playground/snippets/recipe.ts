import type { Size } from 'blitfx';
import { type OptionSpec, optionSpecs, type PointLike } from 'blitfx';
import type { Scene } from '../demos/demo.js';
import { NIGHT } from '../pictures/contrast.js';
import type { Mode, Settings } from '../settings/link.js';
import { type EffectName, hex, type Options, type Value } from '../settings/options.js';

const LONGEST_INLINE = 44;

/** What a snippet must reproduce. */
export interface Recipe {
  effect: EffectName;
  options: Options;
  /** The size of the output. */
  size: Size;
  /** Absent where it is clear. */
  background?: number;
  /** How many times a CRT enlarges its picture. */
  zoom?: number;
  mode?: Mode;
}

export const FOG_STAMP = 0.05;
/** Options that a host does not take where an object or an element has a place of its own. */
export const PLACES = ['fromAt', 'toAt'];

export function recipeOf(
  effect: EffectName,
  { options, mode: move }: Settings,
  { size, zoom, backdrop, pinned }: Scene,
): Recipe {
  const background = backdrop === 'clear' ? undefined : backdrop === 'scene' ? NIGHT : backdrop;
  const mode = effect === 'morph' ? move : undefined;
  // A dissolve has a preset of its own, which the morph's must override.
  const preset = mode ? { preset: optionSpecs.morph.preset.default } : {};
  return { effect, options: { ...preset, ...pinned, ...options }, size, background, zoom, mode };
}

/** What each snippet does with its sprite, given `seconds`. */
export function swingOf({ size: { width, height } }: Recipe): { x: string; y: string } {
  return {
    x: `${width / 2} + ${Math.round(width * 0.375)} * Math.sin(seconds * 1.6)`,
    y: `${height / 2} + ${Math.round(height * 0.26)} * Math.sin(seconds * 3.2)`,
  };
}

/** The output, in the pixels that the options speak of. */
export function screenOf({ size, zoom = 1 }: Recipe): Size {
  const side = (length: number): number => Number((length / zoom).toFixed(4));
  return { width: side(size.width), height: side(size.height) };
}

/** Room around an element for its particles. */
export function marginOf({ size }: Recipe): number {
  return Math.round(Math.min(size.width, size.height) / 5);
}

export function cssOf({ background }: Recipe): string {
  return background === undefined ? 'transparent' : `#${hex(background)}`;
}

export function literalOf(color: number): string {
  return `0x${hex(color)}`;
}

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, '-$&').toLowerCase();
}

export function indented(code: string, indent: string): string {
  return code.replace(/^(?=.)/gm, indent);
}

/** The options that are set, in the order of their declaration. */
export function given(
  { effect, options }: Recipe,
  except: readonly string[] = [],
): [name: string, spec: OptionSpec, value: Value][] {
  return Object.entries(optionSpecs[effect]).flatMap(([name, spec]) =>
    options[name] === undefined || except.includes(name) ? [] : [[name, spec, options[name]]],
  );
}

function literal(spec: OptionSpec, value: Value): string {
  switch (spec.type) {
    case 'choice':
      return `'${value}'`;
    case 'color':
      return literalOf(value as number);
    case 'colors':
      return `[${(value as number[]).map(literalOf).join(', ')}]`;
    case 'channels':
      return `[${(value as number[]).join(', ')}]`;
    case 'point':
      return `{ x: ${(value as PointLike).x}, y: ${(value as PointLike).y} }`;
    default:
      return String(value);
  }
}

/** The options as JavaScript, for a statement that is indented by `indent`. */
export function objectOf(recipe: Recipe, indent = '', except?: readonly string[]): string {
  const entries = given(recipe, except).map(
    ([name, spec, value]) => `${name}: ${literal(spec, value)}`,
  );
  if (entries.length === 0) return '{}';
  if (entries.join(', ').length <= LONGEST_INLINE) return `{ ${entries.join(', ')} }`;
  return `{\n${entries.map((entry) => `${indent}  ${entry},\n`).join('')}${indent}}`;
}
