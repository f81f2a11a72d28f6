import { type OptionSpec, optionSpecs, type PointLike } from 'blitfx';
import { type EffectName, hex, type Options, type Value } from '../settings/options.js';

const LONGEST_INLINE = 44;

/** What a snippet must reproduce. */
export interface Recipe {
  effect: EffectName;
  options: Options;
  /** The size of the output. */
  size: { width: number; height: number };
  /** How many times a CRT enlarges its picture. */
  zoom?: number;
}

/** What each snippet does with its sprite, given `seconds`. */
export const SWING = {
  x: '480 + 360 * Math.sin(seconds * 1.6)',
  y: '270 + 140 * Math.sin(seconds * 3.2)',
};
export const BACKGROUND = '0x0f0a2c';
export const FOG_STAMP = 0.05;

/** The options that are set, in the order of their declaration. */
export function given({
  effect,
  options,
}: Recipe): [name: string, spec: OptionSpec, value: Value][] {
  return Object.entries(optionSpecs[effect]).flatMap(([name, spec]) =>
    options[name] === undefined ? [] : [[name, spec, options[name]]],
  );
}

function literal(spec: OptionSpec, value: Value): string {
  switch (spec.type) {
    case 'choice':
      return `'${value}'`;
    case 'color':
      return `0x${hex(value as number)}`;
    case 'colors':
      return `[${(value as number[]).map((color) => `0x${hex(color)}`).join(', ')}]`;
    case 'channels':
      return `[${(value as number[]).join(', ')}]`;
    case 'point':
      return `{ x: ${(value as PointLike).x}, y: ${(value as PointLike).y} }`;
    default:
      return String(value);
  }
}

/** The options as JavaScript, for a statement that is indented by `indent`. */
export function objectOf(recipe: Recipe, indent = ''): string {
  const entries = given(recipe).map(([name, spec, value]) => `${name}: ${literal(spec, value)}`);
  if (entries.length === 0) return '{}';
  if (entries.join(', ').length <= LONGEST_INLINE) return `{ ${entries.join(', ')} }`;
  return `{\n${entries.map((entry) => `${indent}  ${entry},\n`).join('')}${indent}}`;
}
