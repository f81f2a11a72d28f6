import type { Pixels } from '../index.js';
import {
  type FramesInfo,
  probeFrames,
  type ReadOptions,
  readFrames,
  type TimedFrame,
} from '../node/index.js';
import type { Size } from './size.js';

/** Art to work on: a file, or the demo's own drawings. */
export interface Input extends FramesInfo {
  path: string;
  /** `size` is the size at which to rasterise a vector image; others ignore it. */
  frames(size?: Size): AsyncIterable<TimedFrame>;
}

export async function openInput(
  path: string,
  { tag, grid }: ReadOptions,
  signal: AbortSignal,
): Promise<Input> {
  const options = { tag, grid, signal };
  const info = await probeFrames(path, options);
  return { ...info, path, frames: (size) => readFrames(path, { ...options, size }) };
}

export async function firstFrame(input: Input, size?: Size): Promise<Pixels> {
  for await (const { pixels } of input.frames(size)) return pixels;
  throw new Error(`${input.path}: there is no frame in it.`);
}
