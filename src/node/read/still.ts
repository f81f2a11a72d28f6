import type { Pixels } from '../../core/math/pixels.js';
import { clamp } from '../../core/math/scalar.js';
import { damaged, FileError, truncated } from '../error.js';
import type { Size } from '../frame.js';
import { checkFrameSize, tooLarge } from '../limits.js';
import { pixelsOver } from '../raster.js';
import { type Image, loadSharp } from '../sharp.js';
import { withFile } from './file-window.js';
import type { Source } from './source.js';

const MAX_FILE_BYTES = 2 ** 30;
const SVG_DENSITY = 72;
const MAX_DENSITY = 100_000;

export function notAnImage(path: string): FileError {
  return new FileError(path, 'unsupported', 'not an image, a video or a sprite sheet.');
}

async function blameDecoder<Result>(path: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error: Error) => {
    if (/unsupported image format/.test(error.message)) throw notAnImage(path);
    if (/svgload.*bad dimensions/.test(error.message)) {
      const reason = 'the SVG is less than a pixel across. Give it a width and a height.';
      throw new FileError(path, 'invalid', reason, error);
    }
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

function fitInside({ width, height }: Size, bounds: Size): Size {
  const scale = Math.min(bounds.width / width, bounds.height / height);
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

async function load(
  path: string,
  bytes: Buffer,
  density?: number,
): Promise<{ image: Image; size: Size; format: string }> {
  const sharp = await loadSharp();
  // Cameras write JPEGs that draw harmless warnings, which sharp refuses by default.
  const image = sharp(bytes, {
    autoOrient: true,
    limitInputPixels: false,
    failOn: 'error',
    density,
  });
  const { autoOrient: size, format } = await blameDecoder(path, image.metadata());
  return { image, size, format };
}

/** `fit` is the size for an SVG. Given as bytes, an SVG has no base from which to load anything. */
export async function openStill(path: string, fit?: Size): Promise<Source> {
  const bytes = readWhole(path);
  let { image, size, format } = await load(path, bytes);
  if (format === 'svg' && fit) {
    // Measured again near its final size, since whole pixels misstate the shape of a small drawing.
    const zoom = fitInside(size, fit).width / size.width;
    ({ image, size } = await load(path, bytes, clamp(SVG_DENSITY * zoom, 1, MAX_DENSITY)));
    size = fitInside(size, fit);
    image.resize({ ...size, fit: 'fill' });
  }
  checkFrameSize(path, size);
  return {
    ...stillSource(size, () => toPixels(path, image)),
    kind: format === 'svg' ? 'vector' : 'still',
  };
}
