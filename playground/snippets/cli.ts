import { optionSpecs } from 'blitfx';
import type { Flags } from '../demos/demo.js';
import { hexColor, type Options, resolveOptions } from '../settings/options.js';
import { writeValue } from '../settings/values.js';
import { kebabCase, listSetOptions, type SnippetConfig } from './config.js';

const MAX_LINE_LENGTH = 76;
const SAVED_PICTURES = {
  afterimage: ['sprite.png'],
  residual: ['sprite.png'],
  crt: ['picture.png'],
  morph: ['from.png', 'to.png'],
};
const FLIGHT_FILE = 'flight.apng';

/**
 * Adds the options whose defaults differ on the command line, so that the command gives the same
 * result as the library.
 */
function withLibraryDefaults({ effect, options }: SnippetConfig): Options {
  if (effect === 'residual') return { alpha: 1, ...options };
  if (effect === 'crt') {
    // The command keeps pixel art sharp, whatever the preset says.
    const { sharpness } = resolveOptions(effect, options);
    return sharpness === optionSpecs.crt.sharpness.default ? options : { sharpness, ...options };
  }
  if (effect !== 'afterimage') return options;
  const isPlainSilhouette = options.silhouette && !options.ramp;
  return { silhouette: false, ...(isPlainSilhouette ? { tint: 0xffffff } : {}), ...options };
}

/** Quotes a file's name for the shell, and keeps the command from reading it as a flag or as text. */
function fileArgument(name: string): string {
  const path = /^(-|text:)/i.test(name) ? `./${name}` : name;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

function formatFlag([name, value]: [string, Flags[string]]): string[] {
  if (value === undefined) return [];
  if (typeof value === 'boolean') return [`--${value ? '' : 'no-'}${kebabCase(name)}`];
  return [`--${kebabCase(name)} ${typeof value === 'number' ? Number(value.toFixed(6)) : value}`];
}

function formatCommand(name: string, inputs: string[], flags: Flags, output: string): string {
  const lines = [`npx blitfx ${name} ${inputs.map(fileArgument).join(' ')}`];
  for (const arg of [...Object.entries(flags).flatMap(formatFlag), `-o ${output}`]) {
    if (`${lines.at(-1)} ${arg}`.length > MAX_LINE_LENGTH) lines.push(`  ${arg}`);
    else lines[lines.length - 1] += ` ${arg}`;
  }
  return lines.join(' \\\n');
}

function command(config: SnippetConfig): string {
  const { effect, background, mode, bake } = config;
  const saved = SAVED_PICTURES[effect].slice(0, mode ? 1 : 2);
  const options = listSetOptions({ ...config, options: withLibraryDefaults(config) }).map(
    ([name, spec, value]) => [name, spec.type === 'boolean' ? value : writeValue(spec, value)],
  );
  const picture = { size: `${bake.size.width}x${bake.size.height}`, fps: bake.fps };
  const flags = {
    ...Object.fromEntries(options),
    ...picture,
    ...bake.flags,
    background: background === undefined ? 'transparent' : hexColor(background),
  };
  const extension = bake.format === 'gif' ? 'gif' : background === undefined ? 'webm' : 'mp4';
  const inputs = bake.flightFlags ? [FLIGHT_FILE] : (bake.inputs ?? saved);
  // The first command only moves the sprite, so its own ghosts are invisible.
  const flight = bake.flightFlags && {
    ...bake.flightFlags,
    ...picture,
    alpha: 0,
    background: 'transparent',
    force: true,
  };
  const notes = [
    !bake.inputs && `Save ${saved.join(' and ')} first, with Save under “Your pictures”.`,
    bake.caveat,
    bake.hasScenery && 'A plain colour takes the place of the night scenery.',
  ];
  return [
    ...notes.flatMap((note) => (note ? `# ${note}` : [])),
    ...(flight ? [`${formatCommand('afterimage', saved, flight, FLIGHT_FILE)} &&`] : []),
    formatCommand(effect, inputs, flags, `${effect}.${extension}`),
  ].join('\n');
}

export const cli = { afterimage: command, residual: command, crt: command, morph: command };
