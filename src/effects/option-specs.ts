import type { OptionRule, OptionSpec } from '../core/options/spec.js';
import { AFTERIMAGE_MEANINGS } from './afterimage/meanings.js';
import { GHOST_OPTIONS } from './afterimage/options.js';
import { CRT_MEANINGS } from './crt/meanings.js';
import { CRT_OPTIONS } from './crt/options.js';
import { HAZE_MEANINGS } from './haze/meanings.js';
import { HAZE_OPTIONS } from './haze/options.js';
import { MORPH_MEANINGS } from './morph/meanings.js';
import { MORPH_OPTIONS } from './morph/options.js';
import { RESIDUAL_MEANINGS } from './residual/meanings.js';
import { RESIDUAL_OPTIONS } from './residual/options.js';

function explain(
  rules: Readonly<Record<string, OptionRule>>,
  meanings: Readonly<Record<string, string>>,
): Record<string, OptionSpec> {
  return Object.fromEntries(
    Object.entries(rules).map(([name, rule]) => [name, { ...rule, meaning: meanings[name] }]),
  );
}

/** Each effect's options as data (type, default, range, unit and meaning), for building controls. */
export const optionSpecs: Readonly<
  Record<'afterimage' | 'crt' | 'haze' | 'morph' | 'residual', Readonly<Record<string, OptionSpec>>>
> = {
  afterimage: /* @__PURE__ */ explain(GHOST_OPTIONS, AFTERIMAGE_MEANINGS),
  crt: /* @__PURE__ */ explain(CRT_OPTIONS, CRT_MEANINGS),
  haze: /* @__PURE__ */ explain(HAZE_OPTIONS, HAZE_MEANINGS),
  morph: /* @__PURE__ */ explain(MORPH_OPTIONS, MORPH_MEANINGS),
  residual: /* @__PURE__ */ explain(RESIDUAL_OPTIONS, RESIDUAL_MEANINGS),
};
