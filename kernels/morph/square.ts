// What blocks and quads share. A particle covers the pixels whose centres map into its square, as in
// `sample`. So at rest the squares tile with no gap and no overlap, and give exactly what drawing
// the image gives.
import {
  FROM_COLORS,
  FROM_WEIGHT,
  FrameParams,
  rowOf,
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

/** In 256ths of a pixel: coarse enough for a shader to agree, and for a mere hair to open no gap. */
function snap(positions: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(positions, f32x4.splat(256.0))));
}

/** The bytes from one pixel to another that is `across` and `down` from it. */
export function offsetsOf(across: v128, down: v128, stride: usize): v128 {
  return i32x4.add(i32x4.shl(across, 2), i32x4.mul(down, i32x4.splat(stride as i32)));
}

/** Turns the positions of a placed run into whole 256ths, and lists its patches. */
export function settle(work: usize, first: usize, bytes: usize): void {
  const frame = changetype<FrameParams>(work);
  const lowWords = i32x4.splat(0xffff);
  let at: usize = 0;
  do {
    v128.store(at, snap(v128.load(at, XS)), XS);
    v128.store(at, snap(v128.load(at, YS)), YS);
    const xs = v128.load(rowOf(work, first) + at, X_ENDS);
    const ys = v128.load(rowOf(work, first) + at, Y_ENDS);
    const from = offsetsOf(v128.and(xs, lowWords), v128.and(ys, lowWords), frame.fromStride);
    const to = offsetsOf(i32x4.shr_u(xs, 16), i32x4.shr_u(ys, 16), frame.toStride);
    v128.store(at, i32x4.add(from, i32x4.splat(frame.fromImage as i32)), FROM_PATCHES);
    v128.store(at, i32x4.add(to, i32x4.splat(frame.toImage as i32)), TO_PATCHES);
    at += 16;
  } while (at < bytes);
}

/** The weight of a block's first patch. Its colour is all ones if that patch shows, and else 0. */
export function fromWeightOf(work: usize, particle: usize): v128 {
  const shows = v128.load32_splat(rowOf(work, particle), FROM_COLORS);
  return v128.and(v128.load32_splat(waveOf(work, particle), FROM_WEIGHT), shows);
}

export function toWeightOf(work: usize, particle: usize): v128 {
  const shows = v128.load32_splat(rowOf(work, particle), TO_COLORS);
  return v128.and(v128.load32_splat(waveOf(work, particle), TO_WEIGHT), shows);
}
