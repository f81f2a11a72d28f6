// The kernels of the blend modes `erase` and `alpha`, which only remove from the destination.
import { alphaWords, scalePixels, wordsOf256 } from './lanes';
import { mapPixels, sharedOperation } from './map-pixels';

class Erase {
  forcedAlphaBits!: v128;

  apply(source: v128, dest: v128): v128 {
    const kept = scalePixels(dest, i16x8.sub(wordsOf256(), alphaWords(source)));
    return v128.or(kept, this.forcedAlphaBits);
  }
}

/** Scales each destination pixel by one minus the source's alpha. */
export function erase(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  forcedAlphaBits: u32,
): void {
  const op = sharedOperation<Erase>();
  op.forcedAlphaBits = i32x4.splat(forcedAlphaBits);
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
}

class SubtractBytes {
  apply(source: v128, dest: v128): v128 {
    return i8x16.sub_sat_u(dest, source);
  }
}

/** Subtracts all four of the source's channels from the destination's, stopping at 0. */
export function subtractBytes(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(
    sharedOperation<SubtractBytes>(),
    dest,
    destStride,
    source,
    sourceStride,
    width,
    height,
  );
}
