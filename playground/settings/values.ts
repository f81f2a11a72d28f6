// An option's value as text. Links and the command line write it in the same way.
import type { OptionSpec, PointLike } from 'blitfx';
import { hex, type Value } from './options.js';

const DECIMAL = /^-?(\d+(\.\d*)?|\.\d+)(e-?\d+)?$/;

export function writeValue(spec: OptionSpec, value: Value): string {
  if (spec.type === 'point') return `${(value as PointLike).x},${(value as PointLike).y}`;
  if (spec.type !== 'color' && spec.type !== 'colors') return String(value);
  return [value as number | number[]].flat().map(hex).join(',');
}

function expected(form: string): never {
  throw new Error(`It must be ${form}.`);
}

export function readNumber(text: string, form = 'a number'): number {
  return DECIMAL.test(text) && Number.isFinite(Number(text)) ? Number(text) : expected(form);
}

/** A number as a person types it, with a decimal comma or, in a whole number, groups of three. */
export function readTyped(text: string, isWhole: boolean): number | undefined {
  const bare = text.replace(/[\s+]/g, '').replace('−', '-');
  const isGrouped = isWhole && /^-?[1-9]\d{0,2}([,.]\d{3})+$/.test(bare);
  const plain = isGrouped ? bare.replace(/[,.]/g, '') : bare.replace(',', '.');
  return DECIMAL.test(plain) ? Number(plain) : undefined;
}

function readNumbers(text: string, count: number): number[] {
  const form = `${count} numbers with commas between them`;
  const parts = text.split(',').map((part) => readNumber(part, form));
  return parts.length === count ? parts : expected(form);
}

export function readColor(text: string): number {
  const isColor = /^[\da-f]{6}$/i.test(text);
  return isColor ? Number.parseInt(text, 16) : expected('six hexadecimal digits to a colour');
}

export function readChoice<Choice extends string>(
  text: string,
  choices: readonly Choice[],
): Choice {
  return choices.find((choice) => choice === text) ?? expected(`one of ${choices.join(', ')}`);
}

/** Checks only the form. The library checks the range. */
export function readValue(spec: OptionSpec, text: string): Value {
  switch (spec.type) {
    case 'number':
    case 'integer':
      return readNumber(text);
    case 'point': {
      const [x, y] = readNumbers(text, 2);
      return { x, y };
    }
    case 'channels':
      return readNumbers(text, 3);
    case 'choice':
      return readChoice(text, spec.choices);
    case 'boolean':
      return readChoice(text, ['true', 'false']) === 'true';
    case 'color':
      return readColor(text);
    case 'colors':
      return text.split(',').map(readColor);
  }
}
