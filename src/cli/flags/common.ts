// The flags that are shared by all the commands that render an effect to a file. `bake` parses and
// checks their values, so here they are only described.
import { Command, Option } from 'commander';
import { PLACES } from '../../bake/fit.js';
import { GIF_FPS } from '../../bake/timing.js';
import { optionSpecs } from '../../index.js';
import { CAPTION_FONT } from '../../node/bake/caption/caption.js';
import { EFFECTS } from '../../node/bake/request.js';
import { DEFAULT_FONT } from '../../node/bake/text/input.js';
import { type Flags, runBake } from '../run-bake.js';
import { addEffectFlags, type ShownDefaults } from './effect.js';

interface CommandDescription {
  name: keyof typeof EFFECTS;
  summary: string;
  /** The default --duration, as --help describes it. */
  duration: string;
  /** The default frame rate of a GIF, if it is not the usual one. */
  gifFps?: number;
  /** The default --scale, as --help describes it. A command that reads no art omits this. */
  scale?: string;
  defaults?: ShownDefaults;
  examples: string[];
}

export function jobsOption(): Option {
  return new Option(
    '-j, --jobs <n>',
    'The most threads that draw frames, and that encode them. The file is the same for any number. (default: one for each core)',
  );
}

function addOutputFlags(
  command: Command,
  { name, duration, gifFps = GIF_FPS }: CommandDescription,
): void {
  const qualities = Object.entries(EFFECTS[name].qualities).map(
    ([extension, quality]) => `${quality} for ${extension}, `,
  );
  command
    .optionsGroup('Output:')
    .requiredOption(
      '-o, --output <file>',
      'Its extension picks the format: .gif, .png, .apng, .webp, .mp4, .webm, .mov (ProRes 4444, with alpha), .jpg or .avif for a still, or .json for a sprite sheet. A name that ends in / is a folder of PNGs.',
    )
    .option(
      '--fps <n>',
      `Frames a second, such as 24 or 30000/1001. (default: ${gifFps} for GIF, which holds at most 50; else 30)`,
    )
    .option('--duration <time>', `Length, such as 2s, 500ms or 0:05. (default: ${duration})`)
    .option(
      '--size <size>',
      'Size of the picture: 640x360, 512 for a square, 1080p, or a shape such as 9:16. (default: fits the effect)',
    )
    .option(
      '--fit <how>',
      'contain shows all of the footage in --size, and cover crops it to fill. (default: contain)',
    )
    .option(
      '--background <colour>',
      'A hex or CSS colour, or "transparent". (default: the colour cut out, or one that shows the art; transparent for .mov and .json)',
    )
    .option('--frames <A-B>', 'Renders only these frames of the whole, counted from 0.')
    .option(
      '--quality <n>',
      `From 1 to 100. (default: ${qualities.join('')}${qualities.length ? 'else ' : ''}100 for GIF and WebP, 90 for JPEG, 80 for video, 70 for AVIF)`,
    )
    .option(
      '--max-size <size>',
      'The most that the output may come to, such as 2MB. Lowers quality, then rate, then size.',
    )
    .option('--once', 'Plays once and stays on its last frame. A morph does not return.')
    .addOption(jobsOption())
    .option('--force', 'Replaces an existing file, but never an input.')
    .option('-q, --quiet', 'Prints no progress and no summary.');
}

function addClipFlags(command: Command, { name }: CommandDescription): void {
  const { input } = EFFECTS[name];
  const { choices: presets } = optionSpecs.crt.preset as { choices: readonly string[] };
  command.optionsGroup('A finished clip:');
  if (input !== 'footage') {
    const places = Object.keys(PLACES).join(', ');
    command
      .option(
        '--over <file>',
        'Draws on a photograph or a video. A video keeps its size, length and sound.',
      )
      .addOption(
        new Option('--place <where>', `Where on it. (${places}; default: center)`).hideHelp(
          input === 'none',
        ),
      )
      .option('--at <time>', 'When on it the effect starts. (default: 0)');
  }
  command
    .option(
      '--crt <preset>',
      `Passes the result through the CRT: ${presets.join(', ')}, or a JSON file of its options.`,
    )
    .option('--caption <text>', 'Stamps text as a camcorder does, before any CRT.')
    .option(
      '--font <name>',
      `A family with its style, or a .ttf or .otf file. (default: ${DEFAULT_FONT} for text:, ${CAPTION_FONT} for --caption)`,
    )
    .option('--audio <file>', 'The sound of a video, or "none". (default: that of the footage)')
    .option('--start <time>', 'Skips the start of a moving input, and of its sound.');
}

export const HOLES_FLAG = [
  '--holes <mode>',
  'Enclosed areas of that colour: "keep", "clear", or "auto" to keep marks and clear letters. (default: auto)',
] as const;

function addInputFlags(command: Command, { name, scale }: CommandDescription): void {
  const cutout = EFFECTS[name].input === 'art' ? 'auto' : 'none';
  command
    .optionsGroup('Input:')
    .option('--scale <n>', `Enlarges or shrinks the art, as in 2x or 50%. (default: ${scale})`)
    .option(
      '--cutout <colour>',
      `A colour to cut out, "auto" for the plain one around a logo, or "none". (default: ${cutout})`,
    )
    .option(...HOLES_FLAG)
    .option('--color <colour>', 'Repaints text, and art of one colour.')
    .option('--tag <name>', 'Plays one animation of a sprite sheet.')
    .option(
      '--grid <CxR>',
      'Cuts a plain sheet into columns and rows (8x2) or into cells (32x48px).',
    )
    .option('--grid-margin <px>', 'The border around the cells of --grid. (default: 0)')
    .option('--grid-spacing <px>', 'The gap between the cells of --grid. (default: 0)');
}

/** Creates a command that bakes an effect. The caller adds its argument and its own flags. */
export function createBakeCommand(description: CommandDescription, signal: AbortSignal): Command {
  const { name, summary, scale, defaults, examples } = description;
  const command = new Command(name).description(summary);
  addOutputFlags(command, description);
  addClipFlags(command, description);
  if (scale) addInputFlags(command, description);
  addEffectFlags(command, EFFECTS[name].specs, defaults);
  const lines = examples.map((line) => `  blitfx ${name} ${line}`);
  return command
    .addHelpText('after', `\nExamples:\n${lines.join('\n')}`)
    .action(() => runBake(command, command.opts<Flags>(), signal));
}
