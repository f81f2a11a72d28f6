// Applies the sRGB transfer function. Effects work on sRGB-encoded colour, so a host whose engine
// works in linear light converts the picture before an effect and converts it back afterwards.

import { TRANSFER } from '../generated/gpu/transfer.program.js';
import type { Device, Target, Texture } from './device.js';

export interface TransferOptions {
  /** `encode` converts linear light to sRGB, `decode` does the reverse, and `copy` does neither. */
  readonly conversion: 'encode' | 'decode' | 'copy';
  /**
   * Unpremultiplies the colour for the conversion, and premultiplies it again afterwards. A
   * translucent object needs this, but a whole frame does not.
   */
  readonly unpremultiplies?: boolean;
  /** A second picture, which replaces the result without conversion wherever `mask` is opaque. */
  readonly overlay?: { readonly picture: Texture; readonly mask: Texture };
}

const DIRECTIONS = { encode: 1, decode: -1, copy: 0 };

/** Replaces a target's pixels with the converted pixels of a picture of the same size. */
export function transfer(
  device: Device,
  picture: Texture,
  target: Target,
  { conversion, unpremultiplies, overlay }: TransferOptions,
): void {
  const uniforms = {
    direction: DIRECTIONS[conversion],
    unpremultiplies: +!!unpremultiplies,
    hasMask: +!!overlay,
  };
  // A sampler must have a texture, even if it is not read.
  const textures = {
    picture,
    overlay: overlay?.picture ?? picture,
    mask: overlay?.mask ?? picture,
  };
  device.draw(TRANSFER, { uniforms, textures, blend: 'replace' }, target);
}
