// Derives an effect's flags from its option specs, and merges their values with a --config file.
import { readFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { type Command, Option } from 'commander';
import type { OptionSpec } from '../../index.js';
import { didYouMean } from './suggest.js';
import {
  oneOf,
  parseChannels,
  parseColor,
  parseColors,
  parseNumber,
  parsePoint,
} from './values.js';

type Values = Record<string, unknown>;

export interface EffectDefinition<Options> {
  specs: Readonly<Record<string, OptionSpec>>;
  /** Throws the library's own error for a bad option. */
  check(options: Options): unknown;
  /** The text that --help shows as an option's default, where the command has its own default. */
  defaults?: Readonly<Record<string, string>>;
}

const VALUE_PARSERS = {
  number: ['<n>', parseNumber],
  integer: ['<n>', parseNumber],
  point: ['<x,y>', parsePoint],
  channels: ['<r,g,b>', parseChannels],
  color: ['<hex>', parseColor],
  colors: ['<hex,...>', parseColors],
} as const;

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function formatDefault(spec: OptionSpec): string | undefined {
  if (spec.default === undefined) return undefined;
  if (spec.type === 'point') return `${spec.default.x},${spec.default.y}`;
  if (spec.type !== 'color' && spec.type !== 'colors') return String(spec.default);
  return [spec.default]
    .flat()
    .map((color) => color.toString(16).padStart(6, '0'))
    .join(',');
}

function formatHelp(spec: OptionSpec, shownDefault = formatDefault(spec)): string {
  const notes = [
    'min' in spec && `${spec.min} to ${spec.max}${spec.unit ? ` ${spec.unit}` : ''}`,
    'choices' in spec && spec.choices.join(', '),
    shownDefault !== undefined && `default: ${shownDefault}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${spec.meaning} (${notes.join('; ')})` : spec.meaning;
}

/**
 * Adds a flag for each of the effect's options. The flags are given no default values, because a
 * default would override a preset or a config file.
 */
export function addEffectFlags(
  command: Command,
  { specs, defaults }: EffectDefinition<never>,
): void {
  command.optionsGroup('Effect:');
  command.option('--config <file>', "A JSON file of the library's options. Flags override it.");
  if (!specs.seed) {
    command.option(
      '--seed <n>',
      'Taken by every command; this effect has no randomness.',
      parseNumber,
    );
  }
  for (const [name, spec] of Object.entries(specs)) {
    command.optionsGroup(`Effect, ${spec.group.toLowerCase()}:`);
    const flag = flagOf(name);
    const help = formatHelp(spec, defaults?.[name]);
    if (spec.type === 'boolean') {
      command.option(flag, help).addOption(new Option(flag.replace('--', '--no-')).hideHelp());
    } else {
      const [placeholder, parse] =
        spec.type === 'choice' ? ['<name>', oneOf(spec.choices)] : VALUE_PARSERS[spec.type];
      command.option<unknown>(`${flag} ${placeholder}`, help, parse);
    }
  }
}

/** JSON has no hexadecimal numbers, so a colour may be written as it is in a flag. */
function withColorsParsed(spec: OptionSpec, value: unknown): unknown {
  const parse = (color: unknown): unknown =>
    typeof color === 'string' ? parseColor(color) : color;
  if (spec.type === 'colors' && Array.isArray(value)) return value.map(parse);
  return spec.type === 'color' ? parse(value) : value;
}

async function readConfig(path: string, specs: EffectDefinition<never>['specs']): Promise<Values> {
  const config: unknown = JSON.parse(new TextDecoder().decode(await readFile(path)));
  if (typeof config !== 'object' || config === null || Array.isArray(config)) {
    throw new Error('it must hold one JSON object of options.');
  }
  const names = Object.keys(specs);
  const entries = Object.entries(config).map(([name, value]) => {
    if (names.includes(name)) return [name, withColorsParsed(specs[name], value)];
    throw new Error(
      `there is no option "${name}".${didYouMean(name, names) || ` The options are ${names.join(', ')}.`}`,
    );
  });
  return Object.fromEntries(entries);
}

function describeConfigError(error: NodeJS.ErrnoException): string {
  if (error instanceof SyntaxError) return `it is not valid JSON in UTF-8 (${error.message}).`;
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

/** Returns the validated options: those in the config file, overridden by the flags. */
export async function resolveEffectOptions<Options>(
  effect: EffectDefinition<Options>,
  flags: { config?: string },
): Promise<Options> {
  let config: Values = {};
  try {
    if (flags.config !== undefined) config = await readConfig(flags.config, effect.specs);
    effect.check(config as Options);
  } catch (error) {
    throw new Error(`${flags.config}: ${describeConfigError(error as Error)}`);
  }
  const given = Object.entries(flags).filter(([name]) => Object.hasOwn(effect.specs, name));
  const options = { ...config, ...Object.fromEntries(given) } as Options;
  try {
    effect.check(options);
  } catch (error) {
    throw new Error(
      (error as Error).message.replace(/^\w+ option "(\w+)"/, (_, name) => flagOf(name)),
    );
  }
  return options;
}
