// Kernels that convert between stored pixels and straight colours whose bytes are in another order.
// Byte `i` of `order` is the number of the source's byte that becomes byte `i` of the result.
import { premultiplyPixels, unpremultiplyPixels } from './alpha';
import { mapPixels, sharedOperation } from './map-pixels';

function swizzleOf(order: u32): v128 {
  return i32x4.add(i32x4.splat(order), i32x4(0, 0x04040404, 0x08080808, 0x0c0c0c0c));
}

class ReadColors {
  swizzle!: v128;

  apply(source: v128, _dest: v128): v128 {
    return i8x16.swizzle(unpremultiplyPixels(source), this.swizzle);
  }
}

export function readColors(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  order: u32,
): void {
  const op = sharedOperation<ReadColors>();
  op.swizzle = swizzleOf(order);
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
}

class WriteColors {
  swizzle!: v128;
  forcedAlphaBits!: v128;

  apply(source: v128, _dest: v128): v128 {
    return premultiplyPixels(v128.or(i8x16.swizzle(source, this.swizzle), this.forcedAlphaBits));
  }
}

export function writeColors(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  order: u32,
  forcedAlphaBits: u32,
): void {
  const op = sharedOperation<WriteColors>();
  op.swizzle = swizzleOf(order);
  op.forcedAlphaBits = i32x4.splat(forcedAlphaBits);
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
}
