import { lerpPixels, sourceOver } from '../lanes';

/**
 * Mixes two pictures, with `weight` 256ths of the second, and blends the result over `dest`. Both
 * pictures must be padded with transparent pixels to a whole vector.
 */
export function morphCrossFade(
  dest: usize,
  from: usize,
  to: usize,
  bytes: usize,
  weight: i32,
): void {
  const weights = i16x8.splat(weight as i16);
  for (let at: usize = 0; at < bytes; at += 16) {
    const mixed = lerpPixels(v128.load(from + at), v128.load(to + at), weights);
    v128.store(dest + at, sourceOver(mixed, v128.load(dest + at)));
  }
}
