import type { Pixels, Size } from '../index.js';
import { type FileError, probeFrames, type ReadOptions, readFrames } from '../node/index.js';
import type { Input } from './art-source.js';
import type { Flags } from './flags/common.js';
import { isText, openText } from './text/input.js';

/** What an SVG counts as when its units, taken as pixels, are past the limit. */
const VAST_SVG = { width: 1024, height: 1024 };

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
    options.size = VAST_SVG;
    return probeFrames(path, options);
  });
  const frames: Input['frames'] = (size = options.size) =>
    readFrames(path, { ...options, size: size && { width: size.width, height: size.height } });
  return { ...info, path, frames };
}

/** The tag is for those inputs that have tags, so that a sheet can stand beside a plain image. */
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
