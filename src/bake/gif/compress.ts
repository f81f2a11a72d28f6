// The slow part of writing a GIF frame, which can run on any thread: mapping colours to palette
// indices, and compressing the indices with LZW.

import { createPaletteLookup, type GifImage, toIndices } from './dither.js';
import { LossyCompressor } from './lossy.js';
import { compress } from './lzw.js';
import { clearTolerantPixels } from './tolerance.js';

/** Returns a function that compresses an image as LZW. Its caches last until the palette changes. */
export function createCompressor(): (image: GifImage) => Uint8Array {
  let lookup = createPaletteLookup(new Int32Array());
  let lossy: LossyCompressor | undefined;
  return (image) => {
    // A frame that draws nothing must not discard the caches.
    if (image.palette.length === 0)
      return compress(new Uint8Array(image.colors.length), image.depth);
    if (image.palette.join() !== lookup.palette.join()) lookup = createPaletteLookup(image.palette);
    const { colors, targets, depth } = image;
    if (!targets) return compress(toIndices(lookup, image), depth);
    // The lossy compressor picks its own index for a pixel with tolerance, so that pixel is cleared
    // to save dithering it.
    clearTolerantPixels(colors, targets);
    lossy ??= new LossyCompressor();
    return lossy.compress(toIndices(lookup, image), targets, lookup.palette, depth);
  };
}
