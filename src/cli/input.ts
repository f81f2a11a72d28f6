// Opens the inputs that are named on the command line.
import type { Pixels, Size } from '../index.js';
import { type FileError, probeFrames, type ReadOptions, readFrames } from '../node/index.js';
import type { Flags } from './flags/common.js';
import type { Input } from './input-types.js';
import { isText, openText } from './text/input.js';

/** The size given to an SVG whose own size, with its units read as pixels, exceeds the limit. */
const OVERSIZED_SVG_SIZE = { width: 1024, height: 1024 };

function gridOf({ grid, gridMargin: margin, gridSpacing: spacing }: Flags): ReadOptions['grid'] {
  if (!grid && (margin ?? spacing) !== undefined) {
    throw new Error('--grid-margin and --grid-spacing need a --grid, such as --grid 32x48px.');
  }
  return grid && { ...grid, margin, spacing };
}

export async function openInput(path: string, flags: Flags, signal: AbortSignal): Promise<Input> {
  if (isText(path)) return openText(path, flags.font);
  const options: ReadOptions = { tag: flags.tag, grid: gridOf(flags), signal };
  const info = await probeFrames(path, options).catch((error: FileError) => {
    if (error.code !== 'too-large') throw error;
    options.size = OVERSIZED_SVG_SIZE;
    return probeFrames(path, options);
  });
  const frames: Input['frames'] = (size = options.size) =>
    readFrames(path, { ...options, size: size && { width: size.width, height: size.height } });
  return { ...info, path, frames };
}

/**
 * Opens several inputs. --tag applies only to the inputs that have tags, so that a sprite sheet can
 * be combined with a plain image. If no input has tags, --tag is passed to all of them, so that the
 * reader can report the mistake.
 */
export async function openInputs(
  paths: string[],
  flags: Flags,
  signal: AbortSignal,
): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const path of paths)
    inputs.push(await openInput(path, { ...flags, tag: undefined }, signal));
  const hasTags = inputs.some(({ tags }) => tags.length > 0);
  for (const [i, { path, tags }] of inputs.entries()) {
    if (flags.tag === undefined || (hasTags && tags.length === 0)) continue;
    inputs[i] = await openInput(path, flags, signal);
  }
  return inputs;
}

export async function firstFrame(input: Input, size?: Size): Promise<Pixels> {
  for await (const { pixels } of input.frames(size)) return pixels;
  throw new Error(`${input.path}: there is no frame in it.`);
}
