// The input of the code snippets' generators, and the formatting helpers that they share.
import type { Size } from 'blitfx';
import { type OptionSpec, optionSpecs, type PointLike } from 'blitfx';
import type { BakeRecipe, Scene } from '../demos/demo.js';
import { plainColorOf } from '../demos/layout.js';
import type { Format, Mode, Settings } from '../settings/link.js';
import { type EffectName, hexColor, type Options, type OptionValue } from '../settings/options.js';

const MAX_INLINE_LENGTH = 44;

/** What a snippet must reproduce. */
export interface SnippetConfig {
  effect: EffectName;
  options: Options;
  /** The size of the output. */
  size: Size;
  /** The background colour, which is absent for a transparent background. */
  background?: number;
  /** The factor by which a CRT enlarges its picture. */
  zoom?: number;
  mode?: Mode;
  /** The name of the visitor's video or animation, if the scene plays one. */
  footageName?: string;
  /** What only a command needs. Its picture may have bars around `size`. */
  bake: BakeRecipe & { size: Size; fps?: number; format?: Format; hasScenery?: boolean };
}

export const FOG_STAMP_ALPHA = 0.05;
/**
 * The options that position a morph's two ends. Snippets omit them where a game object or an
 * element already has a position.
 */
export const POSITION_OPTIONS = ['fromAt', 'toAt'];

export function createSnippetConfig(
  effect: EffectName,
  { options, mode: chosenMode, format }: Settings,
  { size, screenSize, zoom, backdrop, pinnedOptions, fps, footage, bake }: Scene,
): SnippetConfig {
  const mode = effect === 'morph' ? chosenMode : undefined;
  // `dissolve` and `assemble` default to a different preset from the morph that the preview draws,
  // so the snippet must name the morph's default.
  const preset = mode ? { preset: optionSpecs.morph.preset.default } : {};
  return {
    effect,
    options: { ...preset, ...pinnedOptions, ...options },
    size: screenSize ?? size,
    background: plainColorOf(backdrop),
    zoom,
    mode,
    footageName: footage?.file.name,
    bake: { ...bake, size, fps, format, hasScenery: backdrop === 'scene' && effect !== 'crt' },
  };
}

/**
 * Returns the expressions that move a snippet's sprite in a figure of eight, in terms of `seconds`.
 */
export function motionCode({ size: { width, height } }: SnippetConfig): { x: string; y: string } {
  return {
    x: `${width / 2} + ${Math.round(width * 0.375)} * Math.sin(seconds * 1.6)`,
    y: `${height / 2} + ${Math.round(height * 0.26)} * Math.sin(seconds * 3.2)`,
  };
}

/** Returns the output's size before a CRT's zoom. The options' lengths are in these pixels. */
export function unzoomedSize({ size, zoom = 1 }: SnippetConfig): Size {
  const side = (length: number): number => Number((length / zoom).toFixed(4));
  return { width: side(size.width), height: side(size.height) };
}

/** Returns the padding that leaves room for the particles around an element, in pixels. */
export function particlePadding({ size }: SnippetConfig): number {
  return Math.round(Math.min(size.width, size.height) / 5);
}

export function cssBackground({ background }: SnippetConfig): string {
  return background === undefined ? 'transparent' : `#${hexColor(background)}`;
}

export function colorLiteral(color: number): string {
  return `0x${hexColor(color)}`;
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, '-$&').toLowerCase();
}

export function indented(code: string, indent: string): string {
  return code.replace(/^(?=.)/gm, indent);
}

/** Lists the options that are set, in the order in which the library declares them. */
export function listSetOptions(
  { effect, options }: SnippetConfig,
  except: readonly string[] = [],
): [name: string, spec: OptionSpec, value: OptionValue][] {
  return Object.entries(optionSpecs[effect]).flatMap(([name, spec]) =>
    options[name] === undefined || except.includes(name) ? [] : [[name, spec, options[name]]],
  );
}

function valueLiteral(spec: OptionSpec, value: OptionValue): string {
  switch (spec.type) {
    case 'choice':
      return `'${value}'`;
    case 'color':
      return colorLiteral(value as number);
    case 'colors':
      return `[${(value as number[]).map(colorLiteral).join(', ')}]`;
    case 'channels':
      return `[${(value as number[]).join(', ')}]`;
    case 'point':
      return `{ x: ${(value as PointLike).x}, y: ${(value as PointLike).y} }`;
    default:
      return String(value);
  }
}

/** Formats the options as an object literal, for a statement that is indented by `indent`. */
export function optionsLiteral(
  config: SnippetConfig,
  indent = '',
  except?: readonly string[],
): string {
  const entries = listSetOptions(config, except).map(
    ([name, spec, value]) => `${name}: ${valueLiteral(spec, value)}`,
  );
  if (entries.length === 0) return '{}';
  if (entries.join(', ').length <= MAX_INLINE_LENGTH) return `{ ${entries.join(', ')} }`;
  return `{\n${entries.map((entry) => `${indent}  ${entry},\n`).join('')}${indent}}`;
}
