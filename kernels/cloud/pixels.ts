import { roundToInts } from '../floats';
import { divideBy255, evenBytes, joinBytes, oddBytes } from '../lanes';

/** Rounds four channels from 0 to 255, and packs them into four pixels. */
export function packChannels(red: v128, green: v128, blue: v128, alpha: v128): v128 {
  return v128.or(
    v128.or(roundToInts(red), i32x4.shl(roundToInts(green), 8)),
    v128.or(i32x4.shl(roundToInts(blue), 16), i32x4.shl(roundToInts(alpha), 24)),
  );
}

/**
 * Source-over, rounded to nearest as a GPU does. Flash's blend rounds down, and that error would
 * build up over the many grains in one pixel.
 */
export function roundedOver(source: v128, dest: v128): v128 {
  const factor = i32x4.shr_u(v128.not(source), 24);
  const even = divideBy255(i32x4.mul(evenBytes(dest), factor));
  return i8x16.add_sat_u(source, joinBytes(even, divideBy255(i32x4.mul(oddBytes(dest), factor))));
}
