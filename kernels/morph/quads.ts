// Particles of any size, on a morph that is scaled, turned or skewed.
import { operation } from '../walk';
import { Frame, TRAVEL, waveOf } from './layout';
import { blendPixel, mixColors, place } from './place';
import {
  fromWeightOf,
  heldColor,
  heldX,
  heldY,
  hold,
  insetOf,
  Squares,
  smallToFixed,
  toFixed,
  toWeightOf,
} from './square';

/** Widens the box around a square by more than fixed point can err. */
const MARGIN: f64 = 1.0 / 16384;
/** Rows of a box at least this wide are narrowed by division, so that a sliver costs its area. */
const WIDE_ROW = 32;

/** The first of `count` pixels at which `start + x * step` can be in [0, side). */
function firstInside(start: i64, step: i64, side: i64, count: i32): i32 {
  if (step === 0) return (start as u64) < (side as u64) ? 0 : count;
  return max<i64>(min<i64>(((step > 0 ? 0 : side) - start) / step, count), 0) as i32;
}

class Quads extends Squares {
  uPerX: i64 = 0;
  vPerX: i64 = 0;
  uPerY: i64 = 0;
  vPerY: i64 = 0;
  // Pairs of doubles, for x and y.
  /** Half of the box around a square of side 2. */
  spread: v128 = i32x4.splat(0);
  limit: v128 = i32x4.splat(0);
  /** Adding 2^52 leaves a whole double in the low bits. */
  rounder: v128 = i32x4.splat(0);

  /** The first pixels whose centres are at or past `edges`, within the target. */
  pixelsAt(edges: v128): v128 {
    const pixels = f64x2.ceil(f64x2.sub(edges, f64x2.splat(0.5)));
    // In this order, pmax also turns NaN into 0.
    return f64x2.add(f64x2.pmin(f64x2.pmax(f64x2.splat(0), pixels), this.limit), this.rounder);
  }

  paint(work: usize, first: usize, xs: v128, ys: v128, colors: v128): void {
    hold(xs, ys, colors);
    for (let i = first; i < first + 4; i++) if (heldColor(i) !== 0) this.paintOne(work, i);
  }

  paintOne(work: usize, particle: usize): void {
    const frame = changetype<Frame>(work);
    const travel = load<f32>(waveOf(work, particle), TRAVEL) as f64;
    const x = heldX(particle) + travel * frame.fineShiftX;
    const y = heldY(particle) + travel * frame.fineShiftY;
    const half = frame.size * 0.5;
    const inset = insetOf(work, particle);
    const centre = f64x2(
      frame.a * (x + half) + frame.c * (y + half) + frame.tx,
      frame.b * (x + half) + frame.d * (y + half) + frame.ty,
    );
    const reach = f64x2.mul(this.spread, f64x2.splat(half - inset + MARGIN));
    const corner = this.pixelsAt(f64x2.sub(centre, reach));
    const extent = i32x4.sub(this.pixelsAt(f64x2.add(centre, reach)), corner);
    const columns = i32x4.extract_lane(extent, 0);
    let rows = i32x4.extract_lane(extent, 2);
    if (columns <= 0 || rows <= 0) return;

    const left = i32x4.extract_lane(corner, 0);
    const top = i32x4.extract_lane(corner, 2);
    const cut = smallToFixed(inset);
    let u = this.u - smallToFixed(x) - cut + this.uPerX * left + this.uPerY * top;
    let v = this.v - smallToFixed(y) - cut + this.vPerX * left + this.vPerY * top;
    let dest = this.addressOf(left, top);
    do {
      this.paintRow(work, particle, dest, columns, u, v, cut);
      u += this.uPerY;
      v += this.vPerY;
      dest += (this.width as usize) << 2;
    } while (--rows > 0);
  }

  /** (`u`, `v`) is the row's first sample, from the corner of the square less its `cut`. */
  paintRow(work: usize, particle: usize, dest: usize, count: i32, u: i64, v: i64, cut: i64): void {
    const side = ((this.size as i64) << 32) - 2 * cut;
    if (count >= WIDE_ROW) {
      const skipped = max(
        firstInside(u, this.uPerX, side, count),
        firstInside(v, this.vPerX, side, count),
      );
      u += this.uPerX * skipped;
      v += this.vPerX * skipped;
      dest += (skipped as usize) << 2;
      // Inside a square a row has no gaps, and it starts within two pixels of here or not at all.
      count -= skipped;
    }
    const end = dest + ((count as usize) << 2);
    const giveUp = count >= WIDE_ROW ? dest + 4 : end;
    for (; dest < end; dest += 4) {
      if (max<u64>(u, v) < (side as u64)) this.paintPixel(work, particle, dest, u + cut, v + cut);
      else if (dest >= giveUp) return;
      u += this.uPerX;
      v += this.vPerX;
    }
  }

  paintPixel(work: usize, particle: usize, dest: usize, u: i64, v: i64): void {
    if (this.size === 1) {
      const color = heldColor(particle);
      if (color >= 0xff000000) store<u32>(dest, color);
      else blendPixel(dest, i32x4.splat(color));
      return;
    }
    const across = ((u >> 32) as usize) << 2;
    const down = (v >> 32) as usize;
    const from = v128.load32_zero(this.fromPatch(work, particle) + down * this.fromStride + across);
    const to = v128.load32_zero(this.toPatch(work, particle) + down * this.toStride + across);
    blendPixel(dest, mixColors(from, to, fromWeightOf(work, particle), toWeightOf(work, particle)));
  }
}

/** The frame must keep every target pixel's sample within ±2^31. */
export function morphQuads(work: usize, count: i32, dest: usize, width: i32, height: i32): void {
  const frame = changetype<Frame>(work);
  const quads = operation<Quads>();
  quads.setUp(frame, dest, width, height);
  quads.uPerX = toFixed(frame.uPerX);
  quads.vPerX = toFixed(frame.vPerX);
  quads.uPerY = toFixed(frame.uPerY);
  quads.vPerY = toFixed(frame.vPerY);
  quads.spread = f64x2(abs(frame.a) + abs(frame.c), abs(frame.b) + abs(frame.d));
  quads.limit = f64x2(width, height);
  quads.rounder = f64x2.splat(4503599627370496.0);
  place(quads, work, count);
}
