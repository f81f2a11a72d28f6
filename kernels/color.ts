// Kernels that write a recoloured copy of the source. The destination may be the source itself.
import {
  premultiplyHalves,
  premultiplyPixels,
  reciprocalWords,
  straightWords,
  transparentPixelMask,
  unpremultiplyPixels,
} from './alpha';
import {
  alphaWords,
  areOpaque,
  evenBytes,
  joinBytes,
  joinHighBytes,
  oddBytes,
  sourceOver,
  wordPairs,
  wordsOf128,
  wordsOf255,
} from './lanes';
import { mapPixels, sharedOperation } from './map-pixels';

class Premultiply {
  apply(source: v128, _dest: v128): v128 {
    return premultiplyPixels(source);
  }
}

export function premultiply(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(sharedOperation<Premultiply>(), dest, destStride, source, sourceStride, width, height);
}

class Unpremultiply {
  apply(source: v128, _dest: v128): v128 {
    return unpremultiplyPixels(source);
  }
}

export function unpremultiply(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(
    sharedOperation<Unpremultiply>(),
    dest,
    destStride,
    source,
    sourceStride,
    width,
    height,
  );
}

/** Computes `clamp(((channel * multiplier) >> 8) + offset, 0, 255)`. */
export function transformWords(channels: v128, multiplier: v128, offset: v128): v128 {
  // The full product needs 24 bits, so the multiplier is split into two bytes, whose products each
  // fit in 16 bits.
  const whole = i16x8.mul(channels, i16x8.shr_s(multiplier, 8));
  const fraction = i16x8.shr_u(i16x8.mul(channels, evenBytes(multiplier)), 8);
  const sum = i16x8.add_sat_s(i16x8.add(whole, fraction), offset);
  return i16x8.min_s(i16x8.max_s(sum, i16x8.splat(0)), wordsOf255());
}

class ColorTransform {
  evenMultiplier!: v128;
  oddMultiplier!: v128;
  evenOffset!: v128;
  oddOffset!: v128;

  transformEven(channels: v128): v128 {
    return transformWords(channels, this.evenMultiplier, this.evenOffset);
  }

  transformOdd(channels: v128): v128 {
    return transformWords(channels, this.oddMultiplier, this.oddOffset);
  }

  apply(source: v128, _dest: v128): v128 {
    const storedEven = evenBytes(source);
    const storedOdd = oddBytes(source);
    if (areOpaque(source)) {
      return premultiplyPixels(
        joinBytes(this.transformEven(storedEven), this.transformOdd(storedOdd)),
      );
    }
    if (!v128.any_true(source)) return source;
    const alpha = alphaWords(source);
    const reciprocal = reciprocalWords(source);
    const green = straightWords(storedOdd, alpha, reciprocal);
    const even = this.transformEven(straightWords(storedEven, alpha, reciprocal));
    const odd = this.transformOdd(v128.shuffle<u16>(green, storedOdd, 0, 9, 2, 11, 4, 13, 6, 15));
    // In Flash a pixel whose alpha is 0 stays transparent, whatever the alpha offset is.
    const newAlpha = v128.andnot(
      v128.shuffle<u16>(odd, odd, 1, 1, 3, 3, 5, 5, 7, 7),
      transparentPixelMask(source),
    );
    return premultiplyHalves(even, odd, newAlpha);
  }
}

/**
 * The fast path for a fade, which transforms only alpha. The colours are still unpremultiplied and
 * premultiplied again, so they get the same rounding errors as in the general case.
 */
class AlphaTransform {
  multiplier!: v128;
  offset!: v128;

  apply(source: v128, _dest: v128): v128 {
    if (!v128.any_true(source)) return source;
    const alpha = alphaWords(source);
    const reciprocal = reciprocalWords(source);
    const newAlpha = transformWords(alpha, this.multiplier, this.offset);
    return premultiplyHalves(
      straightWords(evenBytes(source), alpha, reciprocal),
      straightWords(oddBytes(source), alpha, reciprocal),
      v128.andnot(newAlpha, i16x8.eq(alpha, i16x8.splat(0))),
    );
  }
}

