// The kernels of the glow, drop shadow and bevel filters. These filters blur only the source's
// alpha, which is kept in a plane: an image with one byte, called a level, for each pixel.
//
// The box blur works on pixels of four bytes. Its vertical pass can treat four neighbouring levels
// as one such pixel. Its horizontal pass cannot, so for that pass each pixel holds the levels of
// four rows. `packAlpha` builds that layout, and `unpackRows` turns it into a plane.
import {
  alphaWords,
  evenBytes,
  joinHighBytes,
  oddBytes,
  scalePixels,
  wordsOf255,
  wordsOf256,
} from '../lanes';
import { mapPixels, sharedOperation } from '../map-pixels';

class PackAlpha {
  shift!: i32;

  apply(source: v128, dest: v128): v128 {
    return v128.or(dest, i32x4.shl(i32x4.shr_u(source, 24), this.shift));
  }
}

/** ORs the alpha of each source pixel into byte number `byte` of the destination pixel. */
export function packAlpha(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  byte: i32,
): void {
  const op = sharedOperation<PackAlpha>();
  op.shift = byte * 8;
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
}

/**
 * Writes four rows of a plane for each of the `height` rows of `packed`, one for each byte of its
 * pixels. `width` must be a multiple of 4.
 */
export function unpackRows(plane: usize, packed: usize, width: usize, height: i32): void {
  do {
    const end = plane + width;
    do {
      const pixels = v128.load(packed);
      const rows = i8x16.shuffle(
        pixels,
        pixels,
        0,
        4,
        8,
        12,
        1,
        5,
        9,
        13,
        2,
        6,
        10,
        14,
        3,
        7,
        11,
        15,
      );
      v128.store32_lane(plane, rows, 0);
      v128.store32_lane(plane + width, rows, 1);
      v128.store32_lane(plane + 2 * width, rows, 2);
      v128.store32_lane(plane + 3 * width, rows, 3);
      packed += 16;
      plane += 4;
    } while (plane < end);
    plane += 3 * width;
  } while (--height > 0);
}

/** Computes `first * (256 - weight) + second * weight`, for words of at most 255. */
function weighWords(first: v128, second: v128, weight: v128): v128 {
  return i16x8.add(i16x8.shl(first, 8), i16x8.mul(i16x8.sub(second, first), weight));
}

/**
 * Samples a plane bilinearly, `xFraction` and `yFraction` 256ths of a pixel to the right of and
 * below each level, and truncates the result. The 8 bytes after each row are set to 0.
 */
export function sampleLevels(
  dest: usize,
  destStride: usize,
  plane: usize,
  planeStride: usize,
  width: usize,
  height: i32,
  xFraction: i32,
  yFraction: i32,
): void {
  const across = i16x8.splat(xFraction as i16);
  const down = i16x8.splat(yFraction as i16);
  do {
    const below = plane + planeStride;
    let at: usize = 0;
    do {
      const upper = weighWords(v128.load8x8_u(plane + at), v128.load8x8_u(plane + at, 1), across);
      const lower = weighWords(v128.load8x8_u(below + at), v128.load8x8_u(below + at, 1), across);
      // The full sum needs 24 bits, so the high and the low bytes are weighed separately.
      const high = weighWords(oddBytes(upper), oddBytes(lower), down);
      const low = weighWords(evenBytes(upper), evenBytes(lower), down);
      const levels = oddBytes(i16x8.add(high, oddBytes(low)));
      v128.store64_lane(dest + at, i8x16.narrow_i16x8_u(levels, levels), 0);
      at += 8;
    } while (at < width);
    store<u64>(dest + width, 0);
    dest += destStride;
    plane = below;
  } while (--height > 0);
}

/** Loads four levels, each into both words of a pixel. */
function loadLevelWords(levels: usize): v128 {
  const words = v128.load8x8_u(levels);
  return v128.shuffle<u16>(words, words, 0, 0, 1, 1, 2, 2, 3, 3);
}

/**
 * Computes `min(255, floor((paint * paintWeight + source * sourceWeight) / 255))` in high bytes.
 */
function mixBy255(paint: v128, paintWeight: v128, source: v128, sourceWeight: v128): v128 {
  const sum = i16x8.add_sat_u(i16x8.mul(paint, paintWeight), i16x8.mul(source, sourceWeight));
  return i16x8.add_sat_u(sum, i16x8.add(oddBytes(sum), i16x8.splat(1)));
}

/**
 * Paints a shadow on `count` pixels in place, rounded up to a whole vector.
 *
 * The paint is `positiveColor` where the level in `first` is above the one in `second`, and
 * `negativeColor` where it is below. Its opacity is the difference times `strength` / 256. It is
 * kept on the source's opaque parts if `paintsInside`, and on its clear parts if `paintsOutside`.
 * Paint on the inside covers the source. `dividesBy255` selects the rounding of Flash's inner
 * bevel.
 */
export function paintShadow(
  pixels: usize,
  first: usize,
  second: usize,
  count: usize,
  positiveColor: u32,
  negativeColor: u32,
  strength: i32,
  paintsInside: bool,
  paintsOutside: bool,
  keepsSource: bool,
  dividesBy255: bool,
): void {
  const positive = i32x4.splat(positiveColor);
  const negative = i32x4.splat(negativeColor);
  const wholeStrength = i16x8.splat((strength >> 8) as i16);
  const strengthFraction = i16x8.splat((strength & 255) as i16);
  // Each weight is 0, 255, an alpha or 255 minus an alpha. One AND and one XOR give all four.
  const sourceAlphaMask = i16x8.splat(paintsInside !== paintsOutside ? 255 : 0);
  const paintBase = i16x8.splat(paintsOutside ? 255 : 0);
  const paintAlphaMask = i16x8.splat(paintsInside && keepsSource ? 255 : 0);
  const sourceBase = i16x8.splat(keepsSource ? 255 : 0);
  const one = i16x8.shr_u(wordsOf256(), 8);
  let at: usize = 0;
  do {
    const address = pixels + (at << 2);
    if (load<u32>(first + at) !== load<u32>(second + at)) {
      const difference = i16x8.sub(loadLevelWords(first + at), loadLevelWords(second + at));
      const size = i16x8.abs(difference);
      const opacity = i16x8.min_u(
        i16x8.add(i16x8.mul(size, wholeStrength), oddBytes(i16x8.mul(size, strengthFraction))),
        wordsOf255(),
      );
      const color = v128.bitselect(negative, positive, i16x8.shr_s(difference, 15));
      const paint = scalePixels(color, i16x8.add(opacity, one));
      const source = v128.load(address);
      const paintWeight = v128.xor(v128.and(alphaWords(source), sourceAlphaMask), paintBase);
      const sourceWeight = v128.xor(v128.and(alphaWords(paint), paintAlphaMask), sourceBase);
      if (dividesBy255) {
        const even = mixBy255(evenBytes(paint), paintWeight, evenBytes(source), sourceWeight);
        const odd = mixBy255(oddBytes(paint), paintWeight, oddBytes(source), sourceWeight);
        v128.store(address, joinHighBytes(even, odd));
      } else {
        const shownPaint = scalePixels(paint, i16x8.add(paintWeight, one));
        const shownSource = scalePixels(source, i16x8.add(sourceWeight, one));
        v128.store(address, i8x16.add_sat_u(shownPaint, shownSource));
      }
    } else if (!keepsSource) {
      v128.store(address, i32x4.splat(0));
    }
    at += 4;
  } while (at < count);
}
