import type { OptionSpec } from '../core/options/spec.js';
import { AFTERIMAGE_OPTIONS } from './afterimage/options.js';
import { CRT_OPTIONS } from './crt/options.js';
import { HAZE_OPTIONS } from './haze/options.js';
import { MORPH_OPTIONS } from './morph/options.js';
import { RESIDUAL_OPTIONS } from './residual/options.js';

/** Each effect's options as data (type, default, range, unit and meaning), for building controls. */
export const optionSpecs: Readonly<
  Record<'afterimage' | 'crt' | 'haze' | 'morph' | 'residual', Readonly<Record<string, OptionSpec>>>
> = {
  afterimage: AFTERIMAGE_OPTIONS,
  crt: CRT_OPTIONS,
  haze: HAZE_OPTIONS,
  morph: MORPH_OPTIONS,
  residual: RESIDUAL_OPTIONS,
};
