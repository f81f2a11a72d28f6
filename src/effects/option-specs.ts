// Joins each option's rule to its description. The effects import only the rules, so the descriptions
// stay out of a game's bundle.
import type { OptionRule, OptionSpec } from '../core/options/spec.js';
import * as descriptions from '../generated/option-descriptions.js';
import { GHOST_OPTIONS } from './afterimage/options.js';
import { CRT_OPTIONS } from './crt/options.js';
import { HAZE_OPTIONS } from './haze/options.js';
import { MORPH_OPTIONS } from './morph/options.js';
import { RESIDUAL_OPTIONS } from './residual/options.js';

function describe(
  rules: Readonly<Record<string, OptionRule>>,
  described: Readonly<Record<string, Pick<OptionSpec, 'meaning' | 'group'>>>,
): Record<string, OptionSpec> {
  return Object.fromEntries(
    Object.entries(rules).map(([name, rule]) => [name, { ...rule, ...described[name] }]),
  );
}

/** Each effect's options as data (type, default, range, unit, meaning and group), for building controls. */
export const optionSpecs: Readonly<
  Record<'afterimage' | 'crt' | 'haze' | 'morph' | 'residual', Readonly<Record<string, OptionSpec>>>
> = {
  afterimage: /* @__PURE__ */ describe(GHOST_OPTIONS, descriptions.afterimage),
  crt: /* @__PURE__ */ describe(CRT_OPTIONS, descriptions.crt),
  haze: /* @__PURE__ */ describe(HAZE_OPTIONS, descriptions.haze),
  morph: /* @__PURE__ */ describe(MORPH_OPTIONS, descriptions.morph),
  residual: /* @__PURE__ */ describe(RESIDUAL_OPTIONS, descriptions.residual),
};
