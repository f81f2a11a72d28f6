import { Command } from 'commander';
import { CUTOUT_FORMATS } from '../../node/bake/cutout.js';
import { HOLES_FLAG } from '../flags/common.js';
import { type Flags, runBake } from '../run-bake.js';

export function cutoutCommand(signal: AbortSignal): Command {
  return new Command('cutout')
    .description('Saves a logo without its background or margins, for a page or a game.')
    .argument('<image>', 'A logo on a plain colour, or on none.')
    .requiredOption('-o, --output <file>', `A ${CUTOUT_FORMATS.join(', ')} file.`)
    .option(
      '--cutout <colour>',
      'The colour to cut out, "auto" for the one around it, or "none". (default: auto)',
    )
    .option(...HOLES_FLAG)
    .option('--color <colour>', 'Repaints art of one colour.')
    .option(
      '--size <size>',
      'Scales it to fit in this, such as 512 or 640x360. (default: its own size; an SVG is drawn in 1024x1024)',
    )
    .option('--force', 'Replaces an existing file, but never the input.')
    .option('-q, --quiet', 'Prints no summary.')
    .addHelpText('after', '\nExample:\n  blitfx cutout logo.jpg -o logo.png')
    .action((_, flags: Flags, command: Command) => runBake(command, flags, signal));
}
