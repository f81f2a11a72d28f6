// Kernels that search and compare runs of pixels. Each may read up to one vector past a run.
import { unpremultiplyPixels } from './alpha';
import { alphaMask } from './lanes';
import { mapPixels, sharedOperation } from './map-pixels';

/**
 * Returns the index of the first of `count` pixels for which `(pixel & mask) === wanted` is the
 * same as `isEqual`, or `count` if there is none.
 */
export function findPixel(pixels: usize, count: i32, mask: u32, wanted: u32, isEqual: bool): i32 {
  const masks = i32x4.splat(mask);
  const wantedLanes = i32x4.splat(wanted);
  const flip = isEqual ? 0 : 15;
  let index = 0;
  do {
    const lanes = i32x4.bitmask(i32x4.eq(v128.and(v128.load(pixels), masks), wantedLanes)) ^ flip;
    if (lanes) return min(index + ctz(lanes), count);
    pixels += 16;
    index += 4;
  } while (index < count);
  return count;
}

/**
 * Returns whether, at some position of two rectangles, both alphas are at least their thresholds.
 */
export function alphasOverlap(
  first: usize,
  firstStride: usize,
  second: usize,
  secondStride: usize,
  width: i32,
  height: i32,
  firstThreshold: i32,
  secondThreshold: i32,
): bool {
  const belowFirst = i32x4.splat(firstThreshold - 1);
  const belowSecond = i32x4.splat(secondThreshold - 1);
  const rowBytes = (width as usize) << 2;
  do {
    let at: usize = 0;
    do {
      const lanes = i32x4.bitmask(
        v128.and(
          i32x4.gt_s(i32x4.shr_u(v128.load(first + at), 24), belowFirst),
          i32x4.gt_s(i32x4.shr_u(v128.load(second + at), 24), belowSecond),
        ),
      );
      if (lanes && at + ((ctz(lanes) as usize) << 2) < rowBytes) return true;
      at += 16;
    } while (at < rowBytes);
    first += firstStride;
    second += secondStride;
  } while (--height > 0);
  return false;
}

/** Returns whether two runs of `count` stored pixels have the same straight colours. */
export function haveSameColors(first: usize, second: usize, count: i32): bool {
  const bytes = (count as usize) << 2;
  let at: usize = 0;
  do {
    const a = v128.load(first + at);
    const b = v128.load(second + at);
    if (v128.any_true(v128.xor(a, b))) {
      const lanes = i32x4.bitmask(i32x4.ne(unpremultiplyPixels(a), unpremultiplyPixels(b)));
      if (lanes && at + ((ctz(lanes) as usize) << 2) < bytes) return false;
    }
    at += 16;
  } while (at < bytes);
  return true;
}

class Difference {
  apply(source: v128, dest: v128): v128 {
    const zero = i32x4.splat(0);
    if (!v128.any_true(v128.xor(source, dest))) return zero;
    const difference = i8x16.sub(unpremultiplyPixels(dest), unpremultiplyPixels(source));
    const hasSameColor = i32x4.eq(v128.andnot(difference, alphaMask()), zero);
    // White premultiplied by an alpha has that alpha in all four bytes.
    const white = i8x16.shuffle(
      difference,
      difference,
      3,
      3,
      3,
      3,
      7,
      7,
      7,
      7,
      11,
      11,
      11,
      11,
      15,
      15,
      15,
      15,
    );
    return v128.bitselect(white, v128.or(difference, alphaMask()), hasSameColor);
  }
}

/**
 * Replaces the destination with its straight colour minus the source's, modulo 256 and opaque.
 * Where the colours are equal, the result is white with the difference of the alphas.
 */
export function difference(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(sharedOperation<Difference>(), dest, destStride, source, sourceStride, width, height);
}
