// Effects work on sRGB levels. An engine that works in linear light converts on the way in and out.

import { TRANSFER } from '../generated/gpu/transfer.program.js';
import type { Device, Target, Texture } from './device.js';

export interface Transfer {
  readonly way: 'encode' | 'decode' | 'copy';
  /** Converts the straight colour, as a translucent object needs, and not a whole frame's. */
  readonly straightens?: boolean;
  /** Where `mask` is opaque, `picture` shows instead, as it is. */
  readonly kept?: { readonly picture: Texture; readonly mask: Texture };
}

const WAYS = { encode: 1, decode: -1, copy: 0 };

/** Replaces a target's pixels with those of a picture of its size. */
export function transfer(
  device: Device,
  picture: Texture,
  target: Target,
  { way, straightens, kept }: Transfer,
): void {
  const uniforms = { way: WAYS[way], straightens: +!!straightens, masks: +!!kept };
  // A sampler must have a texture, even if it is not read.
  const textures = { picture, kept: kept?.picture ?? picture, mask: kept?.mask ?? picture };
  device.draw(TRANSFER, { uniforms, textures, blend: 'replace' }, target);
}
