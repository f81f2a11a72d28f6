// An effect declares each option once, as data. Validation, command-line flags and the tables in
// the docs all derive from that declaration.
import type { PointLike } from '../math/point.js';

interface Declared<Type extends string, Value> {
  readonly type: Type;
  /** One line on what the option does. */
  readonly meaning: string;
  /** Absent when the effect works the value out, or when the feature is off until asked for. */
  readonly default?: Value;
}

export interface Ranged {
  readonly min: number;
  readonly max: number;
  /** Such as `px` or `s`. Absent for a plain ratio or count. */
  readonly unit?: string;
}

/** The declaration of one option. Colours are 0xRRGGBB, and `channels` are red, green and blue. */
export type OptionSpec =
  | (Declared<'number' | 'integer', number> & Ranged)
  | (Declared<'point', PointLike> & Ranged)
  | (Declared<'channels', readonly [number, number, number]> & Ranged)
  | (Declared<'choice', string> & { readonly choices: readonly string[] })
  | Declared<'boolean', boolean>
  | Declared<'color', number>
  | Declared<'colors', readonly number[]>;

/** A declaration for every key of an options type. */
export type OptionSpecs<Options> = { readonly [Name in keyof Options]-?: OptionSpec };

/** Checked options, in which each one that has a default is present. */
export type Resolved<Options, Specs> = {
  readonly [Name in keyof Options & keyof Specs]-?: Specs[Name] extends { default: unknown }
    ? NonNullable<Options[Name]>
    : Options[Name] | undefined;
};

export const SEED = {
  type: 'integer',
  default: 0,
  min: 0,
  max: 0xffffffff,
  meaning: 'Picks the random pattern; the same seed gives the same frames.',
} as const satisfies OptionSpec;

/** The blend modes that every renderer has, on the CPU and on the GPU. */
export type EffectBlendMode = 'normal' | 'add' | 'screen' | 'multiply';

export const BLEND_MODE = {
  type: 'choice',
  default: 'normal',
  choices: ['normal', 'add', 'screen', 'multiply'],
  meaning: 'How the trail combines with what is behind it.',
} as const satisfies OptionSpec;

export const SMOOTHING = {
  type: 'boolean',
  default: false,
  meaning: 'Samples bilinearly when scaled or turned. Leave it off for pixel art.',
} as const satisfies OptionSpec;
