// Particles of one target pixel each, on a morph that is only moved by whole pixels.
import { areOpaque } from '../lanes';
import { operation } from '../walk';
import { Frame } from './layout';
import { blendPixel, place } from './place';

/** Particles outside the target are drawn here, which is cheaper than a branch for each. */
const DUMP = memory.data(16, 16);
/** Adding 1.5 × 2^23 leaves a float's nearest whole number in its low bits. */
const ROUNDER: f32 = 12582912.0;
/** Sends halves the same way. Sent to the even pixel, an image half a pixel off would be striped. */
const TIE_BREAK: f32 = 1.0 / 512;

class Points {
  rounder: v128 = i32x4.splat(0);
  tieBreak: v128 = i32x4.splat(0);
  originX: v128 = i32x4.splat(0);
  originY: v128 = i32x4.splat(0);
  lastX: v128 = i32x4.splat(0);
  lastY: v128 = i32x4.splat(0);
  stride: v128 = i32x4.splat(0);
  dest: v128 = i32x4.splat(0);
  dump: v128 = i32x4.splat(0);

  paint(_work: usize, _first: usize, xs: v128, ys: v128, colors: v128): void {
    const x = i32x4.add(f32x4.add(f32x4.sub(xs, this.tieBreak), this.rounder), this.originX);
    const y = i32x4.add(f32x4.add(f32x4.sub(ys, this.tieBreak), this.rounder), this.originY);
    const isInside = v128.and(i32x4.le_u(x, this.lastX), i32x4.le_u(y, this.lastY));
    const inside = i32x4.add(i32x4.add(this.dest, i32x4.shl(x, 2)), i32x4.mul(y, this.stride));
    const addresses = v128.bitselect(inside, this.dump, isInside);
    const first = i32x4.extract_lane(addresses, 0) as usize;
    const second = i32x4.extract_lane(addresses, 1) as usize;
    const third = i32x4.extract_lane(addresses, 2) as usize;
    const fourth = i32x4.extract_lane(addresses, 3) as usize;
    if (areOpaque(colors)) {
      v128.store32_lane(first, colors, 0);
      v128.store32_lane(second, colors, 1);
      v128.store32_lane(third, colors, 2);
      v128.store32_lane(fourth, colors, 3);
    } else {
      // One at a time, because two of the four may share a pixel.
      blendPixel(first, colors);
      blendPixel(second, v128.shuffle<u32>(colors, colors, 1, 1, 1, 1));
      blendPixel(third, v128.shuffle<u32>(colors, colors, 2, 2, 2, 2));
      blendPixel(fourth, v128.shuffle<u32>(colors, colors, 3, 3, 3, 3));
    }
  }
}

export function morphPoints(work: usize, count: i32, dest: usize, width: i32, height: i32): void {
  const frame = changetype<Frame>(work);
  const points = operation<Points>();
  points.rounder = f32x4.splat(ROUNDER);
  points.tieBreak = f32x4.splat(TIE_BREAK);
  points.originX = i32x4.splat((frame.tx as i32) - reinterpret<i32>(ROUNDER));
  points.originY = i32x4.splat((frame.ty as i32) - reinterpret<i32>(ROUNDER));
  points.lastX = i32x4.splat(width - 1);
  points.lastY = i32x4.splat(height - 1);
  points.stride = i32x4.splat(width << 2);
  points.dest = i32x4.splat(dest as i32);
  points.dump = i32x4.splat(DUMP as i32);
  place(points, work, count);
}
