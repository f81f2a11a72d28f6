// The one loop over a batch of particles. It works out where four are, and in what colour, and hands
// them to a painter, which the build inlines.
import {
  evenBytes,
  joinHighBytes,
  oddBytes,
  sourceOver,
  spreadLowWords,
  wordsOf128,
} from '../lanes';
import {
  ARCS,
  FROM_COLORS,
  Frame,
  PUSH,
  TO_COLORS,
  WAVE_TABLE,
  WAVES,
  waveOf,
  X_ENDS,
  Y_ENDS,
} from './layout';

const END_SCALE = memory.data<f32>([1.0 / 16384, 1.0 / 16384, 1.0 / 16384, 1.0 / 16384], 16);

export interface Painter {
  /** Paints the four particles from index `first` on, in order. */
  paint(work: usize, first: usize, xs: v128, ys: v128, colors: v128): void;
}

/** `(from * fromWeight + to * toWeight + 128) >> 8`, for weights that total at most 256. */
export function mixColors(from: v128, to: v128, fromWeight: v128, toWeight: v128): v128 {
  const even = i16x8.add(
    i16x8.mul(evenBytes(from), fromWeight),
    i16x8.mul(evenBytes(to), toWeight),
  );
  const odd = i16x8.add(i16x8.mul(oddBytes(from), fromWeight), i16x8.mul(oddBytes(to), toWeight));
  return joinHighBytes(i16x8.add(even, wordsOf128()), i16x8.add(odd, wordsOf128()));
}

/** Blends the first pixel of `color` over the one at `address`. */
export function blendPixel(address: usize, color: v128): void {
  v128.store32_lane(address, sourceOver(color, v128.load32_zero(address)), 0);
}

function loadWave(work: usize, wave: usize): v128 {
  return v128.load(work + (wave << 5), WAVE_TABLE);
}

/** Each lane's two words times their two weights, summed and scaled. */
function weigh(pairs: v128, weights: v128, scale: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(pairs, weights)), scale);
}

/** How much of their offset from the pointer particles gain: `push·r·(1 - d/r)² / d` within `r`. */
function pushGain(work: usize, first: usize, dx: v128, dy: v128, radius: v128): v128 {
  // The 1/64 keeps a particle right under the pointer from dividing by zero.
  const squared = f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy));
  const distance = f32x4.sqrt(f32x4.add(squared, f32x4.splat(1.0 / 64)));
  const depth = v128.and(f32x4.sub(radius, distance), f32x4.lt(distance, radius));
  let push = v128.load32_zero(waveOf(work, first), PUSH);
  push = v128.load32_lane(waveOf(work, first + 1), push, 1, PUSH);
  push = v128.load32_lane(waveOf(work, first + 2), push, 2, PUSH);
  push = v128.load32_lane(waveOf(work, first + 3), push, 3, PUSH);
  return f32x4.div(f32x4.mul(f32x4.mul(depth, depth), push), f32x4.mul(radius, distance));
}

/** `count` is a multiple of four, and not 0. */
export function place<P extends Painter>(painter: P, work: usize, count: i32): void {
  const frame = changetype<Frame>(work);
  const arcScale = f32x4.splat(frame.arcScale as f32);
  const shiftX = f32x4.splat(frame.shiftX as f32);
  const shiftY = f32x4.splat(frame.shiftY as f32);
  const hasPointer = frame.pointerRadius > 0;
  let i: usize = 0;
  do {
    // Four waves, transposed so that each vector holds one field.
    const first = loadWave(work, load<u8>(work + i, WAVES));
    const second = loadWave(work, load<u8>(work + i, WAVES + 1));
    const third = loadWave(work, load<u8>(work + i, WAVES + 2));
    const fourth = loadWave(work, load<u8>(work + i, WAVES + 3));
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
    const pathX = f32x4.add(weigh(v128.load(at, X_ENDS), endWeights, v128.load(END_SCALE)), arcX);
    const pathY = f32x4.add(weigh(v128.load(at, Y_ENDS), endWeights, v128.load(END_SCALE)), arcY);
    let xs = f32x4.add(pathX, f32x4.mul(travel, shiftX));
    let ys = f32x4.add(pathY, f32x4.mul(travel, shiftY));
    if (hasPointer) {
      const dx = f32x4.sub(xs, f32x4.splat(frame.pointerX as f32));
      const dy = f32x4.sub(ys, f32x4.splat(frame.pointerY as f32));
      const gain = pushGain(work, i, dx, dy, f32x4.splat(frame.pointerRadius as f32));
      xs = f32x4.add(xs, f32x4.mul(dx, gain));
      ys = f32x4.add(ys, f32x4.mul(dy, gain));
    }

    const toWeight = v128.shuffle<u16>(colorWeights, colorWeights, 1, 1, 3, 3, 5, 5, 7, 7);
    const from = v128.load(at, FROM_COLORS);
    const colors = mixColors(
      from,
      v128.load(at, TO_COLORS),
      spreadLowWords(colorWeights),
      toWeight,
    );
    painter.paint(work, i, xs, ys, colors);
    i += 4;
  } while (i < (count as usize));
}
