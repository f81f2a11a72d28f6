// Flash's conversions between straight and premultiplied colour. lanes.ts defines the terms "word",
// "half" and "stored".
import {
  alphaMask,
  alphaWords,
  areOpaque,
  evenBytes,
  joinHighBytes,
  oddBytes,
  spreadLowWords,
  wordsOf128,
} from './lanes';

const WORDS_OF_127 = memory.data<u16>([127, 127, 127, 127, 127, 127, 127, 127], 16);
const ALPHA_WORD_OF_255 = memory.data<u16>([0, 255, 0, 255, 0, 255, 0, 255], 16);
/**
 * 65280 is 255 × 256. The extra 0.5 keeps every quotient from being an exact integer, which
 * `FLOOR_BIAS` could round the wrong way, and does not change the floor of any quotient.
 */
const RECIPROCAL_NUMERATOR = memory.data<f32>([65280.5, 65280.5, 65280.5, 65280.5], 16);
/** Adding 2^23 - 0.5 to a float leaves its floor in the low bits, much faster than trunc_sat. */
const FLOOR_BIAS = memory.data<f32>([8388607.5, 8388607.5, 8388607.5, 8388607.5], 16);
export const FLOATS_OF_255 = memory.data<f32>([255.0, 255.0, 255.0, 255.0], 16);
export const FLOATS_OF_2_POW_23 = memory.data<f32>(
  [8388608.0, 8388608.0, 8388608.0, 8388608.0],
  16,
);

/** Computes `floor((channel * alpha + 127) / 255)` in the high byte of each word. */
function premultiplyWords(channels: v128, alpha: v128): v128 {
  const biased = i16x8.add(i16x8.mul(channels, alpha), wordsOf128());
  return i16x8.add(biased, i16x8.shr_u(biased, 8));
}

/**
 * Premultiplies the two halves of straight pixels by `alpha`, and joins them into stored pixels.
 * The alpha words in `odd` are ignored.
 */
export function premultiplyHalves(even: v128, odd: v128, alpha: v128): v128 {
  const fullOdd = v128.or(odd, v128.load(ALPHA_WORD_OF_255));
  return joinHighBytes(premultiplyWords(even, alpha), premultiplyWords(fullOdd, alpha));
}

export function premultiplyPixels(straight: v128): v128 {
  if (areOpaque(straight)) return straight;
  return premultiplyHalves(evenBytes(straight), oddBytes(straight), alphaWords(straight));
}

/** Returns `floor(65280 / alpha)` in both words of each pixel, or 0 where alpha is 0. */
export function reciprocalWords(pixels: v128): v128 {
  const alpha = f32x4.convert_i32x4_s(i32x4.shr_u(pixels, 24));
  // An alpha of 0 divides to infinity, whose low 16 bits are 0.
  return spreadLowWords(
    f32x4.add(f32x4.div(v128.load(RECIPROCAL_NUMERATOR), alpha), v128.load(FLOOR_BIAS)),
  );
}

function unpremultiplyWords(channels: v128, alpha: v128, reciprocal: v128): v128 {
  const half = v128.load(WORDS_OF_127);
  // A channel above its alpha would overflow the product, so the comparison forces it to 255.
  return v128.or(i16x8.add(i16x8.mul(channels, reciprocal), half), i16x8.gt_s(channels, alpha));
}

/**
 * Unpremultiplies one half of the channels. The result is not valid for pixels whose alpha is 0,
 * nor in the word that holds alpha itself.
 */
export function straightWords(channels: v128, alpha: v128, reciprocal: v128): v128 {
  return oddBytes(unpremultiplyWords(channels, alpha, reciprocal));
}

/** Returns a mask with all bits set in each pixel whose alpha is 0. */
export function transparentPixelMask(pixels: v128): v128 {
  return i32x4.eq(v128.and(pixels, alphaMask()), i32x4.splat(0));
}

/** Computes `min(255, (channel * floor(65280 / alpha) + 127) >> 8)`, or 0 where alpha is 0. */
export function unpremultiplyPixels(stored: v128): v128 {
  if (areOpaque(stored)) return stored;
  const alpha = alphaWords(stored);
  const reciprocal = reciprocalWords(stored);
  const colors = joinHighBytes(
    unpremultiplyWords(evenBytes(stored), alpha, reciprocal),
    unpremultiplyWords(oddBytes(stored), alpha, reciprocal),
  );
  return v128.andnot(v128.bitselect(stored, colors, alphaMask()), transparentPixelMask(stored));
}
