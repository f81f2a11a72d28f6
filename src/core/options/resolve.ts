import type { PointLike } from '../math/point.js';
import { checkObject, throwInvalid } from './check.js';
import type { OptionRule, OptionRules, Ranged, Resolved } from './spec.js';

const MAX_COLOR = 0xffffff;

/**
 * Validates one option and returns its value. An array or a point is copied and frozen, so that the
 * caller cannot mutate it later.
 */
function checkOption(subject: string, spec: OptionRule, value: unknown): unknown {
  const { type, min = 0, max = MAX_COLOR, unit } = spec as OptionRule & Partial<Ranged>;
  if (type === 'boolean') {
    return typeof value === 'boolean' ? value : throwInvalid(subject, 'true or false', value);
  }
  if (type === 'choice') {
    const { choices } = spec as { choices: readonly unknown[] };
    if (choices.includes(value)) return value;
    throwInvalid(subject, `one of ${choices.join(', ')}`, value, typeof value === 'string');
  }
  const { x, y } = (value ?? {}) as PointLike;
  const list: unknown[] = Array.isArray(value) ? [...value] : [];
  // For each type: its description in errors, the numbers to check, and the value to return.
  const [description, numbers = [value], copy = value] = {
    number: ['a number'],
    integer: ['a whole number'],
    color: ['a colour'],
    colors: ['a list of colours', list, list],
    channels: ['[red, green, blue], each', list.length === 3 ? list : [], list],
    point: ['{ x, y }, each', [x, y], { x, y }],
  }[type] as [string, unknown[]?, unknown?];
  const isColor = type.includes('color');
  const isWhole = isColor || type === 'integer';
  const areNumbers = numbers.length > 0 && numbers.every((item) => typeof item === 'number');
  if (areNumbers && numbers.every((item) => item >= min && item <= max && !(isWhole && item % 1))) {
    return Object.freeze(copy);
  }
  const range = isColor ? '0x000000 to 0xffffff' : `${min} to ${max}${unit ? ` ${unit}` : ''}`;
  throwInvalid(subject, `${description} from ${range}`, value, areNumbers);
}

/**
 * Validates the options that the user gave, and fills in the others, first from `preset` and then
 * from the declared defaults. `effectName` appears in error messages.
 */
export function resolveOptions<Options extends object, Specs extends OptionRules<Options>>(
  effectName: string,
  specs: Specs,
  given: Options,
  preset?: Partial<NoInfer<Options>>,
): Resolved<Options, Specs> {
  checkObject(`${effectName} options`, given);
  const names = Object.keys(specs) as (keyof Options & string)[];
  for (const name of Object.keys(given) as typeof names) {
    if (!names.includes(name)) {
      throw new TypeError(
        `${effectName} has no option "${name}". Its options are ${names.join(', ')}.`,
      );
    }
  }
  const resolved: Record<string, unknown> = {};
  for (const name of names) {
    const spec = specs[name];
    const value = given[name] === undefined ? (preset?.[name] ?? spec.default) : given[name];
    // Defaults go through `checkOption` too. Otherwise all effects would share one mutable array or
    // point.
    resolved[name] =
      value === undefined ? value : checkOption(`${effectName} option "${name}"`, spec, value);
  }
  return Object.freeze(resolved) as Resolved<Options, Specs>;
}
