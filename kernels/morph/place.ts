// Works out where a batch of particles is, and in what colour. Counts are multiples of four.
import { evenBytes, joinHighBytes, oddBytes, spreadLowWords, wordsOf128 } from '../lanes';
import {
  ARCS,
  COLORS,
  FROM_COLORS,
  PUSH,
  TO_COLORS,
  waveOf,
  X_ENDS,
  XS,
  Y_ENDS,
  YS,
} from './layout';

/** `(from * fromWeight + to * toWeight + 128) >> 8`, for weights that total at most 256. */
export function mixColors(from: v128, to: v128, fromWeight: v128, toWeight: v128): v128 {
  const even = i16x8.add(
    i16x8.mul(evenBytes(from), fromWeight),
    i16x8.mul(evenBytes(to), toWeight),
  );
  const odd = i16x8.add(i16x8.mul(oddBytes(from), fromWeight), i16x8.mul(oddBytes(to), toWeight));
  return joinHighBytes(i16x8.add(even, wordsOf128()), i16x8.add(odd, wordsOf128()));
}

/** Each lane's two words times their two weights, summed and scaled. */
function weigh(pairs: v128, weights: v128, scale: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(pairs, weights)), scale);
}

/** `step` scales a weighted arc to pixels, and the shift leads from one image to the other. */
export function placeParticles(work: usize, count: i32, step: f32, shiftX: f32, shiftY: f32): void {
  const endScale = f32x4.splat(1.0 / 16384.0);
  const arcScale = f32x4.splat(step);
  const shiftXs = f32x4.splat(shiftX);
  const shiftYs = f32x4.splat(shiftY);
  let i: usize = 0;
  do {
    // Four waves, transposed so that each vector holds one field.
    const first = v128.load(waveOf(work, i));
    const second = v128.load(waveOf(work, i + 1));
    const third = v128.load(waveOf(work, i + 2));
    const fourth = v128.load(waveOf(work, i + 3));
    const lowFront = v128.shuffle<u32>(first, second, 0, 4, 1, 5);
    const lowBack = v128.shuffle<u32>(third, fourth, 0, 4, 1, 5);
    const highFront = v128.shuffle<u32>(first, second, 2, 6, 3, 7);
    const highBack = v128.shuffle<u32>(third, fourth, 2, 6, 3, 7);
    const endWeights = v128.shuffle<u64>(lowFront, lowBack, 0, 2);
    const arcWeights = v128.shuffle<u64>(lowFront, lowBack, 1, 3);
    const colorWeights = v128.shuffle<u64>(highFront, highBack, 0, 2);
    const travel = v128.shuffle<u64>(highFront, highBack, 1, 3);

    const at = work + (i << 2);
    const arcs = v128.load(at, ARCS);
    const arcX = weigh(i16x8.shr_s(i16x8.shl(arcs, 8), 8), arcWeights, arcScale);
    const arcY = weigh(i16x8.shr_s(arcs, 8), arcWeights, arcScale);
    const x = f32x4.add(weigh(v128.load(at, X_ENDS), endWeights, endScale), arcX);
    const y = f32x4.add(weigh(v128.load(at, Y_ENDS), endWeights, endScale), arcY);
    v128.store(at, f32x4.add(x, f32x4.mul(travel, shiftXs)), XS);
    v128.store(at, f32x4.add(y, f32x4.mul(travel, shiftYs)), YS);

    const fromWeight = spreadLowWords(colorWeights);
    const toWeight = v128.shuffle<u16>(colorWeights, colorWeights, 1, 1, 3, 3, 5, 5, 7, 7);
    const from = v128.load(at, FROM_COLORS);
    v128.store(at, mixColors(from, v128.load(at, TO_COLORS), fromWeight, toWeight), COLORS);
    i += 4;
  } while (i < (count as usize));
}

/** Moves placed particles away from a point, by `push × radius × (1 - distance / radius)²`. */
export function pushParticles(work: usize, count: i32, x: f32, y: f32, radius: f32): void {
  const radii = f32x4.splat(radius);
  // Keeps a particle right under the pointer from dividing by zero.
  const softening = f32x4.splat(1.0 / 64.0);
  let i: usize = 0;
  do {
    const at = work + (i << 2);
    const dx = f32x4.sub(v128.load(at, XS), f32x4.splat(x));
    const dy = f32x4.sub(v128.load(at, YS), f32x4.splat(y));
    const squared = f32x4.add(f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy)), softening);
    const distance = f32x4.sqrt(squared);
    const isNear = f32x4.lt(distance, radii);
    if (v128.any_true(isNear)) {
      let push = v128.load32_zero(waveOf(work, i), PUSH);
      push = v128.load32_lane(waveOf(work, i + 1), push, 1, PUSH);
      push = v128.load32_lane(waveOf(work, i + 2), push, 2, PUSH);
      push = v128.load32_lane(waveOf(work, i + 3), push, 3, PUSH);
      const depth = v128.and(f32x4.sub(radii, distance), isNear);
      const gain = f32x4.div(f32x4.mul(f32x4.mul(depth, depth), push), f32x4.mul(radii, distance));
      v128.store(at, f32x4.add(v128.load(at, XS), f32x4.mul(dx, gain)), XS);
      v128.store(at, f32x4.add(v128.load(at, YS), f32x4.mul(dy, gain)), YS);
    }
    i += 4;
  } while (i < (count as usize));
}
