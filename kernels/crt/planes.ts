// Converts between eight RGBA pixels and planes. A plane is one vector that holds one channel of
// all eight as 16-bit words, so no lane is spent on alpha, and channels meet with no shuffle.
import { evenBytes, oddBytes } from '../lanes';

/** The even bytes of the result are the red plane, and the odd bytes are the blue plane. */
export function redsAndBlues(first: v128, last: v128): v128 {
  return i8x16.narrow_i16x8_u(evenBytes(first), evenBytes(last));
}

/** The even bytes of the result are the green plane, and the odd bytes are the alpha plane. */
export function greensAndAlphas(first: v128, last: v128): v128 {
  return i8x16.narrow_i16x8_u(oddBytes(first), oddBytes(last));
}

/** Interleaves the first four words of two vectors. */
export function zipLowWords(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

export function zipHighWords(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Stores eight pixels. Each word is clamped to the range of a byte. */
export function storePlanes(dest: usize, red: v128, green: v128, blue: v128, alpha: v128): void {
  const a = i8x16.narrow_i16x8_u(red, blue);
  const b = i8x16.narrow_i16x8_u(green, alpha);
  const low = i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const high = i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  v128.store(dest, zipLowWords(low, high));
  v128.store(dest, zipHighWords(low, high), 16);
}

/** The size of the red, green and blue planes of eight pixels. */
export const PLANES_BYTES: usize = 48;
