import { extname, sep } from 'node:path';
import { refuse } from '../../core/options/check.js';
import { checkPath } from '../check.js';
import { FileError } from '../error.js';
import type { TimedFrame } from '../frame.js';
import { Overweight } from '../limits.js';
import { admitFrames, openClip } from './clip.js';
import type { Format } from './format.js';
import { gif } from './gif.js';
import { resolveSettings, type WriteOptions } from './options.js';
import { pace } from './pace.js';
import { avif, jpeg } from './photo.js';
import { png } from './png.js';
import { sequence } from './sequence.js';
import { sheet } from './sheet.js';
import { Staging } from './staging.js';
import { mov, mp4, webm } from './video.js';
import { webp } from './webp.js';

const FORMATS: Record<string, Format> = {
  '.gif': gif,
  '.png': png,
  '.apng': png,
  '.webp': webp,
  '.jpg': jpeg,
  '.jpeg': jpeg,
  '.avif': avif,
  '.mp4': mp4,
  '.webm': webm,
  '.mov': mov,
  '.json': sheet,
};

/** In seconds. Browsers play a shorter frame of an animated image for a tenth of a second. */
const SHORTEST_FRAMES = new Map<Format, number>([
  [gif, 0.02],
  [png, 0.011],
  [webp, 0.011],
]);

function formatOf(path: string): Format {
  if (path.endsWith('/') || path.endsWith(sep)) return sequence;
  const format = FORMATS[extname(path).toLowerCase()];
  if (format) return format;
  const cure = `End the name in ${Object.keys(FORMATS).join(', ')}, or in / for numbered PNGs.`;
  throw new FileError(path, 'unsupported', `unknown extension. ${cure}`);
}

/**
 * Writes frames as they come, in the format that the extension names: `.gif`, `.png`, `.webp`,
 * `.mp4`, `.webm`, `.mov`, `.jpg` or `.avif` for one frame, `.json` for a sprite sheet, or a closing
 * `/` for a folder of numbered PNGs.
 * A frame's pixels may be reused once the next is asked for. Whatever can be refused is refused
 * before the first frame is pulled, and a failure leaves the folder as it was.
 * @throws {FileError} if the file cannot be written.
 */
export async function writeFrames(
  path: string,
  frames: Iterable<TimedFrame> | AsyncIterable<TimedFrame>,
  options: WriteOptions = {},
): Promise<void> {
  checkPath('writeFrames path', path);
  if (!(Symbol.iterator in Object(frames) || Symbol.asyncIterator in Object(frames))) {
    refuse('writeFrames frames', 'an array or other iterable of { pixels }', frames);
  }
  const settings = resolveSettings(options);
  const format = formatOf(path);
  const staging = new Staging(settings);
  const admitted = admitFrames(path, frames, settings);
  try {
    if (format !== sequence) staging.check(path);
    const write = await format({ path, staging, settings });
    settings.signal?.throwIfAborted();
    await write(await openClip(path, pace(admitted, SHORTEST_FRAMES.get(format) ?? 0)));
    const { maxBytes } = settings;
    if (maxBytes && staging.bytes() > maxBytes)
      throw new Overweight(path, staging.bytes(), maxBytes);
    staging.commit();
  } finally {
    staging.discard();
    await admitted.return(undefined);
  }
}
