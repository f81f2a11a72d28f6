// Flash's copyChannel, which unpremultiplies each pixel, replaces one channel and premultiplies the
// pixel again.
import { premultiplyHalves, reciprocalWords, straightWords, transparentPixelMask } from './alpha';
import { alphaWords, areOpaque, evenBytes, oddBytes, wordsOf255 } from './lanes';
import { mapPixels, mapRow, readsOwnOutput, sharedOperation } from './map-pixels';

class ChannelCopy {
  /** A swizzle that copies the source channel to the low byte of both words of its pixel. */
  toWords!: v128;
  /** A swizzle that moves the source channel to the byte of the destination channel. */
  toDestByte!: v128;
  /** Masks of the destination's unchanged channels: for whole pixels, then for each half. */
  keepMask!: v128;
  keepEvenMask!: v128;
  keepOddMask!: v128;
  isFromAlpha!: bool;

  /** Returns the straight value of the source channel, in both words of each pixel. */
  levels(source: v128): v128 {
    const stored = i8x16.swizzle(source, this.toWords);
    if (this.isFromAlpha || areOpaque(source)) return stored;
    const straight = straightWords(stored, alphaWords(source), reciprocalWords(source));
    return v128.andnot(straight, transparentPixelMask(source));
  }

  /** The fast path for opaque pixels, which need no conversion, so the channel's byte is copied. */
  copyOpaque(source: v128, dest: v128): v128 {
    return v128.or(v128.and(dest, this.keepMask), i8x16.swizzle(source, this.toDestByte));
  }
}

class ToColor {
  apply(source: v128, dest: v128): v128 {
    const channels = sharedOperation<ChannelCopy>();
    if (areOpaque(v128.and(source, dest))) return channels.copyOpaque(source, dest);
    const levels = channels.levels(source);
    const alpha = alphaWords(dest);
    const reciprocal = reciprocalWords(dest);
    return premultiplyHalves(
      v128.bitselect(
        straightWords(evenBytes(dest), alpha, reciprocal),
        levels,
        channels.keepEvenMask,
      ),
      v128.bitselect(
        straightWords(oddBytes(dest), alpha, reciprocal),
        levels,
        channels.keepOddMask,
      ),
      alpha,
    );
  }
}

/**
 * Copies the channel eight pixels at a time for as long as source and destination are both opaque.
 * Returns the number of bytes processed.
 */
function copyWhileOpaque(dest: usize, source: usize, rowBytes: usize): usize {
  const channels = sharedOperation<ChannelCopy>();
  const end = rowBytes & ~31;
  if (end === 0 || readsOwnOutput(dest, source, 32)) return 0;
  let at: usize = 0;
  do {
    const first = v128.load(source + at);
    const second = v128.load(source + at, 16);
    const firstDest = v128.load(dest + at);
    const secondDest = v128.load(dest + at, 16);
    if (!areOpaque(v128.and(v128.and(first, second), v128.and(firstDest, secondDest)))) break;
    const firstResult = channels.copyOpaque(first, firstDest);
    const secondResult = channels.copyOpaque(second, secondDest);
    v128.store(dest + at, firstResult);
    v128.store(dest + at, secondResult, 16);
    at += 32;
  } while (at < end);
  return at;
}

class ToAlpha {
  apply(source: v128, dest: v128): v128 {
    const levels = sharedOperation<ChannelCopy>().levels(source);
    if (areOpaque(dest)) return premultiplyHalves(evenBytes(dest), oddBytes(dest), levels);
    const alpha = alphaWords(dest);
    const reciprocal = reciprocalWords(dest);
    const colors = v128.andnot(dest, transparentPixelMask(dest));
    return premultiplyHalves(
      straightWords(evenBytes(colors), alpha, reciprocal),
      straightWords(oddBytes(colors), alpha, reciprocal),
      levels,
    );
  }
}

/**
 * Copies one straight channel. Channels are given by their byte index in the pixel, and a
 * `sourceByte` of -1 copies zeros.
 */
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
  const channels = sharedOperation<ChannelCopy>();
  const keepMask = i32x4.splat(~(255 << (destByte << 3)));
  // A swizzle index of 255 produces 0, so each byte that should be 0 has all its index bits set.
  const indices = v128.or(
    i32x4(0, 0x04040404, 0x08080808, 0x0c0c0c0c),
    i8x16.splat(sourceByte as i8),
  );
  channels.toWords = v128.or(indices, v128.not(wordsOf255()));
  channels.toDestByte = v128.or(indices, keepMask);
  channels.keepMask = keepMask;
  channels.keepEvenMask = evenBytes(keepMask);
  channels.keepOddMask = oddBytes(keepMask);
  channels.isFromAlpha = sourceByte === 3;
  if (destByte === 3) {
    mapPixels(sharedOperation<ToAlpha>(), dest, destStride, source, sourceStride, width, height);
    return;
  }
  const rowBytes = (width as usize) << 2;
  do {
    mapRow(
      sharedOperation<ToColor>(),
      dest,
      source,
      copyWhileOpaque(dest, source, rowBytes),
      rowBytes,
    );
    dest += destStride;
    source += sourceStride;
  } while (--height > 0);
}
