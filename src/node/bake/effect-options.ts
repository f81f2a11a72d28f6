// Reads an effect's own options from a config file and from the options of the bake.
import { readFile } from 'node:fs/promises';
import type { OptionSpec } from '../../index.js';
import { FileError, wrapSystemError } from '../error.js';
import { checkBracketDepth } from '../limits.js';
import type { BakedEffect } from './effect.js';
import { OptionError, parseOption } from './option-error.js';
import { didYouMean } from './suggest.js';
import {
  oneOf,
  type Parser,
  parseChannels,
  parseColor,
  parseColors,
  parseNumber,
  parsePoint,
  parseTime,
} from './values.js';

type Values = Record<string, unknown>;
type Effect<Options> = Pick<BakedEffect<Options>, 'specs' | 'check'>;

const PARSERS = {
  point: parsePoint,
  color: parseColor,
  colors: parseColors,
};

function parserOf(spec: OptionSpec): Parser<unknown> {
  if (spec.type === 'boolean') return (text) => text;
  if (spec.type === 'choice') return oneOf(spec.choices);
  const parseScalar = 'unit' in spec && spec.unit === 's' ? parseTime : parseNumber;
  if (spec.type === 'channels') return (text) => parseChannels(text, parseScalar);
  return spec.type === 'number' || spec.type === 'integer' ? parseScalar : PARSERS[spec.type];
}

/** Parses a value that is text, or a list of colours that are. The library checks the result. */
async function parseValue(name: string, spec: OptionSpec, value: unknown): Promise<unknown> {
  if (typeof value === 'string') return parseOption(name, value, parserOf(spec));
  if (spec.type !== 'colors' || !Array.isArray(value)) return value;
  return Promise.all(
    value.map((each) => (typeof each === 'string' ? parseOption(name, each, parseColor) : each)),
  );
}

async function parseAll(specs: Effect<never>['specs'], given: Values): Promise<Values> {
  const names = Object.keys(specs);
  const parsed: Values = {};
  for (const [name, value] of Object.entries(given)) {
    if (!names.includes(name)) {
      const advice = didYouMean(name, names) || ` The options are ${names.join(', ')}.`;
      throw new TypeError(`there is no option "${name}".${advice}`);
    }
    if (value !== undefined) parsed[name] = await parseValue(name, specs[name], value);
  }
  return parsed;
}

function describeConfigError(error: Error): string {
  // The parser's message quotes the file, line breaks and all.
  if (error instanceof SyntaxError)
    return `it is not valid JSON in UTF-8 (${error.message.replace(/\s+/g, ' ')}).`;
  return error.message;
}

async function readConfig<Options>(effect: Effect<Options>, path: string): Promise<Values> {
  const bytes = await readFile(path).catch((error) =>
    Promise.reject(wrapSystemError(path, 'read', error)),
  );
  const text = new TextDecoder().decode(bytes);
  if (text.trim() === '') throw new FileError(path, 'empty', 'the file is empty.');
  checkBracketDepth(path, text);
  try {
    const json: unknown = JSON.parse(text);
    if (typeof json !== 'object' || json === null || Array.isArray(json))
      throw new Error('it must hold one JSON object of options.');
    const config = await parseAll(effect.specs, json as Values);
    effect.check(config as Options);
    return config;
  } catch (error) {
    throw new FileError(path, 'invalid', describeConfigError(error as Error), error);
  }
}

/** Returns the validated options: those in the `config` file, overridden by the `given` ones. */
export async function resolveEffectOptions<Options>(
  effect: Effect<Options>,
  given: Values,
  config?: string,
): Promise<Options> {
  const stored = config === undefined ? {} : await readConfig(effect, config);
  const options = { ...stored, ...(await parseAll(effect.specs, given)) } as Options;
  try {
    effect.check(options);
  } catch (error) {
    throw new OptionError((error as Error).message.replace(/^\w+ option (?=")/, ''));
  }
  return options;
}
