// Draws blocks, which are particles larger than a pixel, when the morph is only translated by whole
// pixels. Clipping four blocks at a time, and masking the ends of rows instead of branching, halves
// the time for small blocks.
import { mixColors, sourceOver } from '../lanes';
import { FrameParams, INSET, waveFields } from './layout';
import { CHUNK_SIZE, COLORS, placeChunk, XS, YS } from './place';
import {
  byteOffsets,
  FROM_PATCHES,
  fromWeightOf,
  prepareSquares,
  TO_PATCHES,
  toWeightOf,
} from './square';

// The target rectangle of each block in the chunk. A block that covers nothing has 0 rows.
const CORNERS = memory.data(1024, 16);
const ROW_BYTES = memory.data(1024, 16);
const ROWS = memory.data(1024, 16);

const MASKS = memory.data<i32>([-1, -1, -1, -1, 0, 0, 0, 0], 32);

/** A mask that keeps the first `bytes` bytes of a vector, from 0 to 16. */
function firstBytes(bytes: usize): v128 {
  return v128.load(MASKS + 16 - bytes);
}

/** The first pixels whose centres are at or past `edges`, which are in 256ths from `origin`. */
function pixelsAt(edges: v128, origin: v128): v128 {
  return i32x4.add(i32x4.shr_s(i32x4.add(edges, i32x4.splat(127)), 8), origin);
}

function advance(addresses: usize, offsets: v128): void {
  v128.store(addresses, i32x4.add(v128.load(addresses), offsets));
}

/** Clips each block to its inset and to the target, and advances its patch addresses to match. */
function clip(work: usize, first: usize, bytes: usize, dest: usize, width: i32, height: i32): void {
  const frame = changetype<FrameParams>(work);
  const zero = i32x4.splat(0);
  const originX = i32x4.splat(frame.tx as i32);
  const originY = i32x4.splat(frame.ty as i32);
  const side = i32x4.splat(frame.size << 8);
  let at: usize = 0;
  do {
    const xs = v128.load(at, XS);
    const ys = v128.load(at, YS);
    const near = waveFields(work, first + (at >> 2), INSET);
    const far = i32x4.sub(side, near);
    const left = i32x4.max_s(pixelsAt(i32x4.add(xs, near), originX), zero);
    const top = i32x4.max_s(pixelsAt(i32x4.add(ys, near), originY), zero);
    const right = i32x4.min_s(pixelsAt(i32x4.add(xs, far), originX), i32x4.splat(width));
    const bottom = i32x4.min_s(pixelsAt(i32x4.add(ys, far), originY), i32x4.splat(height));
    const covers = v128.and(i32x4.lt_s(left, right), i32x4.lt_s(top, bottom));
    const shows = v128.andnot(covers, i32x4.eq(v128.load(at, COLORS), zero));
    const corners = byteOffsets(left, top, width << 2);
    v128.store(at, i32x4.add(corners, i32x4.splat(dest as i32)), CORNERS);
    v128.store(at, i32x4.shl(i32x4.sub(right, left), 2), ROW_BYTES);
    v128.store(at, v128.and(i32x4.sub(bottom, top), shows), ROWS);
    const clippedX = i32x4.sub(left, pixelsAt(xs, originX));
    const clippedY = i32x4.sub(top, pixelsAt(ys, originY));
    advance(FROM_PATCHES + at, byteOffsets(clippedX, clippedY, frame.fromStride));
    advance(TO_PATCHES + at, byteOffsets(clippedX, clippedY, frame.toStride));
    at += 16;
  } while (at < bytes);
}

function paintBlocks(work: usize, first: usize, bytes: usize, stride: usize): void {
  const frame = changetype<FrameParams>(work);
  const fromStride = frame.fromStride;
  const toStride = frame.toStride;
  for (let at: usize = 0; at < bytes; at += 4) {
    let rows = load<i32>(at, ROWS);
    if (rows === 0) continue;
    const fromWeight = fromWeightOf(work, first + (at >> 2));
    const toWeight = toWeightOf(work, first + (at >> 2));
    const last = (load<usize>(at, ROW_BYTES) - 1) & ~15;
    // A row's last vector is masked, so the pixels past the end of the row are written unchanged.
    const lastMask = firstBytes(load<usize>(at, ROW_BYTES) - last);
    let from = load<usize>(at, FROM_PATCHES);
    let to = load<usize>(at, TO_PATCHES);
    let dest = load<usize>(at, CORNERS);
    do {
      for (let x: usize = 0; x < last; x += 16) {
        const colors = mixColors(v128.load(from + x), v128.load(to + x), fromWeight, toWeight);
        v128.store(dest + x, sourceOver(colors, v128.load(dest + x)));
      }
      const colors = mixColors(v128.load(from + last), v128.load(to + last), fromWeight, toWeight);
      v128.store(dest + last, sourceOver(v128.and(colors, lastMask), v128.load(dest + last)));
      from += fromStride;
      to += toStride;
      dest += stride;
    } while (--rows > 0);
  }
}

function loadTwoByTwo(address: usize, stride: usize): v128 {
  return v128.load64_lane(address + stride, v128.load64_zero(address), 1);
}

/**
 * Draws blocks of 2 × 2 pixels, which are common for large photographs. Each takes one vector, and
 * needs no loop over rows.
 */
function paintTwoByTwos(work: usize, first: usize, bytes: usize, stride: usize): void {
  const frame = changetype<FrameParams>(work);
  const fromStride = frame.fromStride;
  const toStride = frame.toStride;
  let at: usize = 0;
  do {
    const rows = load<usize>(at, ROWS);
    if (rows !== 0) {
      // For a block that is clipped to one row, the mask is 0, so the same row is used twice.
      const secondRowMask = (1 as usize) - rows;
      const particle = first + (at >> 2);
      const from = loadTwoByTwo(load<usize>(at, FROM_PATCHES), fromStride & secondRowMask);
      const to = loadTwoByTwo(load<usize>(at, TO_PATCHES), toStride & secondRowMask);
      const colors = mixColors(from, to, fromWeightOf(work, particle), toWeightOf(work, particle));
      const mask = v128.load64_splat(MASKS + 16 - load<usize>(at, ROW_BYTES));
      const dest = load<usize>(at, CORNERS);
      const blended = sourceOver(
        v128.and(colors, mask),
        loadTwoByTwo(dest, stride & secondRowMask),
      );
      // The upper row is stored first, because on a target one pixel wide it overlaps the lower.
      v128.store64_lane(dest, blended, 0);
      v128.store64_lane(dest + (stride & secondRowMask), blended, 1);
    }
    at += 4;
  } while (at < bytes);
}

export function morphBlocks(work: usize, count: usize, dest: usize, width: i32, height: i32): void {
  for (let first: usize = 0; first < count; first += CHUNK_SIZE) {
    const bytes = placeChunk(work, first, count);
    prepareSquares(work, first, bytes);
    clip(work, first, bytes, dest, width, height);
    if (changetype<FrameParams>(work).size === 2) paintTwoByTwos(work, first, bytes, width << 2);
    else paintBlocks(work, first, bytes, width << 2);
  }
}
