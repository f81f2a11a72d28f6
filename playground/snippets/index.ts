import { canvasSnippet } from './canvas.js';
import { cliSnippet } from './cli.js';
import { phaserSnippet } from './phaser.js';
import { pixiSnippet } from './pixi.js';

export const HOSTS = {
  Canvas: canvasSnippet,
  PixiJS: pixiSnippet,
  Phaser: phaserSnippet,
  CLI: cliSnippet,
};
export type Host = keyof typeof HOSTS;
