// Kernels that move stored pixels about.
import { premultiplied, unpremultiplied } from './alpha';
import { alphaWords, areOpaque, scalePixels, wordsOf255 } from './lanes';
import { operation, walk } from './walk';

export function fill(dest: usize, stride: usize, width: i32, height: i32, stored: u32): void {
  let rowBytes = (width as usize) << 2;
  if (rowBytes === stride) {
    rowBytes *= height as usize;
    height = 1;
  }
  const pixels = i32x4.splat(stored);
  const blockBytes = rowBytes & ~63;
  do {
    let at: usize = 0;
    if (at < blockBytes) {
      do {
        v128.store(dest + at, pixels);
        v128.store(dest + at, pixels, 16);
        v128.store(dest + at, pixels, 32);
        v128.store(dest + at, pixels, 48);
        at += 64;
      } while (at < blockBytes);
    }
    for (; at + 16 <= rowBytes; at += 16) v128.store(dest + at, pixels);
    for (; at < rowBytes; at += 4) store<u32>(dest + at, stored);
    dest += stride;
  } while (--height > 0);
}

/** Copies as if the whole source were read first. Overlapping areas must share a stride. */
export function copy(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  const rowBytes = (width as usize) << 2;
  if (rowBytes === destStride && rowBytes === sourceStride) {
    memory.copy(dest, source, rowBytes * (height as usize));
    return;
  }
  for (let i = 0; i < height; i++) {
    const row = (dest > source ? height - 1 - i : i) as usize;
    memory.copy(dest + row * destStride, source + row * sourceStride, rowBytes);
  }
}

class Mask {
  apply(mask: v128, dest: v128): v128 {
    const alpha = alphaWords(mask);
    // Flash scales by alpha / 256, but leaves a pixel under 255 alone. A true comparison is -1.
    return scalePixels(dest, i16x8.sub(alpha, i16x8.eq(alpha, wordsOf255())));
  }
}

/** Scales each destination pixel by the source's alpha. */
export function mask(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  walk(operation<Mask>(), dest, destStride, source, sourceStride, width, height);
}

class CopyChannel {
  sourceMask!: v128;
  destMask!: v128;
  rightShift!: i32;
  leftShift!: i32;

  apply(source: v128, dest: v128): v128 {
    const isOpaque = areOpaque(v128.and(source, dest));
    const channel = v128.and(isOpaque ? source : unpremultiplied(source), this.sourceMask);
    const moved = i32x4.shl(i32x4.shr_u(channel, this.rightShift), this.leftShift);
    const kept = v128.andnot(isOpaque ? dest : unpremultiplied(dest), this.destMask);
    return premultiplied(v128.or(kept, moved));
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
  const op = operation<CopyChannel>();
  op.rightShift = sourceByte << 3;
  op.leftShift = destByte << 3;
  op.sourceMask = i32x4.splat(sourceByte < 0 ? 0 : 255 << op.rightShift);
  op.destMask = i32x4.splat(255 << op.leftShift);
  walk(op, dest, destStride, source, sourceStride, width, height);
}
