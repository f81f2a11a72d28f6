// Flash's conversions between straight and premultiplied colour.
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
/** The half keeps every quotient off a whole number, and changes no floor. */
const DIVIDENDS = memory.data<f32>([65280.5, 65280.5, 65280.5, 65280.5], 16);
/** Adding 2^23 - 1/2 leaves a floor in the low bits, far sooner than trunc_sat does. */
const FLOORERS = memory.data<f32>([8388607.5, 8388607.5, 8388607.5, 8388607.5], 16);
export const FLOATS_OF_255 = memory.data<f32>([255.0, 255.0, 255.0, 255.0], 16);
export const FLOATS_OF_2_POW_23 = memory.data<f32>(
  [8388608.0, 8388608.0, 8388608.0, 8388608.0],
  16,
);

/** `floor((channel * alpha + 127) / 255)`, in the high byte of each word. */
function premultiplyWords(channels: v128, alpha: v128): v128 {
  const biased = i16x8.add(i16x8.mul(channels, alpha), wordsOf128());
  return i16x8.add(biased, i16x8.shr_u(biased, 8));
}

/** Stored pixels from the two halves of straight ones. The alpha in `odd` is ignored. */
export function premultipliedHalves(even: v128, odd: v128, alpha: v128): v128 {
  const fullOdd = v128.or(odd, v128.load(ALPHA_WORD_OF_255));
  return joinHighBytes(premultiplyWords(even, alpha), premultiplyWords(fullOdd, alpha));
}

export function premultiplied(straight: v128): v128 {
  if (areOpaque(straight)) return straight;
  return premultipliedHalves(evenBytes(straight), oddBytes(straight), alphaWords(straight));
}

/** `floor(65280 / alpha)` in both words of each pixel, and 0 where alpha is 0. */
export function reciprocalWords(pixels: v128): v128 {
  const alpha = f32x4.convert_i32x4_s(i32x4.shr_u(pixels, 24));
  // The low word of infinity is 0.
  return spreadLowWords(f32x4.add(f32x4.div(v128.load(DIVIDENDS), alpha), v128.load(FLOORERS)));
}

function unpremultiplyWords(channels: v128, alpha: v128, reciprocal: v128): v128 {
  const half = v128.load(WORDS_OF_127);
  // A channel above its alpha would overflow the product, and reads as 255.
  return v128.or(i16x8.add(i16x8.mul(channels, reciprocal), half), i16x8.gt_s(channels, alpha));
}

/** One half of the straight channels. Where alpha is 0, and in alpha's own word, it is not valid. */
export function straightWords(channels: v128, alpha: v128, reciprocal: v128): v128 {
  return oddBytes(unpremultiplyWords(channels, alpha, reciprocal));
}

/** All ones in each pixel whose alpha is 0. */
export function clearPixelMask(pixels: v128): v128 {
  return i32x4.eq(v128.and(pixels, alphaMask()), i32x4.splat(0));
}

/** `min(255, (channel * floor(65280 / alpha) + 127) >> 8)`, and 0 where alpha is 0. */
export function unpremultiplied(stored: v128): v128 {
  if (areOpaque(stored)) return stored;
  const alpha = alphaWords(stored);
  const reciprocal = reciprocalWords(stored);
  const colors = joinHighBytes(
    unpremultiplyWords(evenBytes(stored), alpha, reciprocal),
    unpremultiplyWords(oddBytes(stored), alpha, reciprocal),
  );
  return v128.andnot(v128.bitselect(stored, colors, alphaMask()), clearPixelMask(stored));
}
