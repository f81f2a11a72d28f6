// Blend modes, on stored values. In each, a clear source changes nothing and an opaque
// destination stays opaque.
import {
  alphaMask,
  alphaWords,
  divideBy255,
  evenBytes,
  joinBytes,
  joinHighBytes,
  oddBytes,
  sourceOver,
  wordsOf255,
  wordsOf256,
} from './lanes';
import { operation, touchRows, walk } from './walk';

class Normal {
  apply(source: v128, dest: v128): v128 {
    return sourceOver(source, dest);
  }
}

export function blendNormal(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  if (width <= 128) touchRows(dest, destStride, width, height);
  walk(operation<Normal>(), dest, destStride, source, sourceStride, width, height);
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
