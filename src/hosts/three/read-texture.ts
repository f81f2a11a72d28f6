import type { Texture } from 'three';
import { checkLimit, checkPixels, type Pixels } from '../../core/math/pixels.js';
import { refuse } from '../../core/options/check.js';

/** What a morph starts from or turns into. It is read once, when the morph is made. */
export type MorphImage = Texture | Pixels;

function upsideDown({ width, height, data }: Pixels): Pixels {
  const stride = width * 4;
  const turned = new Uint8ClampedArray(data.length);
  for (let at = 0; at < data.length; at += stride) {
    turned.set(data.subarray(at, at + stride), data.length - stride - at);
  }
  return { width, height, data: turned };
}

/** The picture as it shows on a plane. `subject` names it in errors. */
export function readImage(subject: string, given: MorphImage): Pixels {
  const texture = given as Texture;
  if (!texture?.isTexture) {
    if (!ArrayBuffer.isView((given as Pixels)?.data)) refuse(subject, 'a Texture or Pixels', given);
    return given as Pixels;
  }
  if (texture.isRenderTargetTexture || 'isCompressedTexture' in texture) {
    refuse(subject, 'a texture of an image, a canvas, a video or RGBA bytes', given);
  }
  const image = (texture.image ?? {}) as Partial<HTMLImageElement & HTMLVideoElement & Pixels>;
  if (image.data) {
    checkPixels(subject, image as Pixels);
    return texture.flipY ? (image as Pixels) : upsideDown(image as Pixels);
  }
  const width = image.naturalWidth ?? image.videoWidth ?? image.width;
  const height = image.naturalHeight ?? image.videoHeight ?? image.height;
  if (!(width && height))
    throw new Error(`${subject} has not loaded yet. Await the loader's loadAsync first.`);
  checkLimit(subject, width, height);
  const context = new OffscreenCanvas(width, height).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image as CanvasImageSource, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
