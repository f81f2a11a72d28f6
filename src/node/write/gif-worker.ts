// The worker thread of the GIF writer.
import { move } from 'piscina';
import { createEncoder, type GifImage } from './gif-pixels.js';

const encode = createEncoder();

export default function encodeImage(image?: GifImage): unknown {
  return image && move(encode(image));
}
