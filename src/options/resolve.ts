import type { PointLike } from '../math/point.js';
import { refuse } from './check.js';
import type { OptionSpec, OptionSpecs, Resolved } from './spec.js';

const MAX_COLOR = 0xffffff;

function checkNumbers(
  subject: string,
  allowed: string,
  value: unknown,
  parts: readonly unknown[],
  isAllowed: (part: number) => boolean,
): void {
  const areNumbers = parts.length > 0 && parts.every((part) => typeof part === 'number');
  if (!areNumbers || !parts.every(isAllowed)) refuse(subject, allowed, value, areNumbers);
}

function isColor(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= MAX_COLOR;
}

/** Returns the value, copied where the caller could change it later. */
function checkOption(subject: string, spec: OptionSpec, value: unknown): unknown {
  const list: unknown[] = Array.isArray(value) ? [...value] : [];
  switch (spec.type) {
    case 'boolean':
      return typeof value === 'boolean' ? value : refuse(subject, 'true or false', value);
    case 'choice':
      if (spec.choices.includes(value as string)) return value;
      return refuse(subject, `one of ${spec.choices.join(', ')}`, value, typeof value === 'string');
    case 'color':
      checkNumbers(subject, 'a colour from 0x000000 to 0xffffff', value, [value], isColor);
      return value;
    case 'colors':
      checkNumbers(subject, 'a list of colours from 0x000000 to 0xffffff', value, list, isColor);
      return Object.freeze(list);
  }
  const range = `from ${spec.min} to ${spec.max}${spec.unit ? ` ${spec.unit}` : ''}`;
  const isInRange = (part: number): boolean => part >= spec.min && part <= spec.max;
  switch (spec.type) {
    case 'number':
      checkNumbers(subject, `a number ${range}`, value, [value], isInRange);
      return value;
    case 'integer': {
      const isWhole = (part: number): boolean => Number.isInteger(part) && isInRange(part);
      checkNumbers(subject, `a whole number ${range}`, value, [value], isWhole);
      return value;
    }
    case 'channels': {
      const parts = list.length === 3 ? list : [];
      checkNumbers(subject, `[red, green, blue], each ${range}`, value, parts, isInRange);
      return Object.freeze(list);
    }
    case 'point': {
      const { x, y } = (value ?? {}) as PointLike;
      checkNumbers(subject, `{ x, y }, each ${range}`, value, [x, y], isInRange);
      return Object.freeze({ x, y });
    }
  }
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
