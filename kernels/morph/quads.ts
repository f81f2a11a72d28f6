// Draws placed particles that are blocks, or are scaled or turned. A particle covers the pixels
// whose centres map into its square, by the same 32.32 arithmetic as `sample`. So at rest the
// squares tile without a gap or an overlap, and give exactly what drawing the image gives.
import {
  COLOR_WEIGHTS,
  COLORS,
  FROM_COLORS,
  INSET,
  TO_COLORS,
  TRAVEL,
  View,
  waveOf,
  X_ENDS,
  XS,
  Y_ENDS,
  YS,
} from './layout';
import { mixColors } from './place';
import { blendPixel } from './points';

function toFixed(value: f64): i64 {
  return nearest<f64>(value * 4294967296.0) as i64;
}

function covers(u: i64, v: i64, side: i64): bool {
  return (u as u64) < (side as u64) && (v as u64) < (side as u64);
}

/** The first pixel whose centre is past `edge`, held between 0 and `limit`. */
function pixelAfter(edge: f64, limit: i32): i32 {
  return min<f64>(max<f64>(ceil<f64>(edge - 0.5), 0), limit as f64) as i32;
}

/**
 * Blocks of a `size` above 1 take their patches from two sheets, which hold whole blocks. The view
 * must keep every target pixel's sample within ±2^31.
 */
export function plotQuads(
  work: usize,
  count: i32,
  dest: usize,
  width: i32,
  height: i32,
  size: i32,
  fromSheet: usize,
  fromWidth: i32,
  toSheet: usize,
  toWidth: i32,
): void {
  const view = changetype<View>(work);
  const uPerX = toFixed(view.uPerX);
  const vPerX = toFixed(view.vPerX);
  const uPerY = toFixed(view.uPerY);
  const vPerY = toFixed(view.vPerY);
  const half = (size as f64) / 2;
  for (let i: usize = 0; i < (count as usize); i++) {
    const at = work + (i << 2);
    const color = v128.load32_splat(at, COLORS);
    if (!v128.any_true(color)) continue;
    const wave = waveOf(work, i);
    const travel = load<f32>(wave, TRAVEL) as f64;
    const inset = load<f32>(wave, INSET) as f64;
    const x = (load<f32>(at, XS) as f64) + travel * view.fineShiftX;
    const y = (load<f32>(at, YS) as f64) + travel * view.fineShiftY;
    const centreX = view.a * (x + half) + view.c * (y + half) + view.tx;
    const centreY = view.b * (x + half) + view.d * (y + half) + view.ty;
    const radius = half - inset + 1.0 / 16384.0;
    const reachX = (abs(view.a) + abs(view.c)) * radius;
    const reachY = (abs(view.b) + abs(view.d)) * radius;
    const left = pixelAfter(centreX - reachX, width);
    const right = pixelAfter(centreX + reachX, width);
    const bottom = pixelAfter(centreY + reachY, height);
    const cut = toFixed(inset);
    const side = ((size as i64) << 32) - 2 * cut;
    const u0 = toFixed(view.u) - toFixed(x) - cut;
    const v0 = toFixed(view.v) - toFixed(y) - cut;
    const from = fromSheet + ((load<u16>(at, Y_ENDS) * fromWidth + load<u16>(at, X_ENDS)) << 2);
    const to = toSheet + ((load<u16>(at, Y_ENDS + 2) * toWidth + load<u16>(at, X_ENDS + 2)) << 2);
    const fromWeight = v128.and(
      v128.load16_splat(wave, COLOR_WEIGHTS),
      v128.load32_splat(at, FROM_COLORS),
    );
    const toWeight = v128.and(
      v128.load16_splat(wave, COLOR_WEIGHTS + 2),
      v128.load32_splat(at, TO_COLORS),
    );
    for (let row = pixelAfter(centreY - reachY, height); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const u = u0 + uPerX * column + uPerY * row;
        const v = v0 + vPerX * column + vPerY * row;
        if (!covers(u, v, side)) continue;
        const address = dest + ((row * width + column) << 2);
        if (size === 1) blendPixel(address, color);
        else {
          const across = ((u + cut) >> 32) as i32;
          const down = ((v + cut) >> 32) as i32;
          const first = v128.load32_zero(from + ((down * fromWidth + across) << 2));
          const second = v128.load32_zero(to + ((down * toWidth + across) << 2));
          blendPixel(address, mixColors(first, second, fromWeight, toWeight));
        }
      }
    }
  }
}
