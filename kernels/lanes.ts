// SIMD arithmetic on four RGBA pixels at once. Products need 16 bits, so a vector is split into two
// "halves" of 16-bit "words": its even bytes (red, blue) and its odd bytes (green, alpha). This
// split needs no shuffle. A "stored" pixel is premultiplied, and a "straight" one is not.

// These constants are kept in memory, because V8 rebuilds a vector literal from scalars at each
// use, while a load is one instruction.
const WORDS_OF_255 = memory.data<u16>([255, 255, 255, 255, 255, 255, 255, 255], 16);
const WORDS_OF_128 = memory.data<u16>([128, 128, 128, 128, 128, 128, 128, 128], 16);
const WORDS_OF_256 = memory.data<u16>([256, 256, 256, 256, 256, 256, 256, 256], 16);
const LANES_OF_256 = memory.data<u32>([256, 256, 256, 256], 16);
const ALPHA_BYTES = memory.data<u32>([0xff000000, 0xff000000, 0xff000000, 0xff000000], 16);

export function wordsOf255(): v128 {
  return v128.load(WORDS_OF_255);
}

export function wordsOf128(): v128 {
  return v128.load(WORDS_OF_128);
}

export function wordsOf256(): v128 {
  return v128.load(WORDS_OF_256);
}

export function alphaMask(): v128 {
  return v128.load(ALPHA_BYTES);
}

export function evenBytes(pixels: v128): v128 {
  return v128.and(pixels, wordsOf255());
}

export function oddBytes(pixels: v128): v128 {
  return i16x8.shr_u(pixels, 8);
}

/** Puts two halves back together. Every word must be at most 255. */
export function joinBytes(even: v128, odd: v128): v128 {
  return v128.or(even, i16x8.shl(odd, 8));
}

/** Puts two halves back together, and divides each word by 256. */
export function joinHighBytes(even: v128, odd: v128): v128 {
  return v128.or(i16x8.shr_u(even, 8), v128.andnot(odd, wordsOf255()));
}

/** Copies the low word of each 32-bit lane over its high word. */
export function spreadLowWords(lanes: v128): v128 {
  return v128.shuffle<u16>(lanes, lanes, 0, 0, 2, 2, 4, 4, 6, 6);
}

/** Returns each pixel's alpha in both of the pixel's words. */
export function alphaWords(pixels: v128): v128 {
  const odd = oddBytes(pixels);
  return v128.shuffle<u16>(odd, odd, 1, 1, 3, 3, 5, 5, 7, 7);
}

/** Repeats two words for each pixel, such as factors for red and blue, or for green and alpha. */
export function wordPairs(low: i32, high: i32): v128 {
  return i32x4.splat((low & 0xffff) | (high << 16));
}

export function areOpaque(pixels: v128): bool {
  return !v128.any_true(v128.andnot(alphaMask(), pixels));
}

/** Divides by 255 and rounds to the nearest integer. Each word must be at most 255 × 255. */
export function divideBy255(words: v128): v128 {
  const biased = i16x8.add(words, wordsOf128());
  return i16x8.shr_u(i16x8.add(biased, i16x8.shr_u(biased, 8)), 8);
}

/** Computes `(channel * factor) >> 8` on all four channels, for factors from 0 to 256. */
export function scalePixels(pixels: v128, factorWords: v128): v128 {
  const even = i16x8.mul(evenBytes(pixels), factorWords);
  return joinHighBytes(even, i16x8.mul(oddBytes(pixels), factorWords));
}

/**
 * Interpolates between two byte values by `weight` / 256. The result is 8.8 fixed point with 0.5
 * added, so its high byte is the rounded value.
 */
export function lerpWords(from: v128, to: v128, weight: v128): v128 {
  // The difference may be negative and the product may wrap, but the sum always fits 16 bits.
  const start = v128.or(i16x8.shl(from, 8), wordsOf128());
  return i16x8.add(start, i16x8.mul(i16x8.sub(to, from), weight));
}

/**
 * Computes the rounded `(to - from) * weight / 256` in the high byte of each word. Adding that byte
 * to `from` completes the interpolation. `half` must hold 128 in each word.
 */
export function lerpDelta(from: v128, to: v128, weight: v128, half: v128): v128 {
  // The product may wrap, but the caller's 8-bit addition wraps too, so the final byte is right.
  return i16x8.add(i16x8.mul(i16x8.sub(to, from), weight), half);
}

/** Interpolates between pixels. `weight` is from 0 to 256, in both words of each pixel. */
export function lerpPixels(from: v128, to: v128, weight: v128): v128 {
  const half = wordsOf128();
  const even = lerpDelta(evenBytes(from), evenBytes(to), weight, half);
  return i8x16.add(
    from,
    joinHighBytes(even, lerpDelta(oddBytes(from), oddBytes(to), weight, half)),
  );
}

/**
 * Computes `(from * fromWeight + to * toWeight + 128) >> 8`. The weights must total at most 256.
 */
export function mixColors(from: v128, to: v128, fromWeight: v128, toWeight: v128): v128 {
  const even = i16x8.add(
    i16x8.mul(evenBytes(from), fromWeight),
    i16x8.mul(evenBytes(to), toWeight),
  );
  const odd = i16x8.add(i16x8.mul(oddBytes(from), fromWeight), i16x8.mul(oddBytes(to), toWeight));
  return joinHighBytes(i16x8.add(even, wordsOf128()), i16x8.add(odd, wordsOf128()));
}

/** Flash's source-over blend. The sum saturates, because a stored channel can exceed its alpha. */
export function sourceOver(source: v128, dest: v128): v128 {
  // A 32-bit multiplication scales both words of a pixel at once, so the factor does not have to be
  // copied into each word. That is a sixth faster.
  const factor = i32x4.sub(v128.load(LANES_OF_256), i32x4.shr_u(source, 24));
  const kept = joinHighBytes(i32x4.mul(evenBytes(dest), factor), i32x4.mul(oddBytes(dest), factor));
  return i8x16.add_sat_u(source, kept);
}
