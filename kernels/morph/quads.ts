// Draws particles of any size when the morph is scaled, rotated or skewed. Each pixel in a
// particle's bounding box is mapped back to the morph's space, and tested against the particle's
// square.
import { mixColors, sourceOver } from '../lanes';
import { sharedOperation } from '../map-pixels';
import { toFixed } from '../sample';
import { FrameParams, INSET, TRAVEL, waveOf } from './layout';
import { CHUNK_SIZE, COLORS, placeChunk, XS, YS } from './place';
import { FROM_PATCHES, fromWeightOf, prepareSquares, TO_PATCHES, toWeightOf } from './square';

/** Adding 1.5 × 2^20 to a smaller double leaves its value in the low bits, as 32.32 fixed point. */
const FIXED_POINT_BIAS: f64 = 1572864.0;
/** Widens a square's bounding box by more than the rounding error of fixed point. */
const MARGIN: f64 = 1.0 / 16384;
/**
 * In a bounding box at least this wide, each row's first covered pixel is found by division. A
 * long, thin particle then costs only its own area, and not that of its box.
 */
const WIDE_ROW = 32;

/** The same as `toFixed` for a value within ±2^19, but with no float-to-integer conversion. */
function smallToFixed(value: f64): i64 {
  return reinterpret<i64>(value + FIXED_POINT_BIAS) - reinterpret<i64>(FIXED_POINT_BIAS);
}

/** The byte offset of a particle of the batch in the lists of its chunk. */
function chunkOffset(particle: usize): usize {
  return (particle & (CHUNK_SIZE - 1)) << 2;
}

/** Blends the first pixel of `color` over the one at `address`. */
function blendPixel(address: usize, color: v128): void {
  v128.store32_lane(address, sourceOver(color, v128.load32_zero(address)), 0);
}

/** The first of `count` pixels at which `start + x * step` can be in [0, side). */
function firstInside(start: i64, step: i64, side: i64, count: i32): i32 {
  if (step === 0) return (start as u64) < (side as u64) ? 0 : count;
  return max<i64>(min<i64>(((step > 0 ? 0 : side) - start) / step, count), 0) as i32;
}

class Quads {
  dest: usize = 0;
  stride: usize = 0;
  u: i64 = 0;
  v: i64 = 0;
  uPerX: i64 = 0;
  vPerX: i64 = 0;
  uPerY: i64 = 0;
  vPerY: i64 = 0;
  // The vectors below each hold two doubles, for x and y.

  /** Half of the box around a square of side 2. */
  halfBox: v128 = i32x4.splat(0);
  limit: v128 = i32x4.splat(0);
  /** Adding 2^52 to a double that holds a whole number leaves that number in the low bits. */
  rounder: v128 = i32x4.splat(0);

  /** The first pixels whose centres are at or past `edges`, within the target. */
  pixelsAt(edges: v128): v128 {
    const pixels = f64x2.ceil(f64x2.sub(edges, f64x2.splat(0.5)));
    // With its operands in this order, pmax also turns NaN into 0.
    return f64x2.add(f64x2.pmin(f64x2.pmax(f64x2.splat(0), pixels), this.limit), this.rounder);
  }

  paintParticle(work: usize, particle: usize): void {
    const frame = changetype<FrameParams>(work);
    const travel = load<f32>(waveOf(work, particle), TRAVEL) as f64;
    const x = (load<i32>(chunkOffset(particle), XS) as f64) / 256 + travel * frame.fineShiftX;
    const y = (load<i32>(chunkOffset(particle), YS) as f64) / 256 + travel * frame.fineShiftY;
    const half = (frame.size as f64) * 0.5;
    const inset = (load<i32>(waveOf(work, particle), INSET) as f64) / 256;
    const centre = f64x2(
      frame.a * (x + half) + frame.c * (y + half) + frame.tx,
      frame.b * (x + half) + frame.d * (y + half) + frame.ty,
    );
    const halfExtent = f64x2.mul(this.halfBox, f64x2.splat(half - inset + MARGIN));
    const corner = this.pixelsAt(f64x2.sub(centre, halfExtent));
    const extent = i32x4.sub(this.pixelsAt(f64x2.add(centre, halfExtent)), corner);
    const columns = i32x4.extract_lane(extent, 0);
    let rows = i32x4.extract_lane(extent, 2);
    if (columns <= 0 || rows <= 0) return;

    const left = i32x4.extract_lane(corner, 0);
    const top = i32x4.extract_lane(corner, 2);
    const fixedInset = smallToFixed(inset);
    let u = this.u - smallToFixed(x) - fixedInset + this.uPerX * left + this.uPerY * top;
    let v = this.v - smallToFixed(y) - fixedInset + this.vPerX * left + this.vPerY * top;
    let dest = this.dest + (top as usize) * this.stride + ((left as usize) << 2);
    do {
      this.paintRow(work, particle, dest, columns, u, v, fixedInset);
      u += this.uPerY;
      v += this.vPerY;
      dest += this.stride;
    } while (--rows > 0);
  }