/** Multipliers are in 256ths. Multipliers and offsets both wrap to signed 16-bit numbers. */
export function colorTransform(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  red: i32,
  green: i32,
  blue: i32,
  alpha: i32,
  redOffset: i32,
  greenOffset: i32,
  blueOffset: i32,
  alphaOffset: i32,
): void {
  if (
    red === 256 &&
    green === 256 &&
    blue === 256 &&
    (redOffset | greenOffset | blueOffset) === 0
  ) {
    const fade = sharedOperation<AlphaTransform>();
    fade.multiplier = wordPairs(alpha, alpha);
    fade.offset = wordPairs(alphaOffset, alphaOffset);
    mapPixels(fade, dest, destStride, source, sourceStride, width, height);
    return;
  }
  const op = sharedOperation<ColorTransform>();
  op.evenMultiplier = wordPairs(red, blue);
  op.oddMultiplier = wordPairs(green, alpha);
  op.evenOffset = wordPairs(redOffset, blueOffset);
  op.oddOffset = wordPairs(greenOffset, alphaOffset);
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
}

function shadeWords(channels: v128, keep: v128, alpha: v128, paint: v128): v128 {
  return i16x8.add(i16x8.add(i16x8.mul(channels, keep), i16x8.mul(alpha, paint)), wordsOf128());
}

class Shade {
  evenKeep!: v128;
  oddKeep!: v128;
  evenPaint!: v128;
  oddPaint!: v128;

  apply(source: v128, _dest: v128): v128 {
    const alpha = alphaWords(source);
    return joinHighBytes(
      shadeWords(evenBytes(source), this.evenKeep, alpha, this.evenPaint),
      shadeWords(oddBytes(source), this.oddKeep, alpha, this.oddPaint),
    );
  }
}

class ShadeOver {
  apply(source: v128, dest: v128): v128 {
    if (!v128.any_true(source)) return dest;
    return sourceOver(sharedOperation<Shade>().apply(source, dest), dest);
  }
}

/**
 * A faster `ShadeOver` for shades whose paint factors are 0, such as a ghost with no silhouette.
 */
class TintOver {
  apply(source: v128, dest: v128): v128 {
    if (!v128.any_true(source)) return dest;
    const shade = sharedOperation<Shade>();
    const even = i16x8.add(i16x8.mul(evenBytes(source), shade.evenKeep), wordsOf128());
    const odd = i16x8.add(i16x8.mul(oddBytes(source), shade.oddKeep), wordsOf128());
    return sourceOver(joinHighBytes(even, odd), dest);
  }
}

/**
 * Computes `(channel * keep + alpha * paint + 128) >> 8` on premultiplied values, which applies
 * opacity, tint and silhouette with a single rounding. `keep` scales the source's own colour, and
 * `paint` is the silhouette's flat colour. For each channel, the two must add up to at most 256.
 * With `blends`, the result is blended over the destination in the same pass.
 */
export function shade(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  keepRed: i32,
  keepGreen: i32,
  keepBlue: i32,
  keepAlpha: i32,
  paintRed: i32,
  paintGreen: i32,
  paintBlue: i32,
  blends: bool,
): void {
  const op = sharedOperation<Shade>();
  op.evenKeep = wordPairs(keepRed, keepBlue);
  op.oddKeep = wordPairs(keepGreen, keepAlpha);
  op.evenPaint = wordPairs(paintRed, paintBlue);
  op.oddPaint = wordPairs(paintGreen, 0);
  if (!blends) mapPixels(op, dest, destStride, source, sourceStride, width, height);
  else if ((paintRed | paintGreen | paintBlue) === 0)
    mapPixels(sharedOperation<TintOver>(), dest, destStride, source, sourceStride, width, height);
  else
    mapPixels(sharedOperation<ShadeOver>(), dest, destStride, source, sourceStride, width, height);
}
