import { stat } from 'node:fs/promises';
import { checkPath } from '../check.js';
import { explain } from '../error.js';
import type { TimedFrame } from '../frame.js';
import { openFolder } from './folder.js';
import { cutGrid } from './grid.js';
import { openImage } from './image.js';
import { pickTag } from './names.js';
import { checkReadOptions, type ReadOptions } from './options.js';
import { openSheet } from './sheet/open.js';
import { sniff, sniffSheet } from './sniff.js';
import type { FramesInfo, Source } from './source.js';
import { openVideo } from './video.js';

async function openByKind(path: string, options: ReadOptions): Promise<Source> {
  const { tag, size, signal } = options;
  if ((await stat(path)).isDirectory()) return openFolder(path, options);
  const sheetFormat = sniffSheet(path);
  if (sheetFormat) return openSheet(path, sheetFormat, tag);
  const source = await (sniff(path) === 'video' ? openVideo(path, signal) : openImage(path, size));
  if (tag !== undefined) pickTag(path, new Map(), tag);
  return source;
}

async function open(owner: string, path: string, options: ReadOptions): Promise<Source> {
  checkPath(`${owner} path`, path);
  checkReadOptions(owner, options);
  options.signal?.throwIfAborted();
  const source = await openByKind(path, options).catch((error) => {
    throw explain(path, 'read', error);
  });
  return options.grid ? cutGrid(path, source, options.grid) : source;
}

/**
 * Reads an image, an animation, a folder of numbered frames, a sprite sheet or a video, one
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
