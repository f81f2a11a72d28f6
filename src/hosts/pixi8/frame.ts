import type { Texture, TextureSource } from 'pixi.js';
import { createAffine, setAffine } from '../../core/math/affine.js';
import type { TextureFrame } from '../../gpu/quad-batch.js';
import type { PixiTexture } from './device.js';

/** A batch goes on while its frames have the very same texture. */
const textures = new WeakMap<TextureSource, PixiTexture>();
const frame = { texture: {}, width: 0, height: 0, texels: createAffine() };

/** The trimmed picture of a texture, or null if the game has unloaded it. The object is reused. */
export function frameOf(texture: Texture): TextureFrame | null {
  if (texture.destroyed || texture.source.destroyed) return null;
  const { trim, orig, uvs, source } = texture;
  if (!textures.has(source)) {
    textures.set(source, { source, hasStraightAlpha: source.alphaMode === 'no-premultiply-alpha' });
  }
  frame.texture = textures.get(source) as PixiTexture;
  frame.width = (trim ?? orig).width;
  frame.height = (trim ?? orig).height;
  // These hold the turn of a rotated frame.
  const { x0, y0, x1, y1, x3, y3 } = uvs;
  const { pixelWidth: across, pixelHeight: down } = source;
  setAffine(
    frame.texels,
    (x1 - x0) * across,
    (y1 - y0) * down,
    (x3 - x0) * across,
    (y3 - y0) * down,
    x0 * across,
    y0 * down,
  );
  return frame;
}
