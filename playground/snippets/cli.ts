import { hexColor, type Options } from '../settings/options.js';
import { writeValue } from '../settings/values.js';
import { kebabCase, listSetOptions, type SnippetConfig } from './config.js';

const MAX_LINE_LENGTH = 76;
const INPUTS = {
  afterimage: 'sprite.png',
  residual: 'animation.gif',
  crt: 'picture.png',
  morph: 'from.png to.png',
};

/**
 * Adds the options whose defaults differ on the command line, so that the command gives the same
 * result as the library.
 */
function withLibraryDefaults({ effect, options }: SnippetConfig): Options {
  if (effect === 'residual') return { alpha: 1, ...options };
  if (effect !== 'afterimage') return options;
  const isPlainSilhouette = options.silhouette && !options.ramp;
  return { silhouette: false, ...(isPlainSilhouette ? { tint: 0xffffff } : {}), ...options };
}

/** Returns the flags that give a morph between two pictures the pace of its preview. */
function timingFlags({ mode, seconds = 0, holdSeconds }: SnippetConfig): string[] {
  if (mode || holdSeconds === undefined) return [];
  return [`--duration ${Number(seconds.toFixed(2))}`, `--hold ${holdSeconds}`];
}

function command(config: SnippetConfig): string {
  const { effect, size, background, mode, zoom = 1 } = config;
  const flags = listSetOptions({ ...config, options: withLibraryDefaults(config) }).map(
    ([name, spec, value]) => {
      const flag = kebabCase(name);
      if (spec.type === 'boolean') return value ? `--${flag}` : `--no-${flag}`;
      return `--${flag} ${writeValue(spec, value)}`;
    },
  );
  // The scale is stated so that lengths in pixels mean the same as in the playground.
  const args = [
    ...flags,
    `--scale ${zoom}`,
    ...(effect === 'residual' ? [] : [`--size ${size.width}x${size.height}`]),
    `--background ${background === undefined ? 'transparent' : hexColor(background)}`,
    ...timingFlags(config),
    // The pictures that the playground saves have already had any cut-out applied.
    '--cutout none',
    ...(mode === 'assemble' ? ['--once'] : []),
    `-o ${effect}.webp`,
  ];
  const lines = [`npx blitfx ${effect} ${mode ? 'from.png' : INPUTS[effect]}`];
  for (const arg of args) {
    if (`${lines.at(-1)} ${arg}`.length > MAX_LINE_LENGTH) lines.push(`  ${arg}`);
    else lines[lines.length - 1] += ` ${arg}`;
  }
  const note = effect === 'residual' ? '# The input is any animation or video of your own.\n' : '';
  return note + lines.join(' \\\n');
}

export const cli = { afterimage: command, residual: command, crt: command, morph: command };
