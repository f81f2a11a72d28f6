import type { Texture } from 'three';
import { checkPixels, checkSizeLimit, type Pixels } from '../../core/math/pixels.js';
import { throwInvalid } from '../../core/options/check.js';

/** What a morph starts from or turns into. It is read once, when the morph is made. */
export type MorphImage = Texture | Pixels;

function flipVertically({ width, height, data }: Pixels): Pixels {
  const stride = width * 4;
  const flipped = new Uint8ClampedArray(data.length);
  for (let offset = 0; offset < data.length; offset += stride) {
    flipped.set(data.subarray(offset, offset + stride), data.length - stride - offset);
  }
  return { width, height, data: flipped };
}

/**
 * Returns an image's pixels the way up that they appear on a plane. `subject` names the image in
 * errors.
 */
export function readImage(subject: string, input: MorphImage): Pixels {
  const texture = input as Texture;
  if (!texture?.isTexture) {
    if (!ArrayBuffer.isView((input as Pixels)?.data))
      throwInvalid(subject, 'a Texture or Pixels', input);
    return input as Pixels;
  }
  if (texture.isRenderTargetTexture || 'isCompressedTexture' in texture) {
    throwInvalid(subject, 'a texture of an image, a canvas, a video or RGBA bytes', input);
  }
  const image = (texture.image ?? {}) as Partial<HTMLImageElement & HTMLVideoElement & Pixels>;
  if (image.data) {
    checkPixels(subject, image as Pixels);
    return texture.flipY ? (image as Pixels) : flipVertically(image as Pixels);
  }
  const width = image.naturalWidth ?? image.videoWidth ?? image.width;
  const height = image.naturalHeight ?? image.videoHeight ?? image.height;
  if (!(width && height))
    throw new Error(`${subject} has not loaded yet. Await the loader's loadAsync first.`);
  checkSizeLimit(subject, width, height);
  const context = new OffscreenCanvas(width, height).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image as CanvasImageSource, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  // WebGL ignores `flipY` for an ImageBitmap, so its first row is always the plane's bottom one.
  return texture.flipY && !(image instanceof ImageBitmap) ? pixels : flipVertically(pixels);
}
