// Draws the picture of a cloud at twice its size, which is how most large clouds are drawn. The
// bytes equal those of a smoothed draw, but the fixed weights are cheaper and clear pixels are
// skipped.
import { sourceOver } from '../lanes';

/** One row of the picture, for up to 4096 pixels and a copy of the pixel at each end. */
const ROW = memory.data(4 * 4096 + 48, 16) + 16;
const ODD_BITS = memory.data<u32>([0x01010101, 0x01010101, 0x01010101, 0x01010101], 16);

/** Computes `(3 * near + far + 2) >> 2` for each byte. */
function quarterWay(near: v128, far: v128): v128 {
  const oddSums = v128.and(v128.xor(near, far), v128.load(ODD_BITS));
  return i8x16.avgr_u(near, i8x16.sub(i8x16.avgr_u(near, far), oddSums));
}

function blendPixel(dest: usize, near: usize, far: usize): void {
  const color = quarterWay(v128.load32_zero(near), v128.load32_zero(far));
  v128.store32_lane(dest, sourceOver(color, v128.load32_zero(dest)), 0);
}

/** Enlarges the four pixels at `source` to eight, and blends them over `dest`. */
function blendEight(dest: usize, source: usize): void {
  const before = v128.load(source - 4);
  const after = v128.load(source + 4);
  if (!v128.any_true(v128.or(before, after))) return;
  const left = quarterWay(v128.load(source), before);
  const right = quarterWay(v128.load(source), after);
  const front = sourceOver(v128.shuffle<u32>(left, right, 0, 4, 1, 5), v128.load(dest));
  const back = sourceOver(v128.shuffle<u32>(left, right, 2, 6, 3, 7), v128.load(dest, 16));
  v128.store(dest, front);
  v128.store(dest, back, 16);
}

/**
 * Blends one row over `dest`. It lies a quarter of the way from the picture's row at `near` to its
 * row at `far`, which are `width` pixels wide. Only `count` enlarged pixels are drawn, from the one
 * at `first`. `width` is a multiple of four.
 */
export function cloudDouble(
  dest: usize,
  near: usize,
  far: usize,
  width: i32,
  first: i32,
  count: i32,
): void {
  const bytes = (width as usize) << 2;
  let at: usize = 0;
  do {
    v128.store(ROW + at, quarterWay(v128.load(near + at), v128.load(far + at)));
    at += 16;
  } while (at < bytes);
  store<u32>(ROW - 4, load<u32>(ROW));
  store<u32>(ROW + bytes, load<u32>(ROW + bytes - 4));

  const end = dest + ((count as usize) << 2);
  let source = ROW + (((first >> 1) as usize) << 2);
  if (first & 1) {
    blendPixel(dest, source, source + 4);
    dest += 4;
    source += 4;
  }
  for (; dest + 32 <= end; dest += 32, source += 16) blendEight(dest, source);
  for (; dest < end; dest += 8, source += 4) {
    blendPixel(dest, source, source - 4);
    if (dest + 4 < end) blendPixel(dest + 4, source, source + 4);
  }
}
