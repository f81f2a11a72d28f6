// The kernel of `BitmapData.noise`. Flash draws every level from one Lehmer generator, which
// multiplies its state by a constant. Any number of its steps is therefore one multiplication too,
// so each channel of each of `NOISE_STREAMS` pixels can have a generator that jumps over the
// others.
import { premultiplyPixels } from '../alpha';
import { roundToInts } from '../floats';
import { NOISE_STREAMS } from './layout';

const MODULUS: i32 = 0x7fffffff;
const STREAM_BYTES: usize = (NOISE_STREAMS as usize) << 2;
const LAST_PIXELS = memory.data(16, 16);

/** Computes `states * (doubledJump / 2)` modulo 2^31 - 1. */
function advance(states: v128, doubledJump: v128, modulus: v128): v128 {
  const first = i64x2.extmul_low_i32x4_u(states, doubledJump);
  const second = i64x2.extmul_high_i32x4_u(states, doubledJump);
  // 2^31 leaves a remainder of 1, so the product's bits from 31 up are added to those below. The
  // doubling puts that split between the two halves of each 64-bit product.
  const low = i32x4.shr_u(v128.shuffle<u32>(first, second, 0, 2, 4, 6), 1);
  const sum = i32x4.add(low, v128.shuffle<u32>(first, second, 1, 3, 5, 7));
  return i32x4.min_u(sum, i32x4.sub(sum, modulus));
}

/**
 * Writes `count` pixels. Each of the `channelCount` channels has `NOISE_STREAMS` states in
 * `states`, and a factor in `multipliers` that moves its level into its bytes of the pixel `base`.
 * A level is `low + state % levelCount`, and after each use a state is multiplied by `jump`.
 */
export function noise(
  dest: usize,
  count: i32,
  states: usize,
  multipliers: usize,
  channelCount: i32,
  jump: u32,
  low: i32,
  levelCount: i32,
  base: u32,
): void {
  const bytes = (count as usize) << 2;
  const multipliersEnd = multipliers + ((channelCount as usize) << 2);
  const doubledJump = i32x4.splat(jump << 1);
  const modulus = i32x4.splat(MODULUS);
  const lowWord = i32x4.splat(0xffff);
  const highWordRest = i32x4.splat(0x10000 % levelCount);
  const levelCounts = i32x4.splat(levelCount);
  const reciprocal = f32x4.splat(1.0 / (levelCount as f32));
  let at: usize = 0;
  do {
    let pixels = i32x4.splat(base);
    let address = states + (at & (STREAM_BYTES - 1));
    for (let multiplier = multipliers; multiplier < multipliersEnd; multiplier += 4) {
      const state = v128.load(address);
      v128.store(address, advance(state, doubledJump, modulus));
      // SIMD has no integer division. This smaller number has the state's remainder, and is exact
      // as a float. Its rounded quotient may be one too large, which the minimum undoes.
      const small = i32x4.add(
        i32x4.dot_i16x8_s(i32x4.shr_u(state, 16), highWordRest),
        v128.and(state, lowWord),
      );
      const quotient = roundToInts(f32x4.mul(f32x4.convert_i32x4_s(small), reciprocal));
      const rest = i32x4.sub(small, i32x4.mul(quotient, levelCounts));
      const level = i32x4.add(i32x4.min_u(rest, i32x4.add(rest, levelCounts)), i32x4.splat(low));
      pixels = v128.or(pixels, i32x4.mul(level, v128.load32_splat(multiplier)));
      address += STREAM_BYTES;
    }
    v128.store(at + 16 <= bytes ? dest + at : LAST_PIXELS, premultiplyPixels(pixels));
    at += 16;
  } while (at < bytes);
  memory.copy(dest + (bytes & ~15), LAST_PIXELS, bytes & 15);
}
