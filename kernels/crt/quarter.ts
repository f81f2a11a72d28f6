// Shrinks a picture to about a quarter of each side, as shaders/quarter.frag.glsl does.
import { multiplyAdd, roundToInts } from '../floats';

/** The first of the four source pixels that one of `count` pixels covers. */
function blockStart(index: i32, count: i32, side: i32): i32 {
  return min((((index as f32) * (side as f32)) / (count as f32) + 0.499) as i32, side - 4);
}

/** Averages two rows of four pixels into two pixels, and returns the sum of their squares. */
function lightOf(pixels: usize, stride: usize): v128 {
  const columns = i8x16.avgr_u(v128.load(pixels), v128.load(pixels + stride));
  const pairs = i8x16.avgr_u(
    v128.shuffle<u32>(columns, columns, 0, 2, 0, 2),
    v128.shuffle<u32>(columns, columns, 1, 3, 1, 3),
  );
  const words = i16x8.extend_low_i8x16_u(pairs);
  const first = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(words));
  const last = f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_u(words));
  return multiplyAdd(first, first, f32x4.mul(last, last));
}

/** Neither picture has padding between rows, and the source is at least 4 × 4. */
export function crtQuarter(
  dest: usize,
  width: i32,
  height: i32,
  source: usize,
  sourceWidth: i32,
  sourceHeight: i32,
): void {
  const stride = (sourceWidth as usize) << 2;
  const half = f32x4.splat(0.5);
  for (let y = 0; y < height; y++) {
    const row = source + (blockStart(y, height, sourceHeight) as usize) * stride;
    for (let x = 0; x < width; x++, dest += 4) {
      const block = row + ((blockStart(x, width, sourceWidth) as usize) << 2);
      const sum = f32x4.add(lightOf(block, stride), lightOf(block + 2 * stride, stride));
      const levels = roundToInts(f32x4.mul(f32x4.sqrt(sum), half));
      const words = i16x8.narrow_i32x4_s(levels, levels);
      v128.store32_lane(dest, i8x16.narrow_i16x8_u(words, words), 0);
    }
  }
}
