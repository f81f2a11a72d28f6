import { extname } from 'node:path';
import { checkPath } from '../check.js';
import { FileError } from '../error.js';
import type { TimedFrame } from '../frame.js';
import { admitFrames, openClip } from './clip.js';
import type { Format } from './format.js';
import { gif } from './gif.js';
import { resolveSettings, type WriteOptions } from './options.js';
import { png } from './png.js';
import { Staging } from './staging.js';

const FORMATS: Record<string, Format> = { '.gif': gif, '.png': png, '.apng': png };

function formatOf(path: string): Format {
  const format = FORMATS[extname(path).toLowerCase()];
  if (format) return format;
  const known = Object.keys(FORMATS).join(', ');
  throw new FileError(path, 'unsupported', `unknown extension. End the name in one of ${known}.`);
}

/**
 * Writes frames as they come, in the format that the extension names. A frame's pixels may be reused
 * once the next is asked for. Whatever can be refused is refused before the first frame is pulled,
 * and a failure leaves the folder as it was.
 * @throws {FileError} if the file cannot be written.
 */
export async function writeFrames(
  path: string,
  frames: Iterable<TimedFrame> | AsyncIterable<TimedFrame>,
  options: WriteOptions = {},
): Promise<void> {
  checkPath('writeFrames path', path);
  const settings = resolveSettings(options);
  const format = formatOf(path);
  const staging = new Staging(settings);
  const admitted = admitFrames(path, frames, settings);
  try {
    staging.check(path);
    const write = await format({ path, staging, settings });
    settings.signal?.throwIfAborted();
    await write(await openClip(path, admitted));
    staging.commit();
  } finally {
    staging.discard();
    await admitted.return(undefined);
  }
}
