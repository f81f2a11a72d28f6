// Draws placed particles that are one target pixel each.
import { areOpaque, sourceOver } from '../lanes';
import { COLORS, XS, YS } from './layout';

/** Particles outside the target are drawn here, which is cheaper than a branch for each. */
const DUMP = memory.data(16, 16);
/** Adding 1.5 × 2^23 leaves a float's nearest whole number in its low bits. */
const ROUNDER: f32 = 12582912.0;
/** Sends halves the same way. To the even pixel, a row that is half a pixel off would show stripes. */
const TIE_BREAK: f32 = 1.0 / 256.0;

export function blendPixel(address: usize, color: v128): void {
  v128.store32_lane(address, sourceOver(color, v128.load32_zero(address)), 0);
}

/** The first image's top left is at (`left`, `top`) on the target. */
export function plotPoints(
  work: usize,
  count: i32,
  dest: usize,
  width: i32,
  height: i32,
  left: i32,
  top: i32,
): void {
  const rounder = f32x4.splat(ROUNDER);
  const tieBreak = f32x4.splat(TIE_BREAK);
  const originX = i32x4.splat(left - reinterpret<i32>(ROUNDER));
  const originY = i32x4.splat(top - reinterpret<i32>(ROUNDER));
  const lastX = i32x4.splat(width - 1);
  const lastY = i32x4.splat(height - 1);
  const stride = i32x4.splat(width << 2);
  const base = i32x4.splat(dest as i32);
  const dump = i32x4.splat(DUMP as i32);
  const end = work + ((count as usize) << 2);
  do {
    const x = i32x4.add(f32x4.add(f32x4.sub(v128.load(work, XS), tieBreak), rounder), originX);
    const y = i32x4.add(f32x4.add(f32x4.sub(v128.load(work, YS), tieBreak), rounder), originY);
    const isInside = v128.and(i32x4.le_u(x, lastX), i32x4.le_u(y, lastY));
    const inside = i32x4.add(i32x4.add(base, i32x4.shl(x, 2)), i32x4.mul(y, stride));
    const addresses = v128.bitselect(inside, dump, isInside);
    const first = i32x4.extract_lane(addresses, 0) as usize;
    const second = i32x4.extract_lane(addresses, 1) as usize;
    const third = i32x4.extract_lane(addresses, 2) as usize;
    const fourth = i32x4.extract_lane(addresses, 3) as usize;
    if (areOpaque(v128.load(work, COLORS))) {
      store<u32>(first, load<u32>(work, COLORS));
      store<u32>(second, load<u32>(work, COLORS + 4));
      store<u32>(third, load<u32>(work, COLORS + 8));
      store<u32>(fourth, load<u32>(work, COLORS + 12));
    } else {
      // One at a time, because two of the four may share a pixel.
      blendPixel(first, v128.load32_zero(work, COLORS));
      blendPixel(second, v128.load32_zero(work, COLORS + 4));
      blendPixel(third, v128.load32_zero(work, COLORS + 8));
      blendPixel(fourth, v128.load32_zero(work, COLORS + 12));
    }
    work += 16;
  } while (work < end);
}
