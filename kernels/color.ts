// Kernels that write a recoloured source. The destination may be the source itself.
import { clearPixelMask, premultiplied, unpremultiplied } from './alpha';
import {
  alphaWords,
  evenBytes,
  joinBytes,
  joinHighBytes,
  oddBytes,
  wordPairs,
  wordsOf128,
  wordsOf255,
} from './lanes';
import { operation, walk } from './walk';

class Premultiply {
  apply(source: v128, _dest: v128): v128 {
    return premultiplied(source);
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
  walk(operation<Premultiply>(), dest, destStride, source, sourceStride, width, height);
}

class Unpremultiply {
  apply(source: v128, _dest: v128): v128 {
    return unpremultiplied(source);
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
  walk(operation<Unpremultiply>(), dest, destStride, source, sourceStride, width, height);
}

/** `clamp(((channel * multiplier) >> 8) + offset, 0, 255)` */
export function transformWords(channels: v128, multiplier: v128, offset: v128): v128 {
  // The whole product needs 24 bits, but each byte of the multiplier gives one that fits 16.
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

  apply(source: v128, _dest: v128): v128 {
    const straight = unpremultiplied(source);
    const even = transformWords(evenBytes(straight), this.evenMultiplier, this.evenOffset);
    const odd = transformWords(oddBytes(straight), this.oddMultiplier, this.oddOffset);
    // In Flash no offset revives a pixel whose alpha is 0.
    return v128.andnot(premultiplied(joinBytes(even, odd)), clearPixelMask(source));
  }
}

/** Multipliers are in 256ths. They and the offsets wrap as signed 16-bit numbers. */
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
  const op = operation<ColorTransform>();
  op.evenMultiplier = wordPairs(red, blue);
  op.oddMultiplier = wordPairs(green, alpha);
  op.evenOffset = wordPairs(redOffset, blueOffset);
  op.oddOffset = wordPairs(greenOffset, alphaOffset);
  walk(op, dest, destStride, source, sourceStride, width, height);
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

/**
 * `(channel * keep + alpha * paint + 128) >> 8` on stored values: opacity, tint and silhouette in
 * one rounding. For each channel, keep and paint add up to at most 256.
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
): void {
  const op = operation<Shade>();
  op.evenKeep = wordPairs(keepRed, keepBlue);
  op.oddKeep = wordPairs(keepGreen, keepAlpha);
  op.evenPaint = wordPairs(paintRed, paintBlue);
  op.oddPaint = wordPairs(paintGreen, 0);
  walk(op, dest, destStride, source, sourceStride, width, height);
}
