import type { Metadata } from 'sharp';
import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { damaged, FileError, truncated } from '../error.js';
import { checkFrameSize, tooLarge } from '../limits.js';
import { pixelsOver } from '../raster.js';
import { type Image, loadSharp } from '../sharp.js';
import { decodeDeepGrey } from './deep-grey.js';
import { withFile } from './file-window.js';
import type { Source } from './source.js';

const MAX_FILE_BYTES = 2 ** 30;

export function notAnImage(path: string): FileError {
  return new FileError(path, 'unsupported', 'not an image, a video or a sprite sheet.');
}

export async function blameDecoder<Result>(path: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error: Error) => {
    if (/unsupported image format/.test(error.message)) throw notAnImage(path);
    if (/premature end|end of (file|stream)|truncated|not enough data/i.test(error.message)) {
      throw truncated(path, error);
    }
    throw damaged(path, error.message.split('\n')[0].trim(), error);
  });
}

/** sharp gets bytes and never a path, in which it would look for options. */
export function readWhole(path: string, limit = MAX_FILE_BYTES): Buffer {
  return withFile(path, (file) => {
    if (file.size > limit) throw tooLarge(path, `${file.size} bytes`, `${limit / 2 ** 20} MiB`);
    return file.bytes(0, file.size);
  });
}

export async function toPixels(path: string, image: Image): Promise<Pixels> {
  const raw = image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const { data, info } = await blameDecoder(path, raw);
  return pixelsOver(info, data);
}

export function stillSource(size: Size, decode: () => Promise<Pixels> | Pixels): Source {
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
): Promise<{ about: Metadata; decode(): Promise<Pixels> }> {
  const sharp = await loadSharp();
  // Cameras write JPEGs that draw harmless warnings, which sharp refuses by default.
  const image = sharp(bytes, { autoOrient: true, limitInputPixels: false, failOn: 'error' });
  const about = await blameDecoder(path, image.metadata());
  // Such as a web page with a drawing in it.
  if (about.format === 'svg') throw notAnImage(path);
  checkFrameSize(path, about.autoOrient);
  const profile = about.space === 'grey16' && about.icc;
  const decode = (): Promise<Pixels> =>
    profile ? blameDecoder(path, decodeDeepGrey(image, profile)) : toPixels(path, image);
  return { about, decode };
}

export async function openStill(path: string): Promise<Source> {
  const { about, decode } = await loadStill(path, readWhole(path));
  return stillSource(about.autoOrient, decode);
}
