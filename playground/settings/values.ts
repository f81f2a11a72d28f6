// Converts option values to and from text, in the format that links and the command line share.
import type { OptionSpec, PointLike } from 'blitfx';
import { hexColor, type OptionValue } from './options.js';

const DECIMAL = /^-?(\d+(\.\d*)?|\.\d+)(e-?\d+)?$/;

export function writeValue(spec: OptionSpec, value: OptionValue): string {
  if (spec.type === 'point') return `${(value as PointLike).x},${(value as PointLike).y}`;
  if (spec.type !== 'color' && spec.type !== 'colors') return String(value);
  return [value as number | number[]].flat().map(hexColor).join(',');
}

function throwExpected(form: string): never {
  throw new Error(`It must be ${form}.`);
}

export function readNumber(text: string, form = 'a number'): number {
  return DECIMAL.test(text) && Number.isFinite(Number(text)) ? Number(text) : throwExpected(form);
}

/**
 * Parses a number as a person might type it. A decimal comma is accepted, and so are thousands
 * separators in an integer. Returns `undefined` if the text is not a number.
 */
export function readTypedNumber(text: string, isInteger: boolean): number | undefined {
  const bare = text.replace(/[\s+]/g, '').replace('−', '-');
  const isGrouped = isInteger && /^-?[1-9]\d{0,2}([,.]\d{3})+$/.test(bare);
  const plain = isGrouped ? bare.replace(/[,.]/g, '') : bare.replace(',', '.');
  return DECIMAL.test(plain) ? Number(plain) : undefined;
}

function readNumbers(text: string, count: number): number[] {
  const form = `${count} numbers with commas between them`;
  const parts = text.split(',').map((part) => readNumber(part, form));
  return parts.length === count ? parts : throwExpected(form);
}

export function readColor(text: string): number {
  const isColor = /^[\da-f]{6}$/i.test(text);
  return isColor ? Number.parseInt(text, 16) : throwExpected('six hexadecimal digits to a colour');
}

export function readChoice<Choice extends string>(
  text: string,
  choices: readonly Choice[],
): Choice {
  return choices.find((choice) => choice === text) ?? throwExpected(`one of ${choices.join(', ')}`);
}

/**
 * Parses an option's value. Only the syntax is checked here, because the library checks the range.
 */
export function readValue(spec: OptionSpec, text: string): OptionValue {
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
