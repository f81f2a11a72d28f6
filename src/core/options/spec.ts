// An effect declares each option once, as data. Validation, command-line flags and the tables in
// the docs all derive from that declaration.
import type { PointLike } from '../math/point.js';

interface Declared<Type extends string, Value> {
  readonly type: Type;
  /** Absent if the effect computes the value itself, or if the feature is off by default. */
  readonly default?: Value;
}

export interface Ranged {
  readonly min: number;
  readonly max: number;
  /** The unit, such as `px` or `s`. A plain ratio or a count has none. */
  readonly unit?: string;
}

/** The declaration of one option. Colours are 0xRRGGBB, and `channels` are red, green and blue. */
export type OptionRule =
  | (Declared<'number' | 'integer', number> & Ranged)
  | (Declared<'point', PointLike> & Ranged)
  | (Declared<'channels', readonly [number, number, number]> & Ranged)
  | (Declared<'choice', string> & { readonly choices: readonly string[] })
  | Declared<'boolean', boolean>
  | Declared<'color', number>
  | Declared<'colors', readonly number[]>;

/** An option's declaration with its description, which the build takes from the option's TSDoc. */
export type OptionSpec = OptionRule & {
  /** What the option does, in plain text. */
  readonly meaning: string;
  /** The heading under which to list it, such as `Tube`. */
  readonly group: string;
};

/** A declaration for every key of an options type. */
export type OptionRules<Options> = { readonly [Name in keyof Options]-?: OptionRule };

/** Validated options. Every option that has a default is guaranteed to have a value. */
export type Resolved<Options, Specs> = {
  readonly [Name in keyof Options & keyof Specs]-?: Specs[Name] extends {
    default: NonNullable<unknown>;
  }
    ? NonNullable<Options[Name]>
    : Options[Name] | undefined;
};

/**
 * Returns a function that declares options of a type that has a range. `initial` is the option's
 * default, and may be left out.
 */
function ranged<Type extends string, Value>(type: Type) {
  return <const Initial extends Value | undefined = undefined>(
    initial?: Initial,
    min = 0,
    max = 1,
    unit?: string,
  ) => ({ type, default: initial as Initial, min, max, unit });
}

export const number = /* @__PURE__ */ ranged<'number', number>('number');
export const integer = /* @__PURE__ */ ranged<'integer', number>('integer');
export const point = /* @__PURE__ */ ranged<'point', PointLike>('point');
export const channels = /* @__PURE__ */ ranged<'channels', readonly [number, number, number]>(
  'channels',
);

/** Declares an option that takes one of several strings. The first choice is the default. */
export function choice<const Choice extends string>(...choices: Choice[]) {
  return { type: 'choice', default: choices[0], choices } as const;
}

export const SEED = /* @__PURE__ */ integer(0, 0, 0xffffffff);

/** The blend modes that every renderer has, on the CPU and on the GPU. */
export type EffectBlendMode = 'normal' | 'add' | 'screen' | 'multiply';

export const BLEND_MODE = /* @__PURE__ */ choice('normal', 'add', 'screen', 'multiply');

export const SMOOTHING = { type: 'boolean', default: false } as const satisfies OptionRule;
