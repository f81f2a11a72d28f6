// Blend modes, on stored values. In each, a clear source changes nothing and an opaque
// destination stays opaque.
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
import { operation, readsOwnOutput, touchRows, walk, walkRow } from './walk';

class Normal {
  apply(source: v128, dest: v128): v128 {
    return sourceOver(source, dest);
  }
}

/** Rows up to this wide are sprites' rows: too short to prefetch, and seldom opaque from the start. */
const NARROW = 128;

/** Copies for as long as the source is opaque, as fast as a plain copy. Returns the bytes done. */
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

/** Eight pixels a step from byte `at` on, which takes a twentieth off. Returns the bytes done. */
function blendEights(dest: usize, source: usize, at: usize, rowBytes: usize): usize {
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
  if (width <= NARROW) touchRows(dest, destStride, width, height);
  const rowBytes = (width as usize) << 2;
  do {
    let done: usize = 0;
    if (!readsOwnOutput(dest, source, 64)) {
      if (width > NARROW) done = copyWhileOpaque(dest, source, rowBytes);
      done = blendEights(dest, source, done, rowBytes);
    }
    walkRow(operation<Normal>(), dest, source, done, rowBytes);
    dest += destStride;
    source += sourceStride;
  } while (--height > 0);
}

/** `s + ((d * (256 - s)) >> 8)`, which on the alpha channel is source-over. */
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
  walk(operation<Screen>(), dest, destStride, source, sourceStride, width, height);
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
  walk(operation<Add>(), dest, destStride, source, sourceStride, width, height);
}

/** `s·d + s·(1 - da) + d·(1 - sa)`, with a source above its alpha taken as white. */
function multiplyWords(source: v128, dest: v128, sourceClear: v128, destClear: v128): v128 {
  const filter = i8x16.add_sat_u(source, sourceClear);
  const sum = i16x8.add_sat_u(i16x8.mul(dest, filter), i16x8.mul(source, destClear));
  return divideBy255(i16x8.min_u(sum, i16x8.mul(wordsOf255(), wordsOf255())));
}

class Multiply {
  apply(source: v128, dest: v128): v128 {
    const sourceClear = alphaWords(v128.not(source));
    const destClear = alphaWords(v128.not(dest));
    return joinBytes(
      multiplyWords(evenBytes(source), evenBytes(dest), sourceClear, destClear),
      multiplyWords(oddBytes(source), oddBytes(dest), sourceClear, destClear),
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
  walk(operation<Multiply>(), dest, destStride, source, sourceStride, width, height);
}
