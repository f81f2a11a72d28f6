// The kernel of `ConvolutionFilter`.
import { FLOATS_OF_255, premultiplyPixels } from '../alpha';
import { clampFloats, multiplyAdd, roundToInts } from '../floats';
import { alphaMask } from '../lanes';
import { Tap } from './layout';

/**
 * Results are truncated. This is added first, so that a flat colour stays as it is under weights
 * such as nine times 1/9, whose sum in floats may be just under 1.
 */
const EPSILON: f32 = 1.0 / 1024.0;

function toLevels(sum: v128, divisor: v128, bias: v128): v128 {
  const level = f32x4.floor(f32x4.add(f32x4.div(sum, divisor), bias));
  return roundToInts(clampFloats(level, f32x4.splat(0.0), v128.load(FLOATS_OF_255)));
}

/**
 * Convolves straight pixels with `tapCount` taps, and writes stored pixels. `source` is the pixel
 * at the centre of the first result, and every tap must stay in readable memory. `dest` has no
 * padding between rows, and up to 3 pixels after it are overwritten.
 */
export function convolve(
  dest: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  taps: usize,
  tapCount: i32,
  divisor: f32,
  bias: f32,
  keepsAlpha: bool,
): void {
  const rowBytes = (width as usize) << 2;
  const tapsEnd = taps + (tapCount as usize) * offsetof<Tap>();
  const divisors = f32x4.splat(divisor);
  const biases = f32x4.splat(bias + EPSILON);
  const lowByte = i32x4.splat(255);
  do {
    let at: usize = 0;
    do {
      let red = f32x4.splat(0.0);
      let green = red;
      let blue = red;
      let alpha = red;
      for (let tap = taps; tap < tapsEnd; tap += offsetof<Tap>()) {
        const pixels = v128.load(source + at + (changetype<Tap>(tap).offset as usize));
        const weight = v128.load32_splat(tap, offsetof<Tap>('weight'));
        const greens = v128.and(i32x4.shr_u(pixels, 8), lowByte);
        const blues = v128.and(i32x4.shr_u(pixels, 16), lowByte);
        red = multiplyAdd(f32x4.convert_i32x4_s(v128.and(pixels, lowByte)), weight, red);
        green = multiplyAdd(f32x4.convert_i32x4_s(greens), weight, green);
        blue = multiplyAdd(f32x4.convert_i32x4_s(blues), weight, blue);
        if (!keepsAlpha)
          alpha = multiplyAdd(f32x4.convert_i32x4_s(i32x4.shr_u(pixels, 24)), weight, alpha);
      }
      let result = keepsAlpha
        ? v128.and(v128.load(source + at), alphaMask())
        : i32x4.shl(toLevels(alpha, divisors, biases), 24);
      result = v128.or(result, toLevels(red, divisors, biases));
      result = v128.or(result, i32x4.shl(toLevels(green, divisors, biases), 8));
      result = v128.or(result, i32x4.shl(toLevels(blue, divisors, biases), 16));
      v128.store(dest + at, premultiplyPixels(result));
      at += 16;
    } while (at < rowBytes);
    dest += rowBytes;
    source += sourceStride;
  } while (--height > 0);
}
