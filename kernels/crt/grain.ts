// Adds grain to the signal, in place.
import { alphaMask, evenBytes, joinBytes, scalePixels, spreadLowWords } from '../lanes';
import { hash12, rowKey } from './hash';
import { alphaBytes, storeUpTo } from './rows';

/** Adds a random value within ±`noise` × alpha / 2 to each colour channel. */
function addGrain(row: usize, end: usize, noise: i32, start: v128, key: i32): void {
  let columns = i32x4.add(start, i32x4(0, 1, 2, 3));
  do {
    const pixels = v128.load(row);
    const grain = hash12(i32x4.add(hash12(columns), i32x4.splat(key)));
    const range = scalePixels(
      v128.andnot(alphaBytes(pixels), alphaMask()),
      i16x8.splat(noise as i16),
    );
    const up = scalePixels(range, spreadLowWords(i32x4.shr_u(grain, 4)));
    const down = joinBytes(i16x8.shr_u(evenBytes(range), 1), i16x8.shr_u(range, 9));
    const lighter = i8x16.add_sat_u(pixels, i8x16.sub_sat_u(up, down));
    storeUpTo(row, end, i8x16.sub_sat_u(lighter, i8x16.sub_sat_u(down, up)));
    columns = i32x4.add(columns, i32x4.splat(4));
    row += 16;
  } while (row < end);
}

/** `signal` has no padding between rows. `noise` runs from 0 to 256. */
export function crtGrain(
  signal: usize,
  width: i32,
  height: i32,
  noise: i32,
  firstKey: i32,
  secondKey: i32,
): void {
  const stride = (width as usize) << 2;
  for (let y = 0; y < height; y++) {
    addGrain(signal, signal + stride, noise, rowKey(y, firstKey, secondKey), y + secondKey);
    signal += stride;
  }
}
