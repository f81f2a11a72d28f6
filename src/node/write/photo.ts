// Formats that hold one picture.
import { FileError } from '../error.js';
import { type Image, imageOf } from '../sharp.js';
import { flatten } from './clip.js';
import type { Job, Writer } from './format.js';

/** Halved chroma would smear scanlines and a phosphor mask. */
const FULL_CHROMA = { chromaSubsampling: '4:4:4' };

function photo({ path, staging }: Job, hasAlpha: boolean, encode: (image: Image) => Image): Writer {
  return async (clip) => {
    if (!clip.isStill) {
      const reason =
        'this format holds one frame, but there are more. Write a .gif, .webp or .mp4.';
      throw new FileError(path, 'unsupported', reason);
    }
    for await (const { pixels } of clip.frames) {
      if (!hasAlpha) flatten(pixels, 0);
      const bytes = await encode(await imageOf(pixels)).toBuffer();
      await staging.write(path, (output) => output.append(bytes));
    }
  };
}

export function jpeg(job: Job): Writer {
  const { quality = 90 } = job.settings;
  return photo(job, false, (image) => image.removeAlpha().jpeg({ quality, ...FULL_CHROMA }));
}

export function avif(job: Job): Writer {
  const { quality = 70 } = job.settings;
  return photo(job, true, (image) => image.avif({ quality, effort: 2, ...FULL_CHROMA }));
}
