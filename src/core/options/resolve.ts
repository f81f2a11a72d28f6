import type { PointLike } from '../math/point.js';
import { checkObject, refuse } from './check.js';
import type { OptionRule, OptionRules, Ranged, Resolved } from './spec.js';

const MAX_COLOR = 0xffffff;

/** Returns the value, copied where the caller could change it later. */
function checkOption(subject: string, spec: OptionRule, value: unknown): unknown {
  const { type, min = 0, max = MAX_COLOR, unit } = spec as OptionRule & Partial<Ranged>;
  if (type === 'boolean') {
    return typeof value === 'boolean' ? value : refuse(subject, 'true or false', value);
  }
  if (type === 'choice') {
    const { choices } = spec as { choices: readonly unknown[] };
    if (choices.includes(value)) return value;
    refuse(subject, `one of ${choices.join(', ')}`, value, typeof value === 'string');
  }
  const { x, y } = (value ?? {}) as PointLike;
  const list: unknown[] = Array.isArray(value) ? [...value] : [];
  const [kind, parts = [value], copy = value] = {
    number: ['a number'],
    integer: ['a whole number'],
    color: ['a colour'],
    colors: ['a list of colours', list, list],
    channels: ['[red, green, blue], each', list.length === 3 ? list : [], list],
    point: ['{ x, y }, each', [x, y], { x, y }],
  }[type] as [string, unknown[]?, unknown?];
  const isColor = type.includes('color');
  const isWhole = isColor || type === 'integer';
  const areNumbers = parts.length > 0 && parts.every((part) => typeof part === 'number');
  if (areNumbers && parts.every((part) => part >= min && part <= max && !(isWhole && part % 1))) {
    return Object.freeze(copy);
  }
  const range = isColor ? '0x000000 to 0xffffff' : `${min} to ${max}${unit ? ` ${unit}` : ''}`;
  refuse(subject, `${kind} from ${range}`, value, areNumbers);
}

/**
 * Checks what the user gave and fills in the rest, from `preset` first and then from the declared
 * defaults. `owner` names the effect in errors.
 */
export function resolveOptions<Options extends object, Specs extends OptionRules<Options>>(
  owner: string,
  specs: Specs,
  given: Options,
  preset?: Partial<NoInfer<Options>>,
): Resolved<Options, Specs> {
  checkObject(`${owner} options`, given);
  const names = Object.keys(specs) as (keyof Options & string)[];
  for (const name of Object.keys(given) as typeof names) {
    if (!names.includes(name)) {
      throw new TypeError(`${owner} has no option "${name}". Its options are ${names.join(', ')}.`);
    }
  }
  const resolved: Record<string, unknown> = {};
  for (const name of names) {
    const spec = specs[name];
    const value = given[name] === undefined ? (preset?.[name] ?? spec.default) : given[name];
    // A default is copied and frozen too, or every effect would share it.
    resolved[name] =
      value === undefined ? value : checkOption(`${owner} option "${name}"`, spec, value);
  }
  return Object.freeze(resolved) as Resolved<Options, Specs>;
}
