import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { afterimageCommand } from './commands/afterimage.js';
import { crtCommand } from './commands/crt.js';
import { cutoutCommand } from './commands/cutout.js';
import { demoCommand } from './commands/demo.js';
import { hazeCommand } from './commands/haze.js';
import { morphCommand } from './commands/morph.js';
import { residualCommand } from './commands/residual.js';

const COMMANDS = [
  morphCommand,
  crtCommand,
  afterimageCommand,
  residualCommand,
  hazeCommand,
  cutoutCommand,
  demoCommand,
];

const EXAMPLES = `
Examples:
  blitfx demo
  blitfx morph old-logo.png new-logo.svg -o morph.gif
  blitfx morph logo.jpg text:Hello --max-size 2MB -o hello.gif
  blitfx crt screenshot.png -o crt.mp4
  blitfx afterimage hero.json --tag run -o dash.webp

Run "blitfx <command> --help" for a command's flags.`;

/**
 * Prints an error as one line. Control characters are removed, because the message may quote a
 * file's name or contents.
 */
function printError(message: string): void {
  process.stderr.write(`blitfx: ${message.trim().replace(/\s*\p{Cc}+\s*/gu, ' ')}\n`);
}

/** Runs one command line, and returns its exit status. */
export async function runProgram(args: readonly string[], signal: AbortSignal): Promise<number> {
  const program = new Command('blitfx')
    .description('Bakes afterimage trails, CRT colour shift and pixel morphs into animations.')
    .version(createRequire(import.meta.url)('../../package.json').version)
    .configureOutput({ outputError: (message) => printError(message.replace(/^error: /, '')) })
    .addHelpText('after', EXAMPLES)
    .exitOverride();
  for (const create of COMMANDS) program.addCommand(create(signal).copyInheritedSettings(program));
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    // Commander has already printed its own errors. It also throws after printing --help.
    if (error instanceof CommanderError) return error.exitCode;
    printError(error instanceof Error ? error.message : String(error));
    return 1;
  }
}
