import type { Options } from '../settings/options.js';
import { writeValue } from '../settings/values.js';
import { given, type Recipe } from './recipe.js';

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

export function cliSnippet(recipe: Recipe): string {
  const { effect, zoom = 1 } = recipe;
  const flags = given({ ...recipe, options: spelledOut(recipe) }).map(([name, spec, value]) => {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (spec.type === 'boolean') return value ? `--${flag}` : `--no-${flag}`;
    return `--${flag} ${writeValue(spec, value)}`;
  });
  // At the playground's scale, so that lengths mean what they do there.
  const words = [...flags, `--scale ${zoom}`, `-o ${effect}.webp`];
  const lines = [`npx blitfx ${effect} ${INPUTS[effect]}`];
  for (const word of words) {
    if (`${lines.at(-1)} ${word}`.length > LONGEST_LINE) lines.push(`  ${word}`);
    else lines[lines.length - 1] += ` ${word}`;
  }
  const note = effect === 'residual' ? '# The input is any animation or video of your own.\n' : '';
  return note + lines.join(' \\\n');
}
