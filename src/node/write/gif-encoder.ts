// The heavy part of a GIF frame, which any thread may do: colours to indices, and indices to LZW.
import { EXACT, leewayOf } from './gif-leeway.js';
import { LossyCompressor } from './gif-lossy.js';
import { compress } from './gif-lzw.js';
import { type GifImage, lookupFor, toIndices } from './gif-pixels.js';

/** Makes a function from an image to its LZW. What it learns of a palette lasts while the palette does. */
export function createEncoder(): (image: GifImage) => Uint8Array {
  let lookup = lookupFor(new Int32Array());
  let lossy: LossyCompressor | undefined;
  return (image) => {
    if (image.palette.join() !== lookup.palette.join()) {
      lookup = lookupFor(image.palette);
      lossy = undefined;
    }
    const { colors, aims, palette, depth } = image;
    if (!aims) return compress(toIndices(lookup, image), depth);
    // Dithering a pixel that has leeway would be wasted.
    for (let i = 0; i < aims.length; i++) if (leewayOf(aims[i]) > EXACT) colors[i] = 0;
    lossy ??= new LossyCompressor(palette);
    return lossy.compress(toIndices(lookup, image), aims, depth);
  };
}
