import { stat } from 'node:fs/promises';
import { checkPath } from '../check.js';
import { explain, FileError } from '../error.js';
import type { TimedFrame } from '../frame.js';
import { openImage } from './image.js';
import { checkReadOptions, type ReadOptions } from './options.js';
import type { FramesInfo, Source } from './source.js';

async function open(owner: string, path: string, options: ReadOptions): Promise<Source> {
  checkPath(`${owner} path`, path);
  checkReadOptions(owner, options);
  options.signal?.throwIfAborted();
  const stats = await stat(path).catch((error) => Promise.reject(explain(path, 'read', error)));
  if (stats.size === 0) throw new FileError(path, 'empty', 'the file is empty.');
  return openImage(path);
}

/**
 * Reads an image, an animation, a folder of numbered frames, a sprite sheet's JSON or a video, one
 * frame at a time. Frames are upright sRGB, all of one size, and yours to keep or change.
 * @throws {FileError} if the file cannot be read.
 */
export async function* readFrames(
  path: string,
  options: ReadOptions = {},
): AsyncIterable<TimedFrame> {
  const source = await open('readFrames', path, options);
  for await (const frame of source.frames()) {
    options.signal?.throwIfAborted();
    yield frame;
  }
}

/**
 * Tells what `readFrames` would give, from headers and indexes, without decoding the frames.
 * @throws {FileError} if the file cannot be read.
 */
export async function probeFrames(path: string, options: ReadOptions = {}): Promise<FramesInfo> {
  const source = await open('probeFrames', path, options);
  const { kind, width, height, frameCount, duration, hasAudio = false, tags = [] } = source;
  const files = [...new Set([path, ...(source.companions ?? [])])];
  return { kind, width, height, frameCount, duration, hasAudio, tags, files };
}
