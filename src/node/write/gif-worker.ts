// The worker thread of the GIF writer.
import { move } from 'piscina';
import { createCompressor } from '../../bake/gif/compress.js';
import type { GifImage } from '../../bake/gif/dither.js';

const compress = createCompressor();

export default function compressImage(image?: GifImage): unknown {
  return image && move(compress(image));
}
