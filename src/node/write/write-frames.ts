import { extname, sep } from 'node:path';
import { throwInvalid } from '../../core/options/check.js';
import { checkPath } from '../check.js';
import { FileError } from '../error.js';
import type { TimedFrame } from '../frame.js';
import { MaxBytesError } from '../limits.js';
import { copyFrames, type FrameInput, openClip } from './clip.js';
import type { Format } from './format.js';
import { gifFormat } from './gif.js';
import { enforceMinDuration } from './min-duration.js';
import { resolveSettings, type WriteOptions } from './options.js';
import { pngFormat } from './png.js';
import { sequenceFormat } from './sequence.js';
import { sheetFormat } from './sheet.js';
import { Staging } from './staging.js';
import { avifFormat, jpegFormat } from './still.js';
import { movFormat, mp4Format, webmFormat } from './video.js';
import { webpFormat } from './webp.js';

const FORMATS: Record<string, Format> = {
  '.gif': gifFormat,
  '.png': pngFormat,
  '.apng': pngFormat,
  '.webp': webpFormat,
  '.jpg': jpegFormat,
  '.jpeg': jpegFormat,
  '.avif': avifFormat,
  '.mp4': mp4Format,
  '.webm': webmFormat,
  '.mov': movFormat,
  '.json': sheetFormat,
};

/** The shortest duration of a frame, in seconds. Browsers play a shorter frame for 0.1 s. */
const MIN_FRAME_DURATIONS = new Map<Format, number>([
  [gifFormat, 0.02],
  [pngFormat, 0.011],
  [webpFormat, 0.011],
]);

function formatOf(path: string): Format {
  if (path.endsWith('/') || path.endsWith(sep)) return sequenceFormat;
  const format = FORMATS[extname(path).toLowerCase()];
  if (format) return format;
  const hint = `End the name in ${Object.keys(FORMATS).join(', ')}, or in / for numbered PNGs.`;
  throw new FileError(path, 'unsupported', `unknown extension. ${hint}`);
}

/**
 * Writes frames as they arrive, in the format that the extension names: `.gif`, `.png`, `.webp`,
 * `.mp4`, `.webm`, `.mov`, `.jpg` or `.avif` for one frame, `.json` for a sprite sheet, or a
 * trailing `/` for a folder of numbered PNGs.
 * You may reuse a frame's pixels once the next frame is requested. Every check that needs no frames
 * is made before the first frame is requested, and a failure leaves the folder as it was.
 * @throws {FileError} if the file cannot be written.
 */
export async function writeFrames(
  path: string,
  frames: Iterable<TimedFrame> | AsyncIterable<TimedFrame>,
  options: WriteOptions = {},
): Promise<void> {
  await writeAndMeasure(path, frames, options);
}

/** @internal Does what `writeFrames` does, and returns the size in bytes of all that it wrote. */
export async function writeAndMeasure(
  path: string,
  frames: FrameInput,
  options: WriteOptions,
): Promise<number> {
  checkPath('writeFrames path', path);
  if (!(Symbol.iterator in Object(frames) || Symbol.asyncIterator in Object(frames))) {
    throwInvalid('writeFrames frames', 'an array or other iterable of { pixels }', frames);
  }
  const settings = resolveSettings(options);
  const format = formatOf(path);
  const staging = new Staging(settings);
  const copies = copyFrames(path, frames, settings);
  try {
    if (format !== sequenceFormat) staging.checkWritable(path);
    const write = await format({ path, staging, settings });
    settings.signal?.throwIfAborted();
    await write(
      await openClip(path, enforceMinDuration(copies, MIN_FRAME_DURATIONS.get(format) ?? 0)),
    );
    const [{ maxBytes }, bytes] = [settings, staging.bytes()];
    if (maxBytes && bytes > maxBytes) throw new MaxBytesError(path, bytes, maxBytes);
    staging.commit();
    return bytes;
  } finally {
    staging.discard();
    await copies.return(undefined);
  }
}
