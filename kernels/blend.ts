// The normal, screen, add and multiply blend modes, on premultiplied values. In each mode, a fully
// transparent source changes nothing and an opaque destination stays opaque.
import {
  alphaMask,
  alphaWords,
  areOpaque,
  divideBy255,
  evenBytes,
  joinBytes,
  joinHighBytes,
  oddBytes,
  sourceOver,
  wordsOf255,
  wordsOf256,
} from './lanes';
import { mapPixels, mapRow, prefetchRows, readsOwnOutput, sharedOperation } from './map-pixels';

class Normal {
  apply(source: v128, dest: v128): v128 {
    return sourceOver(source, dest);
  }
}

/**
 * Rows up to this many pixels wide usually belong to sprites. They are too short for the CPU to
 * prefetch, and seldom start with opaque pixels.
 */
const MAX_NARROW_WIDTH = 128;

/**
 * Copies 16 pixels at a time for as long as the source is opaque, which is as fast as a plain copy.
 * Returns the number of bytes copied.
 */
function copyWhileOpaque(dest: usize, source: usize, rowBytes: usize): usize {
  const end = rowBytes & ~63;
  let at: usize = 0;
  do {
    const from = source + at;
    const first = v128.load(from);
    const second = v128.load(from, 16);
    const third = v128.load(from, 32);
    const fourth = v128.load(from, 48);
    if (!areOpaque(v128.and(v128.and(first, second), v128.and(third, fourth)))) break;
    v128.store(dest + at, first);
    v128.store(dest + at, second, 16);
    v128.store(dest + at, third, 32);
    v128.store(dest + at, fourth, 48);
    at += 64;
  } while (at < end);
  return at;
}

/**
 * Blends eight pixels per iteration from the byte offset `at`, which saves about 5% of the time.
 * Returns the offset at which it stopped.
 */
function blendUnrolled(dest: usize, source: usize, at: usize, rowBytes: usize): usize {
  const end = rowBytes & ~31;
  if (at < end) {
    do {
      const first = sourceOver(v128.load(source + at), v128.load(dest + at));
      const second = sourceOver(v128.load(source + at, 16), v128.load(dest + at, 16));
      v128.store(dest + at, first);
      v128.store(dest + at, second, 16);
      at += 32;
    } while (at < end);
  }
  return at;
}

export function blendNormal(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  if (width <= MAX_NARROW_WIDTH) prefetchRows(dest, destStride, width, height);
  const rowBytes = (width as usize) << 2;
  do {
    let done: usize = 0;
    if (!readsOwnOutput(dest, source, 64)) {
      if (width > MAX_NARROW_WIDTH) done = copyWhileOpaque(dest, source, rowBytes);
      done = blendUnrolled(dest, source, done, rowBytes);
    }
    mapRow(sharedOperation<Normal>(), dest, source, done, rowBytes);
    dest += destStride;
    source += sourceStride;
  } while (--height > 0);
}

/** Computes `s + ((d * (256 - s)) >> 8)`. For the alpha channel this equals source-over. */
function screen(source: v128, dest: v128): v128 {
  const even = i16x8.mul(evenBytes(dest), i16x8.sub(wordsOf256(), evenBytes(source)));
  const odd = i16x8.mul(oddBytes(dest), i16x8.sub(wordsOf256(), oddBytes(source)));
  return i8x16.add(source, joinHighBytes(even, odd));
}

class Screen {
  apply(source: v128, dest: v128): v128 {
    return screen(source, dest);
  }
}

export function blendScreen(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(sharedOperation<Screen>(), dest, destStride, source, sourceStride, width, height);
}

class Add {
  apply(source: v128, dest: v128): v128 {
    return v128.bitselect(screen(source, dest), i8x16.add_sat_u(source, dest), alphaMask());
  }
}

export function blendAdd(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(sharedOperation<Add>(), dest, destStride, source, sourceStride, width, height);
}

/** Computes `s·d + s·(1 - da) + d·(1 - sa)`. A source channel above its alpha counts as white. */
function multiplyWords(
  source: v128,
  dest: v128,
  sourceInverseAlpha: v128,
  destInverseAlpha: v128,
): v128 {
  const filter = i8x16.add_sat_u(source, sourceInverseAlpha);
  const sum = i16x8.add_sat_u(i16x8.mul(dest, filter), i16x8.mul(source, destInverseAlpha));
  return divideBy255(i16x8.min_u(sum, i16x8.mul(wordsOf255(), wordsOf255())));
}

class Multiply {
  apply(source: v128, dest: v128): v128 {
    const sourceInverseAlpha = alphaWords(v128.not(source));
    const destInverseAlpha = alphaWords(v128.not(dest));
    return joinBytes(
      multiplyWords(evenBytes(source), evenBytes(dest), sourceInverseAlpha, destInverseAlpha),
      multiplyWords(oddBytes(source), oddBytes(dest), sourceInverseAlpha, destInverseAlpha),
    );
  }
}

export function blendMultiply(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(sharedOperation<Multiply>(), dest, destStride, source, sourceStride, width, height);
}
