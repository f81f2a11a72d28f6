import type { PointLike } from '../math/point.js';
import { refuse } from './check.js';
import type { OptionSpec, OptionSpecs, Ranged, Resolved } from './spec.js';

const MAX_COLOR = 0xffffff;

/** Returns the value, copied where the caller could change it later. */
function checkOption(subject: string, spec: OptionSpec, value: unknown): unknown {
  if (spec.type === 'boolean')
    return typeof value === 'boolean' ? value : refuse(subject, 'true or false', value);
  if (spec.type === 'choice') {
    if (spec.choices.includes(value as string)) return value;
    refuse(subject, `one of ${spec.choices.join(', ')}`, value, typeof value === 'string');
  }
  const { min = 0, max = MAX_COLOR, unit } = spec as Partial<Ranged>;
  const { x, y } = (value ?? {}) as PointLike;
  const list: unknown[] = Array.isArray(value) ? [...value] : [];
  const [kind, parts, copy = value] = {
    number: ['a number', [value]],
    integer: ['a whole number', [value]],
    color: ['a colour', [value]],
    colors: ['a list of colours', list, list],
    channels: ['[red, green, blue], each', list.length === 3 ? list : [], list],
    point: ['{ x, y }, each', [x, y], { x, y }],
  }[spec.type] as [string, number[], unknown?];
  const isColor = spec.type.startsWith('color');
  const isWhole = isColor || spec.type === 'integer';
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
export function resolveOptions<Options extends object, Specs extends OptionSpecs<Options>>(
  owner: string,
  specs: Specs,
  given: Options,
  preset?: Partial<NoInfer<Options>>,
): Resolved<Options, Specs> {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    refuse(`${owner} options`, 'an object', given);
  }
  for (const name of Object.keys(given)) {
    if (!Object.hasOwn(specs, name)) {
      const known = Object.keys(specs).join(', ');
      throw new TypeError(`${owner} has no option "${name}". Its options are ${known}.`);
    }
  }
  const entries = Object.entries<OptionSpec>(specs).map(([name, spec]) => {
    const value = given[name as keyof Options];
    if (value !== undefined) return [name, checkOption(`${owner} option "${name}"`, spec, value)];
    return [name, preset?.[name as keyof Options] ?? spec.default];
  });
  return Object.freeze(Object.fromEntries(entries));
}
