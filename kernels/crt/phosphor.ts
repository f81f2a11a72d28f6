// Tints a picture in the colour of a monochrome phosphor.
import { alphaMask } from '../lanes';
import { storeUpTo, weighChannels } from './rows';

function levelOf(pixels: v128, weights: usize): v128 {
  const sum = weighChannels(pixels, v128.load32_splat(weights), v128.load32_splat(weights, 4));
  return i32x4.shr_u(i32x4.add(sum, i32x4.splat(8192)), 14);
}

/**
 * For each of red, green and blue, `matrix` holds four 16-bit weights out of 16384: those of the
 * source's red, blue, green and alpha. They are not negative, and add up to at most 16400. Without
 * `keepsAlpha`, the source is taken to lie over black.
 */
export function crtPhosphor(
  dest: usize,
  source: usize,
  count: i32,
  matrix: usize,
  keepsAlpha: bool,
): void {
  const end = dest + ((count as usize) << 2);
  const alphaBits = alphaMask();
  const forcedAlpha = keepsAlpha ? i32x4.splat(0) : alphaBits;
  do {
    const pixels = v128.or(v128.load(source), forcedAlpha);
    const low = v128.or(levelOf(pixels, matrix), i32x4.shl(levelOf(pixels, matrix + 8), 8));
    const high = v128.or(i32x4.shl(levelOf(pixels, matrix + 16), 16), v128.and(pixels, alphaBits));
    storeUpTo(dest, end, v128.or(low, high));
    source += 16;
    dest += 16;
  } while (dest < end);
}