  /** (`u`, `v`) is the row's first sample, measured from the corner of the inset square. */
  paintRow(
    work: usize,
    particle: usize,
    dest: usize,
    count: i32,
    u: i64,
    v: i64,
    fixedInset: i64,
  ): void {
    const side = ((changetype<FrameParams>(work).size as i64) << 32) - 2 * fixedInset;
    if (count >= WIDE_ROW) {
      const skipped = max(
        firstInside(u, this.uPerX, side, count),
        firstInside(v, this.vPerX, side, count),
      );
      u += this.uPerX * skipped;
      v += this.vPerX * skipped;
      dest += (skipped as usize) << 2;
      // The covered pixels of a row are contiguous, and start within two pixels of here if at all.
      count -= skipped;
    }
    const end = dest + ((count as usize) << 2);
    const searchEnd = count >= WIDE_ROW ? dest + 4 : end;
    for (; dest < end; dest += 4) {
      if (max<u64>(u, v) < (side as u64))
        this.paintPixel(work, particle, dest, u + fixedInset, v + fixedInset);
      else if (dest >= searchEnd) return;
      u += this.uPerX;
      v += this.vPerX;
    }
  }

  paintPixel(work: usize, particle: usize, dest: usize, u: i64, v: i64): void {
    const frame = changetype<FrameParams>(work);
    if (frame.size === 1) {
      const color = load<u32>(chunkOffset(particle), COLORS);
      if (color >= 0xff000000) store<u32>(dest, color);
      else blendPixel(dest, i32x4.splat(color));
      return;
    }
    const offsetX = ((u >> 32) as usize) << 2;
    const row = (v >> 32) as usize;
    const from = v128.load32_zero(
      load<usize>(chunkOffset(particle), FROM_PATCHES) + row * frame.fromStride + offsetX,
    );
    const to = v128.load32_zero(
      load<usize>(chunkOffset(particle), TO_PATCHES) + row * frame.toStride + offsetX,
    );
    blendPixel(dest, mixColors(from, to, fromWeightOf(work, particle), toWeightOf(work, particle)));
  }
}

/** The caller must ensure that every target pixel maps to a position within ±2^31. */
export function morphQuads(work: usize, count: usize, dest: usize, width: i32, height: i32): void {
  const frame = changetype<FrameParams>(work);
  const quads = sharedOperation<Quads>();
  quads.dest = dest;
  quads.stride = (width as usize) << 2;
  quads.u = toFixed(frame.u);
  quads.v = toFixed(frame.v);
  quads.uPerX = toFixed(frame.uPerX);
  quads.vPerX = toFixed(frame.vPerX);
  quads.uPerY = toFixed(frame.uPerY);
  quads.vPerY = toFixed(frame.vPerY);
  quads.halfBox = f64x2(abs(frame.a) + abs(frame.c), abs(frame.b) + abs(frame.d));
  quads.limit = f64x2(width, height);
  quads.rounder = f64x2.splat(4503599627370496.0);
  for (let first: usize = 0; first < count; first += CHUNK_SIZE) {
    const bytes = placeChunk(work, first, count);
    prepareSquares(work, first, bytes);
    for (let at: usize = 0; at < bytes; at += 4) {
      if (load<u32>(at, COLORS) !== 0) quads.paintParticle(work, first + (at >> 2));
    }
  }
}
