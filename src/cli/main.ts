#!/usr/bin/env node
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { Command } from 'commander';
import { afterimageCommand } from './commands/afterimage.js';
import { crtCommand } from './commands/crt.js';
import { demoCommand } from './commands/demo.js';
import { hazeCommand } from './commands/haze.js';
import { morphCommand } from './commands/morph.js';
import { residualCommand } from './commands/residual.js';

const EXAMPLES = `
Examples:
  blitfx demo
  blitfx morph old-logo.png new-logo.svg -o morph.gif
  blitfx crt screenshot.png -o crt.mp4
  blitfx afterimage hero.json --tag run -o dash.webp

Run "blitfx <command> --help" for a command's flags.`;

/** One line, with no control character that a file's name or contents could have brought. */
function report(message: string): void {
  process.stderr.write(`blitfx: ${message.trim().replace(/\s*\p{Cc}+\s*/gu, ' ')}\n`);
}

// Stopping goes through the signal, so that temporary files and ffmpeg are cleaned up.
const stop = new AbortController();
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(name, () => {
    process.exitCode = 128 + constants.signals[name];
    stop.abort(new Error('stopped. The unfinished output was removed.'));
  });
}

const program = new Command('blitfx')
  .description('Bakes afterimage trails, CRT colour shift and pixel morphs into animations.')
  .version(createRequire(import.meta.url)('../../package.json').version)
  .configureOutput({ outputError: (message) => report(message.replace(/^error: /, '')) })
  .addHelpText('after', EXAMPLES);
for (const create of [
  morphCommand,
  crtCommand,
  afterimageCommand,
  residualCommand,
  hazeCommand,
  demoCommand,
]) {
  program.addCommand(create(stop.signal).copyInheritedSettings(program));
}

try {
  await program.parseAsync();
} catch (error) {
  report(error instanceof Error ? error.message : String(error));
  process.exitCode ||= 1;
}
