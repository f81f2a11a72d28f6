import type { Pixels } from 'blitfx';
import { loadPixels } from 'blitfx/canvas';
import { enlarge } from '../art/paint.js';
import type { Slot } from '../demos/demo.js';

const MOST_MEGABYTES = 64;
/** A picture no larger than this is taken for pixel art, and enlarged with square pixels. */
const PIXEL_ART_SIDE = 128;

/** As an element, since a photograph at its own size is more than a canvas holds on iOS. */
async function decode(file: File): Promise<HTMLImageElement> {
  if (file.size === 0) throw new Error('It is empty.');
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
          : 'It is not an image. Try a PNG, JPEG, WebP, GIF or SVG.',
      );
    })
    .finally(() => URL.revokeObjectURL(image.src));
  return image;
}

async function fit(file: File, { room, keepsSmall }: Slot): Promise<Pixels> {
  const image = await decode(file);
  const sides = [image.naturalWidth, image.naturalHeight];
  const scale = Math.min(room.width / sides[0], room.height / sides[1]);
  if (scale < 1 || file.type === 'image/svg+xml') {
    const [width, height] = sides.map((side) => Math.max(1, Math.round(side * scale)));
    return loadPixels(image, { width, height });
  }
  const whole = await loadPixels(image);
  const isPixelArt = Math.max(...sides) <= PIXEL_ART_SIDE;
  return isPixelArt && !keepsSmall ? enlarge(whole, Math.floor(scale)) : whole;
}

/** A visitor's file, fitted to a slot. An error names the file and the cause. */
export async function readPicture(file: File, slot: Slot): Promise<Pixels> {
  try {
    const pixels = await fit(file, slot);
    if (pixels.data.some((level, at) => at % 4 === 3 && level > 0)) return pixels;
    throw new Error('Every pixel of it is transparent.');
  } catch (cause) {
    throw new Error(`“${file.name}” could not be used. ${(cause as Error).message}`, { cause });
  }
}
