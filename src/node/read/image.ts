import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { FileError } from '../error.js';
import { animationSource } from './animation.js';
import { openBmp } from './bmp.js';
import { withFile } from './file-window.js';
import { parseGif } from './gif.js';
import { parsePng } from './png.js';
import { sniff } from './sniff.js';
import type { Source } from './source.js';
import { notAnImage, openStill } from './still.js';
import { parseWebp } from './webp.js';

const PARSERS = { gif: parseGif, png: parsePng, webp: parseWebp };

/** Opens a still or an animated image. `fit` is the size for an SVG. */
export async function openImage(path: string, fit?: Size): Promise<Source> {
  const signature = sniff(path);
  if (signature === 'video') throw notAnImage(path);
  if (signature === 'bmp') return openBmp(path);
  // Its parser takes a while to load.
  if (signature === 'svg') return (await import('./svg/open.js')).openSvg(path, fit);
  const animation = signature !== 'other' && withFile(path, PARSERS[signature]);
  return animation ? animationSource(path, animation) : openStill(path);
}

/** Decodes a source that must be a single picture. `role` says what it serves as. */
export async function onlyFrame(path: string, source: Source, role: string): Promise<Pixels> {
  if (source.frameCount === 1) for await (const { pixels } of source.frames()) return pixels;
  throw new FileError(path, 'invalid', `${role} must be a still image, but this one moves.`);
}
