// Kernels that fill, copy and mask premultiplied pixels.
import { alphaWords, scalePixels, wordsOf255 } from './lanes';
import { mapPixels, sharedOperation } from './map-pixels';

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

/**
 * Copies a rectangle as if the whole source were read first. If the source and the destination
 * overlap, they must have the same stride.
 */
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
    // Flash scales by alpha / 256, except that a mask alpha of 255 leaves the pixel unchanged. A
    // true comparison gives -1, so subtracting it turns 255 into 256.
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
  mapPixels(sharedOperation<Mask>(), dest, destStride, source, sourceStride, width, height);
}
