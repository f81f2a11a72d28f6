// Writes JPEG and AVIF, which hold a single frame.
import { FileError } from '../error.js';
import { type SharpImage, toSharpImage } from '../sharp.js';
import { flatten } from './clip.js';
import type { WriteJob, Writer } from './format.js';

/** Chroma subsampling would smear the CRT effect's scanlines and phosphor mask. */
const FULL_CHROMA = { chromaSubsampling: '4:4:4' };

function stillWriter(
  { path, staging }: WriteJob,
  hasAlpha: boolean,
  encode: (image: SharpImage) => SharpImage,
): Writer {
  return async (clip) => {
    if (!clip.isStill) {
      const reason =
        'this format holds one frame, but there are more. Write a .gif, .webp or .mp4.';
      throw new FileError(path, 'unsupported', reason);
    }
    for await (const { pixels } of clip.frames) {
      if (!hasAlpha) flatten(pixels, 0);
      const bytes = await encode(await toSharpImage(pixels)).toBuffer();
      await staging.write(path, (output) => output.append(bytes));
    }
  };
}

export function jpegFormat(job: WriteJob): Writer {
  const { quality = 90 } = job.settings;
  return stillWriter(job, false, (image) => image.removeAlpha().jpeg({ quality, ...FULL_CHROMA }));
}

export function avifFormat(job: WriteJob): Writer {
  const { quality = 70 } = job.settings;
  return stillWriter(job, true, (image) => image.avif({ quality, effort: 2, ...FULL_CHROMA }));
}
