import { loadPixels } from 'blitfx/canvas';
import type { Slot } from '../demos/demo.js';
import { type Clip, clipOf, scaledSize, scaleInto } from './clip.js';
import { readAnimation } from './read-animation.js';

/** Enough for a picture in the largest output that the page offers by name. */
const STILL_ROOM = { width: 1280, height: 1280 };
const MOST_MEGABYTES = 64;
/** A picture no larger than this is taken for pixel art, and enlarged with square pixels. */
const PIXEL_ART_SIDE = 128;

/** As an element, since a photograph at its own size is more than a canvas holds on iOS. */
async function decode(file: File): Promise<HTMLImageElement> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`It is over ${MOST_MEGABYTES} MB.`);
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

async function readClip(file: File, { room }: Slot): Promise<Clip> {
  if (file.size === 0) throw new Error('It is empty.');
  if (file.type.startsWith('video/')) {
    return (await import('./read-video.js')).readVideo(file, room);
  }
  const image = await decode(file);
  const whole = { width: image.naturalWidth, height: image.naturalHeight };
  const scale = scaleInto(whole, STILL_ROOM);
  const isVector = file.type === 'image/svg+xml';
  const size = scaledSize(whole, isVector ? scale : Math.min(1, scale));
  const clip = (await readAnimation(file, room)) ?? clipOf([await loadPixels(image, size)]);
  return {
    ...clip,
    isPixelArt: !isVector && Math.max(whole.width, whole.height) <= PIXEL_ART_SIDE,
  };
}

/** A visitor's file, with all of its frames. An error names the file and the cause. */
export async function readPicture(file: File, slot: Slot): Promise<Clip> {
  try {
    const clip = await readClip(file, slot);
    const shows = (level: number, at: number): boolean => at % 4 === 3 && level > 0;
    if (clip.frames.some(({ data }) => data.some(shows))) return clip;
    throw new Error('Every pixel of it is transparent.');
  } catch (cause) {
    throw new Error(`“${file.name}” could not be used. ${(cause as Error).message}`, { cause });
  }
}
