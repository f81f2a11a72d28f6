// Helpers that blocks.ts and quads.ts share. A particle covers the pixels whose centres map into
// its square, which is the rule of the `sample` kernel. So at rest the squares tile with no gap and
// no overlap, and give exactly the same pixels as drawing the image.
import {
  FROM_COLORS,
  FROM_WEIGHT,
  FrameParams,
  particleAddress,
  TO_COLORS,
  TO_WEIGHT,
  waveOf,
  X_ENDS,
  Y_ENDS,
} from './layout';
import { XS, YS } from './place';

/** The addresses of the top left of each particle's two patches. */
export const FROM_PATCHES = memory.data(1024, 16);
export const TO_PATCHES = memory.data(1024, 16);

/**
 * Rounds positions to 256ths of a pixel. That is coarse enough for the shader to get the same
 * result, and for float error to open no gap between neighbours.
 */
function snap(positions: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(positions, f32x4.splat(256.0))));
}

/** The byte offsets of the pixels at (`x`, `y`). */
export function byteOffsets(x: v128, y: v128, stride: usize): v128 {
  return i32x4.add(i32x4.shl(x, 2), i32x4.mul(y, i32x4.splat(stride as i32)));
}

/**
 * Rounds the positions of a placed chunk to 256ths of a pixel, and lists its patches' addresses.
 */
export function prepareSquares(work: usize, first: usize, bytes: usize): void {
  const frame = changetype<FrameParams>(work);
  const lowWords = i32x4.splat(0xffff);
  let at: usize = 0;
  do {
    v128.store(at, snap(v128.load(at, XS)), XS);
    v128.store(at, snap(v128.load(at, YS)), YS);
    const xs = v128.load(particleAddress(work, first) + at, X_ENDS);
    const ys = v128.load(particleAddress(work, first) + at, Y_ENDS);
    const from = byteOffsets(v128.and(xs, lowWords), v128.and(ys, lowWords), frame.fromStride);
    const to = byteOffsets(i32x4.shr_u(xs, 16), i32x4.shr_u(ys, 16), frame.toStride);
    v128.store(at, i32x4.add(from, i32x4.splat(frame.fromImage as i32)), FROM_PATCHES);
    v128.store(at, i32x4.add(to, i32x4.splat(frame.toImage as i32)), TO_PATCHES);
    at += 16;
  } while (at < bytes);
}

/**
 * The weight of a block's patch in the first image. A block's colour is a mask, which is all ones
 * if the patch is visible and 0 if it is hidden.
 */
export function fromWeightOf(work: usize, particle: usize): v128 {
  const shows = v128.load32_splat(particleAddress(work, particle), FROM_COLORS);
  return v128.and(v128.load32_splat(waveOf(work, particle), FROM_WEIGHT), shows);
}

export function toWeightOf(work: usize, particle: usize): v128 {
  const shows = v128.load32_splat(particleAddress(work, particle), TO_COLORS);
  return v128.and(v128.load32_splat(waveOf(work, particle), TO_WEIGHT), shows);
}
