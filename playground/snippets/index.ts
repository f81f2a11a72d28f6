import type { EffectName } from '../settings/options.js';
import { canvas } from './canvas.js';
import { cli } from './cli.js';
import { POSITION_OPTIONS, type SnippetConfig } from './config.js';
import { html } from './html.js';
import { phaser } from './phaser.js';
import { pixi } from './pixi.js';
import { react } from './react.js';
import { three } from './three.js';

export type Host = 'HTML' | 'React' | 'Canvas' | 'PixiJS' | 'Phaser' | 'three.js' | 'CLI';

/** The snippet generators of each host, with one for each effect that the host supports. */
export const HOSTS: Record<Host, Partial<Record<EffectName, (config: SnippetConfig) => string>>> = {
  HTML: html,
  React: react,
  Canvas: canvas,
  PixiJS: pixi,
  Phaser: phaser,
  'three.js': three,
  CLI: cli,
};

export function hostsOf(effect: EffectName): Host[] {
  return (Object.keys(HOSTS) as Host[]).filter((host) => HOSTS[host][effect]);
}

/** Says what a host's code leaves out of the preview. A command has notes of its own. */
function listOmissions(
  host: Host,
  { effect, options, footageName }: SnippetConfig,
  code: string,
): string[] {
  if (host === 'CLI') return [];
  const dropped = POSITION_OPTIONS.filter((name) => options[name] && !code.includes(`${name}:`));
  const notes = [
    dropped.length > 0 &&
      `This leaves out ${dropped.join(' and ')}, because the element or the object has its own place.`,
    footageName &&
      effect === 'residual' &&
      'This trails a sprite. For the trails in your own file, use the CLI tab.',
    footageName &&
      effect === 'crt' &&
      !code.includes('<video') &&
      'picture.png is the first frame of your video.',
  ];
  return notes.flatMap((note) => note || []);
}

export function writeSnippet(host: Host, config: SnippetConfig): string {
  const code = HOSTS[host][config.effect]?.(config) ?? '';
  const comments = listOmissions(host, config, code).map((note) =>
    host === 'HTML' ? `<!-- ${note} -->\n` : `// ${note}\n`,
  );
  return comments.join('') + code;
}
