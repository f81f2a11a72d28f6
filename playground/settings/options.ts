import { Afterimage, Crt, Morph, type OptionSpec, type optionSpecs, ResidualSurface } from 'blitfx';

export type EffectName = Exclude<keyof typeof optionSpecs, 'haze'>;
export type Value = NonNullable<OptionSpec['default']>;
export type Options = Readonly<Record<string, Value | undefined>>;

const DOT = { width: 1, height: 1, data: Uint8ClampedArray.of(0, 0, 0, 255) };

const MODELS: Record<EffectName, (options: object) => { options: object }> = {
  afterimage: (options) => new Afterimage(options),
  residual: (options) => new ResidualSurface(options),
  crt: (options) => new Crt(options),
  morph: (options) => new Morph(DOT, DOT, options),
};

/** The options with their defaults filled in. A bad one throws the library's own error. */
export function resolve(effect: EffectName, options: Options): Options {
  return MODELS[effect](options).options as Options;
}

export function isSame(first: Value | undefined, second: Value | undefined): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

export function without(options: Options, name: string): Options {
  const { [name]: _dropped, ...rest } = options;
  return rest;
}

export function hex(color: number): string {
  return color.toString(16).padStart(6, '0');
}
