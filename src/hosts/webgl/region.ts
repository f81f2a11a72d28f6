// Converts the caller's `TextureRegion` to the types that the device and the effects take.
import { createAffine, setAffine } from '../../core/math/affine.js';
import { throwInvalid } from '../../core/options/check.js';
import type { TextureFrame } from '../../gpu/quad-batch.js';
import type { GlTexture } from './device.js';
import { isIntegerRect } from './state.js';
import { ImageTexture } from './texture.js';

/**
 * A picture in a texture of premultiplied colour. The texture's filter and wrap do not matter. An
 * atlas needs no padding.
 */
export interface TextureRegion {
  /** The texture. An `ImageTexture` survives a lost context, but a texture of your own does not. */
  readonly texture: WebGLTexture | ImageTexture;
  /** The left edge, in texels. 0 by default. */
  readonly x?: number;
  /** The top edge, in texels from the picture's top. 0 by default. */
  readonly y?: number;
  /** The width, in texels. */
  readonly width: number;
  /** The height, in texels. */
  readonly height: number;
  /** Set this for a texture that was rendered into, whose first row is the picture's bottom. */
  readonly flipY?: boolean;
}

export function checkRegion(subject: string, region: TextureRegion): void {
  const isTexture = typeof region?.texture === 'object' && region.texture !== null;
  if (!isTexture || !isIntegerRect(region, 1)) {
    throwInvalid(subject, 'an ImageTexture, or { texture, width, height } in whole texels', region);
  }
}

function textureHandle({ texture }: TextureRegion): WebGLTexture {
  return texture instanceof ImageTexture ? texture.texture : texture;
}

/** Returns the region as a bilinearly sampled texture whose origin is the region's top left. */
export function toGlTexture(region: TextureRegion): GlTexture {
  const { x = 0, y = 0, flipY } = region;
  return { handle: textureHandle(region), map: [x, y, +!!flipY, 0], smooth: true };
}

/**
 * Caches one `GlTexture` for each texture, because a batch continues only while its frames have the
 * identical texture object.
 */
const textureCache = new WeakMap<WebGLTexture, GlTexture>();
const sharedFrame = { texture: {}, width: 0, height: 0, texels: createAffine() };

/** Returns the region as a frame within its whole texture. The returned object is reused. */
export function toTextureFrame(region: TextureRegion): TextureFrame {
  const { x = 0, y = 0, width, height } = region;
  const [handle, flip] = [textureHandle(region), +!!region.flipY];
  if (textureCache.get(handle)?.map[2] !== flip) {
    textureCache.set(handle, { handle, map: [0, 0, flip, 0] });
  }
  sharedFrame.texture = textureCache.get(handle) as GlTexture;
  sharedFrame.width = width;
  sharedFrame.height = height;
  setAffine(sharedFrame.texels, width, 0, 0, height, x, y);
  return sharedFrame;
}
