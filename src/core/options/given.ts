// Helpers for the "given" options, which are those that the user set explicitly. A live effect
// stores them separately from the resolved options, so that a later change of `preset` still
// affects every option that the user has not set.
import { checkObject } from './check.js';

/** Returns the options that are listed in `names` and are not undefined. */
export function pickOptions<Options extends object>(
  options: Options,
  names: readonly string[],
): Partial<Options> {
  const entries = Object.entries(options).filter(
    ([name, value]) => value !== undefined && names.includes(name),
  );
  return Object.fromEntries(entries) as Partial<Options>;
}

/**
 * Returns a frozen copy of the options that the user set. The values are taken from `resolved`, so
 * they have been validated and the caller cannot mutate them later.
 */
export function copyGivenOptions<Options extends object>(
  given: Options,
  resolved: object,
): Options {
  const names = Object.keys(pickOptions(given, Object.keys(resolved)));
  return Object.freeze(pickOptions(resolved, names)) as Options;
}

/**
 * Applies `changes` on top of the given options. Setting an option to `undefined` returns it to its
 * preset or default value. `effectName` appears in error messages.
 */
export function mergeOptions<Options extends object>(
  effectName: string,
  given: Options,
  changes: Options,
): Options {
  checkObject(`${effectName} options`, changes);
  return { ...given, ...changes };
}

/** Returns the names of the options that differ between two validated sets of options. */
export function changedOptions<Options extends object>(before: Options, after: Options): string[] {
  const names = Object.keys({ ...before, ...after }) as (keyof Options & string)[];
  return names.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
}
