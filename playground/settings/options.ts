import { Afterimage, Crt, Morph, type OptionSpec, type optionSpecs, ResidualSurface } from 'blitfx';

export type EffectName = Exclude<keyof typeof optionSpecs, 'haze'>;
export type OptionValue = NonNullable<OptionSpec['default']>;
export type Options = Readonly<Record<string, OptionValue | undefined>>;

/** A stand-in image, because a morph needs two images before it can resolve its options. */
const ONE_PIXEL = { width: 1, height: 1, data: Uint8ClampedArray.of(0, 0, 0, 255) };

const MODELS: Record<EffectName, (options: object) => { options: object }> = {
  afterimage: (options) => new Afterimage(options),
  residual: (options) => new ResidualSurface(options),
  crt: (options) => new Crt(options),
  morph: (options) => new Morph(ONE_PIXEL, ONE_PIXEL, options),
};

/** Fills in the defaults by constructing the effect. A bad option throws the library's error. */
export function resolveOptions(effect: EffectName, options: Options): Options {
  return MODELS[effect](options).options as Options;
}

export function isSameValue(
  first: OptionValue | undefined,
  second: OptionValue | undefined,
): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

export function omitOption(options: Options, name: string): Options {
  const { [name]: _dropped, ...rest } = options;
  return rest;
}

export function hexColor(color: number): string {
  return color.toString(16).padStart(6, '0');
}
