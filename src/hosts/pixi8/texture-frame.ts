import type { Texture, TextureSource } from 'pixi.js';
import { createAffine, setAffine } from '../../core/math/affine.js';
import type { TextureFrame } from '../../gpu/quad-batch.js';
import type { PixiTexture } from './device.js';

/**
 * Caches one wrapper per texture source, because a batch continues only while its frames have the
 * identical `texture` object.
 */
const textures = new WeakMap<TextureSource, PixiTexture>();
const frame = { texture: {}, width: 0, height: 0, texels: createAffine() };

/**
 * Describes the trimmed frame of a texture, or returns null if the game has unloaded the texture.
 * Every call returns the same object, so do not keep it.
 */
export function textureFrameOf(texture: Texture): TextureFrame | null {
  if (texture.destroyed || texture.source.destroyed) return null;
  const { trim, orig, uvs, source } = texture;
  if (!textures.has(source)) {
    textures.set(source, { source, hasStraightAlpha: source.alphaMode === 'no-premultiply-alpha' });
  }
  frame.texture = textures.get(source) as PixiTexture;
  frame.width = (trim ?? orig).width;
  frame.height = (trim ?? orig).height;
  // The UVs are used because they include the rotation of a frame that an atlas stores rotated.
  const { x0, y0, x1, y1, x3, y3 } = uvs;
  const { pixelWidth: sourceWidth, pixelHeight: sourceHeight } = source;
  setAffine(
    frame.texels,
    (x1 - x0) * sourceWidth,
    (y1 - y0) * sourceHeight,
    (x3 - x0) * sourceWidth,
    (y3 - y0) * sourceHeight,
    x0 * sourceWidth,
    y0 * sourceHeight,
  );
  return frame;
}
