import { loadPixels } from 'blitfx/canvas';
import { scaleSize, scaleToFit } from '../../src/bake/fit.js';
import { isPixelArt } from '../../src/bake/logo/pixel-art.js';
import type { Slot } from '../demos/demo.js';
import { type Clip, createClip } from './clip.js';
import { readAnimation } from './read-animation.js';

/** Stills are shrunk to fit this box, which is enough for the largest size in the Size menu. */
const STILL_BOUNDS = { width: 1280, height: 1280 };
const MAX_MEGABYTES = 64;

/**
 * Decodes a file into an image element rather than a canvas, because a full-size photograph can
 * exceed the canvas size limit on iOS.
 */
async function decode(file: File): Promise<HTMLImageElement> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is over ${MAX_MEGABYTES} MB.`);
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error('It is a folder, or the browser may not open it.');
    });
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image
    .decode()
    .catch(() => {
      throw new Error(
        file.type.startsWith('image/')
          ? `It is damaged, or this browser cannot decode ${file.type}.`
          : 'It is not an image or a video. Try a PNG, JPEG, WebP, GIF, SVG, MP4 or WebM.',
      );
    })
    .finally(() => URL.revokeObjectURL(image.src));
  return image;
}

async function readClip(file: File, { bounds }: Slot): Promise<Clip> {
  if (file.size === 0) throw new Error('It is empty.');
  if (file.type.startsWith('video/')) {
    return (await import('./read-video.js')).readVideo(file, bounds);
  }
  const image = await decode(file);
  const fullSize = { width: image.naturalWidth, height: image.naturalHeight };
  const scale = scaleToFit(fullSize, STILL_BOUNDS);
  const isVector = file.type === 'image/svg+xml';
  const size = scaleSize(fullSize, isVector ? scale : Math.min(1, scale));
  const clip = (await readAnimation(file, bounds)) ?? createClip([await loadPixels(image, size)]);
  return { ...clip, isVector, isPixelArt: !isVector && isPixelArt(clip.frames[0]) };
}

/** Reads all the frames of a visitor's file. Any error names the file and the cause. */
export async function readPicture(file: File, slot: Slot): Promise<Clip> {
  try {
    const clip = await readClip(file, slot);
    const isVisibleAlpha = (level: number, offset: number): boolean =>
      offset % 4 === 3 && level > 0;
    if (clip.frames.some(({ data }) => data.some(isVisibleAlpha))) return clip;
    throw new Error('Every pixel of it is transparent.');
  } catch (cause) {
    throw new Error(`“${file.name}” could not be used. ${(cause as Error).message}`, { cause });
  }
}
