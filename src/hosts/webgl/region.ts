// A caller's picture, as the device and the effects take it.
import { createAffine, setAffine } from '../../core/math/affine.js';
import { refuse } from '../../core/options/check.js';
import type { TextureFrame } from '../../gpu/quad-batch.js';
import type { GlTexture } from './device.js';
import { isWholeArea } from './state.js';
import { ImageTexture } from './texture.js';

/**
 * A picture in a texture of premultiplied colour. The texture's filter and wrap do not matter. An
 * atlas needs no padding.
 */
export interface TextureRegion {
  /** An `ImageTexture`, unlike a texture of your own, survives a lost context. */
  readonly texture: WebGLTexture | ImageTexture;
  /** The left edge, in texels. 0 by default. */
  readonly x?: number;
  /** The top edge, in texels from the picture's top. 0 by default. */
  readonly y?: number;
  /** In texels. */
  readonly width: number;
  /** In texels. */
  readonly height: number;
  /** Set it for a texture that was drawn into, whose first row is the picture's bottom. */
  readonly flipY?: boolean;
}

export function checkRegion(subject: string, region: TextureRegion): void {
  const isTexture = typeof region?.texture === 'object' && region.texture !== null;
  if (!isTexture || !isWholeArea(region, 1)) {
    refuse(subject, 'an ImageTexture, or { texture, width, height } in whole texels', region);
  }
}

function handleOf({ texture }: TextureRegion): WebGLTexture {
  return texture instanceof ImageTexture ? texture.texture : texture;
}

/** The region alone, read bilinearly. */
export function pictureOf(region: TextureRegion): GlTexture {
  const { x = 0, y = 0, flipY } = region;
  return { handle: handleOf(region), map: [x, y, +!!flipY, 0], smooth: true };
}

/** A batch goes on while its frames have the very same texture. */
const wholeTextures = new WeakMap<WebGLTexture, GlTexture>();
const frame = { texture: {}, width: 0, height: 0, texels: createAffine() };

/** The region as a frame of its whole texture. The object is reused. */
export function frameOf(region: TextureRegion): TextureFrame {
  const { x = 0, y = 0, width, height } = region;
  const [handle, flip] = [handleOf(region), +!!region.flipY];
  if (wholeTextures.get(handle)?.map[2] !== flip) {
    wholeTextures.set(handle, { handle, map: [0, 0, flip, 0] });
  }
  frame.texture = wholeTextures.get(handle) as GlTexture;
  frame.width = width;
  frame.height = height;
  setAffine(frame.texels, width, 0, 0, height, x, y);
  return frame;
}
