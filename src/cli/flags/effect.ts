// Derives an effect's flags from its option specs.
import { type Command, Option } from 'commander';
import type { OptionSpec } from '../../index.js';

/** The text that --help shows as an option's default, where the command has its own default. */
export type ShownDefaults = Readonly<Record<string, string>>;

const PLACEHOLDERS = {
  number: '<n>',
  integer: '<n>',
  point: '<x,y>',
  channels: '<r,g,b>',
  color: '<colour>',
  colors: '<colour,...>',
  choice: '<name>',
};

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
  specs: Readonly<Record<string, OptionSpec>>,
  defaults?: ShownDefaults,
): void {
  command.optionsGroup('Effect:');
  command.option('--config <file>', "A JSON file of the library's options. Flags override it.");
  if (!specs.seed) {
    command.option(
      '--seed <n>',
      'Picks the random pattern of --crt. This effect has no randomness.',
    );
  }
  for (const [name, spec] of Object.entries(specs)) {
    command.optionsGroup(`Effect, ${spec.group.toLowerCase()}:`);
    const flag = flagOf(name);
    const help = formatHelp(spec, defaults?.[name]);
    if (spec.type === 'boolean') {
      command.option(flag, help).addOption(new Option(flag.replace('--', '--no-')).hideHelp());
    } else {
      command.option(`${flag} ${PLACEHOLDERS[spec.type]}`, help);
    }
  }
}
