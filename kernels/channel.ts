// Flash's copyChannel, which takes every pixel to straight colour and back.
import { clearPixelMask, premultipliedHalves, reciprocalWords, straightWords } from './alpha';
import { alphaWords, areOpaque, evenBytes, oddBytes, wordsOf255 } from './lanes';
import { operation, readsOwnOutput, walk, walkRow } from './walk';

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

  /** Between opaque pixels, a colour channel is only moved. */
  moved(source: v128, dest: v128): v128 {
    return v128.or(v128.and(dest, this.kept), i8x16.swizzle(source, this.toPlace));
  }
}

class ToColor {
  apply(source: v128, dest: v128): v128 {
    const channels = operation<Channels>();
    if (areOpaque(v128.and(source, dest))) return channels.moved(source, dest);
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

/** Takes eight pixels a step for as long as all are opaque, and returns the bytes done. */
function moveWhileOpaque(dest: usize, source: usize, rowBytes: usize): usize {
  const channels = operation<Channels>();
  const end = rowBytes & ~31;
  if (end === 0 || readsOwnOutput(dest, source, 32)) return 0;
  let at: usize = 0;
  do {
    const first = v128.load(source + at);
    const second = v128.load(source + at, 16);
    const firstUnder = v128.load(dest + at);
    const secondUnder = v128.load(dest + at, 16);
    if (!areOpaque(v128.and(v128.and(first, second), v128.and(firstUnder, secondUnder)))) break;
    const firstMoved = channels.moved(first, firstUnder);
    const secondMoved = channels.moved(second, secondUnder);
    v128.store(dest + at, firstMoved);
    v128.store(dest + at, secondMoved, 16);
    at += 32;
  } while (at < end);
  return at;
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
  if (destByte === 3) {
    walk(operation<ToAlpha>(), dest, destStride, source, sourceStride, width, height);
    return;
  }
  const rowBytes = (width as usize) << 2;
  do {
    walkRow(operation<ToColor>(), dest, source, moveWhileOpaque(dest, source, rowBytes), rowBytes);
    dest += destStride;
    source += sourceStride;
  } while (--height > 0);
}
