import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { FileError } from '../error.js';
import { animationSource } from './animation.js';
import { openBmp } from './bmp.js';
import { withFile } from './buffered-file.js';
import { parseGif } from './gif.js';
import { parsePng } from './png.js';
import { sniffFileType } from './sniff.js';
import type { FrameSource } from './source.js';
import { notAnImageError, openStill } from './still.js';
import { parseWebp } from './webp.js';

const PARSERS = { gif: parseGif, png: parsePng, webp: parseWebp };

/** Opens a still or an animated image. An SVG is scaled to fit in `fit`. */
export async function openImage(path: string, fit?: Size): Promise<FrameSource> {
  const fileType = sniffFileType(path);
  if (fileType === 'video') throw notAnImageError(path);
  if (fileType === 'bmp') return openBmp(path);
  // The SVG code is imported on demand, because its parser is slow to load.
  if (fileType === 'svg') return (await import('./svg/open.js')).openSvg(path, fit);
  const animation = fileType !== 'other' && withFile(path, PARSERS[fileType]);
  return animation ? animationSource(path, animation) : openStill(path);
}

/** Decodes a source that must have one frame. `role` describes the image in the error message. */
export async function decodeSingleFrame(
  path: string,
  source: FrameSource,
  role: string,
): Promise<Pixels> {
  if (source.frameCount === 1) for await (const { pixels } of source.frames()) return pixels;
  throw new FileError(path, 'invalid', `${role} must be a still image, but this one moves.`);
}
