// Options as they were given, apart from what presets and defaults made of them. A live effect keeps
// these, so that a later `preset` still has its say in all that the user left open.
import { checkObject } from './check.js';

/** Those of `names` that have a value in `options`. */
export function pickOptions<Options extends object>(
  options: Options,
  names: readonly string[],
): Partial<Options> {
  const entries = Object.entries(options).filter(
    ([name, value]) => value !== undefined && names.includes(name),
  );
  return Object.fromEntries(entries) as Partial<Options>;
}

/** What was given, as `resolved` holds it: checked, and safe from the caller's later changes. */
export function keepGiven<Options extends object>(given: Options, resolved: object): Options {
  const names = Object.keys(pickOptions(given, Object.keys(resolved)));
  return Object.freeze(pickOptions(resolved, names)) as Options;
}

/** A change to `undefined` leaves that option open again. `owner` names the effect in errors. */
export function mergeOptions<Options extends object>(
  owner: string,
  given: Options,
  changes: Options,
): Options {
  checkObject(`${owner} options`, changes);
  return { ...given, ...changes };
}

/** The names of the options that differ between two checked sets. */
export function changedOptions<Options extends object>(before: Options, after: Options): string[] {
  const names = Object.keys({ ...before, ...after }) as (keyof Options & string)[];
  return names.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
}
