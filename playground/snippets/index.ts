import type { EffectName } from '../settings/options.js';
import { canvas } from './canvas.js';
import { cli } from './cli.js';
import type { SnippetConfig } from './config.js';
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
