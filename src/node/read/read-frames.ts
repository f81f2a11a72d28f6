import { addAbortListener } from 'node:events';
import { stat } from 'node:fs/promises';
import { checkPath } from '../check.js';
import { wrapSystemError } from '../error.js';
import type { TimedFrame } from '../frame.js';
import { openFolder } from './folder.js';
import { cutGrid } from './grid.js';
import { decodeSingleFrame, openImage } from './image.js';
import { pickTag } from './names.js';
import { checkReadOptions, type ReadOptions } from './options.js';
import { openSheet } from './sheet/open.js';
import { sniffFileType, sniffSheet } from './sniff.js';
import type { FrameSource, FramesInfo } from './source.js';
import { openVideo } from './video.js';

/**
 * Rejects as soon as the signal aborts. sharp cannot be interrupted, and may take minutes over an
 * SVG, so its work is left to finish unobserved.
 */
async function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  if (!signal) return work;
  let listener: Disposable | undefined;
  const aborted = new Promise<never>((_, reject) => {
    listener = addAbortListener(signal, () => reject(signal.reason));
  });
  return Promise.race([work, aborted]).finally(() => listener?.[Symbol.dispose]());
}

async function openByKind(path: string, options: ReadOptions): Promise<FrameSource> {
  const { tag, size, signal } = options;
  if ((await stat(path)).isDirectory()) return openFolder(path, options);
  const sheetFormat = sniffSheet(path);
  if (sheetFormat) return openSheet(path, sheetFormat, tag);
  const source = await (sniffFileType(path) === 'video'
    ? openVideo(path, signal)
    : unlessAborted(openImage(path, size), signal));
  // An image or a video has no tags, so this throws the usual error for an unknown tag.
  if (tag !== undefined) pickTag(path, new Map(), tag);
  return source;
}

async function openSource(owner: string, path: string, options: ReadOptions): Promise<FrameSource> {
  checkPath(`${owner} path`, path);
  checkReadOptions(owner, options);
  options.signal?.throwIfAborted();
  const source = await openByKind(path, options).catch((error) => {
    throw wrapSystemError(path, 'read', error);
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
  const source = await openSource('readFrames', path, options);
  if (source.kind === 'vector') {
    const drawing = decodeSingleFrame(path, source, 'an SVG');
    yield { pixels: await unlessAborted(drawing, options.signal) };
    return;
  }
  for await (const frame of source.frames()) {
    options.signal?.throwIfAborted();
    yield frame;
  }
}

/**
 * Describes what `readFrames` would yield. It reads headers and indexes, and avoids decoding the
 * frames.
 * @throws {FileError} if the file cannot be read.
 */
export async function probeFrames(path: string, options: ReadOptions = {}): Promise<FramesInfo> {
  const source = await openSource('probeFrames', path, options);
  const { kind, width, height, frameCount, duration, hasAudio = false, tags = [] } = source;
  const files = [...new Set([path, ...(source.referencedFiles ?? [])])];
  return { kind, width, height, frameCount, duration, hasAudio, tags, files };
}
