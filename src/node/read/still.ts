import type { Metadata } from 'sharp';
import { wrapPixels } from '../../bake/raster.js';
import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { damagedError, FileError, truncatedError } from '../error.js';
import { checkFrameSize, tooLargeError } from '../limits.js';
import { loadSharp, type SharpImage } from '../sharp.js';
import { withFile } from './buffered-file.js';
import { decodeGrey16 } from './grey16.js';
import type { FrameSource } from './source.js';

const MAX_FILE_BYTES = 2 ** 30;

export function notAnImageError(path: string): FileError {
  return new FileError(path, 'unsupported', 'not an image, a video or a sprite sheet.');
}

/** Awaits a call to sharp, and converts its failure into a `FileError` that names the file. */
export async function wrapDecoderErrors<Result>(
  path: string,
  work: Promise<Result>,
): Promise<Result> {
  return work.catch((error: Error) => {
    if (/unsupported image format/.test(error.message)) throw notAnImageError(path);
    if (/premature end|end of (file|stream)|truncated|not enough data/i.test(error.message)) {
      throw truncatedError(path, error);
    }
    throw damagedError(path, error.message.split('\n')[0].trim(), error);
  });
}

/**
 * Reads a whole file. sharp is always given bytes, because it would parse options out of a path.
 */
export function readWholeFile(path: string, limit = MAX_FILE_BYTES): Buffer {
  return withFile(path, (file) => {
    if (file.size > limit)
      throw tooLargeError(path, `${file.size} bytes`, `${limit / 2 ** 20} MiB`);
    return file.bytes(0, file.size);
  });
}

export async function decodePixels(path: string, image: SharpImage): Promise<Pixels> {
  const raw = image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const { data, info } = await wrapDecoderErrors(path, raw);
  return wrapPixels(info, data);
}

export function stillSource(size: Size, decode: () => Promise<Pixels> | Pixels): FrameSource {
  return {
    kind: 'still',
    width: size.width,
    height: size.height,
    frameCount: 1,
    async *frames() {
      yield { pixels: await decode() };
    },
  };
}

export async function loadStill(
  path: string,
  bytes: Buffer,
): Promise<{ metadata: Metadata; decode(): Promise<Pixels> }> {
  const sharp = await loadSharp();
  // Cameras write JPEGs that cause harmless warnings, and by default sharp fails on a warning.
  const image = sharp(bytes, { autoOrient: true, limitInputPixels: false, failOn: 'error' });
  const metadata = await wrapDecoderErrors(path, image.metadata());
  // Real SVG files do not come here. This catches, for example, a web page with an inline SVG.
  if (metadata.format === 'svg') throw notAnImageError(path);
  checkFrameSize(path, metadata.autoOrient);
  const profile = metadata.space === 'grey16' && metadata.icc;
  const decode = (): Promise<Pixels> =>
    profile ? wrapDecoderErrors(path, decodeGrey16(image, profile)) : decodePixels(path, image);
  return { metadata, decode };
}

export async function openStill(path: string): Promise<FrameSource> {
  const { metadata, decode } = await loadStill(path, readWholeFile(path));
  return stillSource(metadata.autoOrient, decode);
}
