// The pictures and the models of the frames that were dissolved last, so that a repeat needs no
// read-back and no build. Keys are names, so it holds on to nothing of an engine's.
import type { Pixels } from '../../core/math/pixels.js';
import { hash } from '../../core/math/random.js';

const MAX_BYTES = 2 ** 24;
const MAX_ENTRIES = 512;

/** In the order of their last use. */
const entries = new Map<string, { readonly value: unknown; readonly bytes: number }>();
let total = 0;

const names = new WeakMap<object, number>();
let named = 0;

/** A name for a texture as it is now. */
export function nameOf(texture: object): number {
  if (!names.has(texture)) rename(texture);
  return names.get(texture) as number;
}

/** The texture has changed, so nothing that was kept under its name is found again. */
export function rename(texture: object): void {
  names.set(texture, ++named);
}

/** A name for a picture that is at hand: its size, and a hash of 64 bits. */
export function nameOfPixels({ width, height, data }: Pixels): string {
  let [first, second] = [0, 0];
  for (const word of new Int32Array(data.buffer, data.byteOffset, width * height)) {
    first = hash(first, word, 1);
    second = hash(word, second, 2);
  }
  return [width, height, first, second].join();
}

/** What `make` gave for this key before, or gives now. Without a key, nothing is kept. */
export function remember<Value>(
  key: string | undefined,
  make: () => Value,
  bytesOf: (value: Value) => number,
): Value {
  if (!key) return make();
  const known = entries.get(key);
  const value = known ? (known.value as Value) : make();
  const bytes = bytesOf(value);
  if (bytes > MAX_BYTES) return value;
  if (!entries.delete(key)) total += bytes;
  entries.set(key, { value, bytes });
  for (const [oldest, entry] of entries) {
    if (total <= MAX_BYTES && entries.size <= MAX_ENTRIES) break;
    entries.delete(oldest);
    total -= entry.bytes;
  }
  return value;
}
