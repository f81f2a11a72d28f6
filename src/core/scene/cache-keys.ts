// Keys for caching what has been computed from a picture. They are plain numbers and strings, so a
// cache never keeps an engine's texture alive.
import type { Pixels } from '../math/pixels.js';
import { hash } from '../math/random.js';

const textureKeys = new WeakMap<object, number>();
let lastKey = 0;

/** Returns a number that identifies a texture and its current contents. */
export function textureKey(texture: object): number {
  if (!textureKeys.has(texture)) invalidateTexture(texture);
  return textureKeys.get(texture) as number;
}

/** Gives a texture a new key, because its contents have changed. */
export function invalidateTexture(texture: object): void {
  textureKeys.set(texture, ++lastKey);
}

/** Returns a key made of the picture's size and a 64-bit hash of its pixels. */
export function pixelsKey({ width, height, data }: Pixels): string {
  let [first, second] = [0, 0];
  for (const word of new Int32Array(data.buffer, data.byteOffset, width * height)) {
    first = hash(first, word, 1);
    second = hash(word, second, 2);
  }
  return [width, height, first, second].join();
}
