import { hex, type Options } from '../settings/options.js';
import { writeValue } from '../settings/values.js';
import { given, kebab, type Recipe } from './recipe.js';

const LONGEST_LINE = 76;
const INPUTS = {
  afterimage: 'sprite.png',
  residual: 'animation.gif',
  crt: 'picture.png',
  morph: 'from.png to.png',
};

/** The command has a few defaults of its own, which the library's must override. */
function spelledOut({ effect, options }: Recipe): Options {
  if (effect === 'residual') return { alpha: 1, ...options };
  if (effect !== 'afterimage') return options;
  const isPlainSilhouette = options.silhouette && !options.ramp;
  return { silhouette: false, ...(isPlainSilhouette ? { tint: 0xffffff } : {}), ...options };
}

function command(recipe: Recipe): string {
  const { effect, size, background, mode, zoom = 1 } = recipe;
  const flags = given({ ...recipe, options: spelledOut(recipe) }).map(([name, spec, value]) => {
    const flag = kebab(name);
    if (spec.type === 'boolean') return value ? `--${flag}` : `--no-${flag}`;
    return `--${flag} ${writeValue(spec, value)}`;
  });
  // At the playground's scale, so that lengths mean what they do there.
  const words = [
    ...flags,
    `--scale ${zoom}`,
    ...(effect === 'residual' ? [] : [`--size ${size.width}x${size.height}`]),
    `--background ${background === undefined ? 'transparent' : hex(background)}`,
    // The saved pictures are cut out already, if they are to be.
    '--cutout none',
    ...(mode === 'assemble' ? ['--once'] : []),
    `-o ${effect}.webp`,
  ];
  const lines = [`npx blitfx ${effect} ${mode ? 'from.png' : INPUTS[effect]}`];
  for (const word of words) {
    if (`${lines.at(-1)} ${word}`.length > LONGEST_LINE) lines.push(`  ${word}`);
    else lines[lines.length - 1] += ` ${word}`;
  }
  const note = effect === 'residual' ? '# The input is any animation or video of your own.\n' : '';
  return note + lines.join(' \\\n');
}

export const cli = { afterimage: command, residual: command, crt: command, morph: command };
