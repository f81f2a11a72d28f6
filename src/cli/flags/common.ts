// The flags that are shared by all the commands that render an effect to a file.
import { extname } from 'node:path';
import { Command, Option } from 'commander';
import type { Size } from '../../index.js';
import type { ReadOptions } from '../../node/index.js';
import { addEffectFlags, type EffectDefinition } from './effect.js';
import {
  type FrameRange,
  numberBetween,
  parseBackground,
  parseBytes,
  parseColor,
  parseCount,
  parseCutout,
  parseFrameRange,
  parseGrid,
  parseJobs,
  parseSize,
} from './values.js';

export const DEFAULT_FONT = 'sans-serif bold';

export interface Flags extends Pick<ReadOptions, 'tag' | 'grid'> {
  output: string;
  fps?: number;
  duration?: number;
  size?: Size;
  background?: number | 'transparent';
  quality?: number;
  maxSize?: number;
  once?: boolean;
  frames?: FrameRange;
  jobs?: number;
  force?: boolean;
  quiet?: boolean;
  config?: string;
  scale?: number;
  cutout?: number | 'auto' | 'none';
  color?: number;
  font?: string;
  gridMargin?: number;
  gridSpacing?: number;
}

/** Whether the output's name has this extension, which must be in lower case with its dot. */
export function outputHasExtension(extension: string, { output }: Flags): boolean {
  return extname(output).toLowerCase() === extension;
}

/** Whether the output's format holds only one frame. */
export function outputIsStillFormat(flags: Flags): boolean {
  return ['.jpg', '.jpeg', '.avif'].some((extension) => outputHasExtension(extension, flags));
}

/**
 * Whether to write a single frame, for a command that can write either a still or an animation. A
 * `.png` can hold both, and is animated only if --duration, --fps or --frames is given.
 */
export function wantsStill(flags: Flags): boolean {
  const asksForMotion = (flags.duration ?? flags.fps ?? flags.frames) !== undefined;
  return !asksForMotion && (outputIsStillFormat(flags) || outputHasExtension('.png', flags));
}

export function jobsOption(): Option {
  return new Option(
    '-j, --jobs <n>',
    'The most threads that draw frames, and that encode them. The file is the same for any number. (default: one for each core)',
  ).argParser(parseJobs);
}

/** A command's default qualities by file extension, which override the formats' own defaults. */
export type Qualities = Partial<Record<string, number>>;

/** Returns the flags with the command's default quality, unless --quality was given. */
export function withDefaultQuality<CommandFlags extends Flags>(
  flags: CommandFlags,
  qualities: Qualities,
): CommandFlags {
  return { ...flags, quality: flags.quality ?? qualities[extname(flags.output).toLowerCase()] };
}

interface CommandDescription {
  name: string;
  summary: string;
  effect: EffectDefinition<never>;
  /** The default --duration, as --help describes it. */
  duration: string;
  /** The default --scale, as --help describes it. A command that reads no art omits this. */
  scale?: string;
  /** The default --quality, as --help describes it, where it differs from the format's own. */
  quality?: string;
  /** Whether a plain colour around the art is cut out by default. */
  cutsOutByDefault?: boolean;
  examples: string[];
}

/** Creates a command with the shared flags, the effect's flags and the examples for --help. */
export function createBakeCommand({
  name,
  summary,
  effect,
  duration,
  scale,
  quality,
  cutsOutByDefault,
  examples,
}: CommandDescription): Command {
  const command = new Command(name)
    .description(summary)
    .optionsGroup('Output:')
    .requiredOption(
      '-o, --output <file>',
      'Its extension picks the format: .gif, .png, .apng, .webp, .mp4, .webm, .mov (ProRes 4444, with alpha), .jpg or .avif for a still, or .json for a sprite sheet. A name that ends in / is a folder of PNGs.',
    )
    .option(
      '--fps <n>',
      'Frames a second. (default: 25 for GIF, which holds at most 50; else 30)',
      numberBetween(0.1, 240),
    )
    .option('--duration <seconds>', `Length. (default: ${duration})`, numberBetween(0.001, 86_400))
    .option('--size <WxH>', 'Size of the picture. (default: fits the effect)', parseSize)
    .option(
      '--background <hex>',
      'A colour, or "transparent". (default: the colour cut out, or one that shows the art; transparent for .mov and .json)',
      parseBackground,
    )
    .option(
      '--frames <A-B>',
      'Renders only these frames of the whole, counted from 0.',
      parseFrameRange,
    )
    .option(
      '--quality <n>',
      `From 1 to 100. (default: ${quality ? `${quality}; else ` : ''}100 for GIF and WebP, 90 for JPEG, 80 for video, 70 for AVIF)`,
      numberBetween(1, 100),
    )
    .option(
      '--max-size <size>',
      'The most that the output may come to, such as 2MB. Lowers quality, then rate, then size.',
      parseBytes,
    )
    .option('--once', 'Plays once and stays on its last frame. A morph does not return.')
    .addOption(jobsOption())
    .option('--force', 'Replaces an existing file, but never an input.')
    .option('-q, --quiet', 'Prints no progress and no summary.');
  if (scale) {
    command
      .optionsGroup('Input:')
      .option(
        '--scale <n>',
        `Enlarges or shrinks the art. (default: ${scale})`,
        numberBetween(0.001, 64),
      )
      .option(
        '--cutout <colour>',
        'A colour to cut out, "auto" for the plain one around a logo, or "none".',
        parseCutout,
        cutsOutByDefault ? 'auto' : 'none',
      )
      .option('--color <hex>', 'Repaints text, and art of one colour.', parseColor)
      .option(
        '--font <name>',
        `The font of an input such as text:Hello: a family with its style, or a .ttf or .otf file. (default: ${DEFAULT_FONT})`,
      )
      .option('--tag <name>', 'Plays one animation of a sprite sheet.')
      .option(
        '--grid <CxR>',
        'Cuts a plain sheet into columns and rows (8x2) or into cells (32x48px).',
        parseGrid,
      )
      .option(
        '--grid-margin <px>',
        'The border around the cells of --grid. (default: 0)',
        parseCount,
      )
      .option(
        '--grid-spacing <px>',
        'The gap between the cells of --grid. (default: 0)',
        parseCount,
      );
  }
  addEffectFlags(command, effect);
  return command.addHelpText(
    'after',
    `\nExamples:\n${examples.map((line) => `  blitfx ${name} ${line}`).join('\n')}`,
  );
}
