// Flash's copyChannel, which takes every pixel to straight colour and back.
import { clearPixelMask, premultipliedHalves, reciprocalWords, straightWords } from './alpha';
import { alphaWords, areOpaque, evenBytes, oddBytes, wordsOf255 } from './lanes';
import { operation, walk } from './walk';

class Channels {
  /** Swizzles that take the source's channel to the low byte of every word, and to its new place. */
  toWords!: v128;
  toPlace!: v128;
  /** The destination's other channels: as bytes, and as the words of each half. */
  kept!: v128;
  keptEven!: v128;
  keptOdd!: v128;
  isFromAlpha!: bool;

  /** The source's straight channel, in both words of each pixel. */
  levels(source: v128): v128 {
    const stored = i8x16.swizzle(source, this.toWords);
    if (this.isFromAlpha || areOpaque(source)) return stored;
    const straight = straightWords(stored, alphaWords(source), reciprocalWords(source));
    return v128.andnot(straight, clearPixelMask(source));
  }
}

class ToColor {
  apply(source: v128, dest: v128): v128 {
    const channels = operation<Channels>();
    if (areOpaque(v128.and(source, dest))) {
      return v128.or(v128.and(dest, channels.kept), i8x16.swizzle(source, channels.toPlace));
    }
    const levels = channels.levels(source);
    const alpha = alphaWords(dest);
    const reciprocal = reciprocalWords(dest);
    return premultipliedHalves(
      v128.bitselect(straightWords(evenBytes(dest), alpha, reciprocal), levels, channels.keptEven),
      v128.bitselect(straightWords(oddBytes(dest), alpha, reciprocal), levels, channels.keptOdd),
      alpha,
    );
  }
}

class ToAlpha {
  apply(source: v128, dest: v128): v128 {
    const levels = operation<Channels>().levels(source);
    if (areOpaque(dest)) return premultipliedHalves(evenBytes(dest), oddBytes(dest), levels);
    const alpha = alphaWords(dest);
    const reciprocal = reciprocalWords(dest);
    const colors = v128.andnot(dest, clearPixelMask(dest));
    return premultipliedHalves(
      straightWords(evenBytes(colors), alpha, reciprocal),
      straightWords(oddBytes(colors), alpha, reciprocal),
      levels,
    );
  }
}

/** Copies one straight channel, named by its byte in the pixel. A `sourceByte` of -1 supplies 0. */
export function copyChannel(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  sourceByte: i32,
  destByte: i32,
): void {
  const channels = operation<Channels>();
  const kept = i32x4.splat(~(255 << (destByte << 3)));
  // A swizzle gives 0 for an index of 255.
  const picks = v128.or(
    i32x4(0, 0x04040404, 0x08080808, 0x0c0c0c0c),
    i8x16.splat(sourceByte as i8),
  );
  channels.toWords = v128.or(picks, v128.not(wordsOf255()));
  channels.toPlace = v128.or(picks, kept);
  channels.kept = kept;
  channels.keptEven = evenBytes(kept);
  channels.keptOdd = oddBytes(kept);
  channels.isFromAlpha = sourceByte === 3;
  if (destByte === 3)
    walk(operation<ToAlpha>(), dest, destStride, source, sourceStride, width, height);
  else walk(operation<ToColor>(), dest, destStride, source, sourceStride, width, height);
}
