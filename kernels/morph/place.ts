// Computes the positions and colours of a chunk of particles, which points.ts, blocks.ts or
// quads.ts then draws. Running several short loops over a chunk, instead of one long loop for each
// particle, lets the processor overlap its waits for many target pixels.
import { mixColors } from '../lanes';
import {
  ARCS,
  FROM_COLORS,
  FrameParams,
  PUSH,
  particleAddress,
  TO_COLORS,
  WAVE_BYTES,
  WAVE_TABLE,
  waveFields,
  X_ENDS,
  Y_ENDS,
} from './layout';
import { pushGain } from './pointer';

export const CHUNK_SIZE: usize = 256;
// The outputs of `placeChunk`, with four bytes for each particle.
export const XS = memory.data(1024, 16);
export const YS = memory.data(1024, 16);
export const COLORS = memory.data(1024, 16);

const END_SCALE = memory.data<f32>([1.0 / 16384, 1.0 / 16384, 1.0 / 16384, 1.0 / 16384], 16);

function loadWave(work: usize, wave: usize): v128 {
  return v128.load(work + wave * WAVE_BYTES, WAVE_TABLE);
}

/** Multiplies the two words of each lane by their two weights, adds them, and scales the sum. */
function dotPairs(pairs: v128, weights: v128, scale: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(pairs, weights)), scale);
}

function pushAside(work: usize, first: usize, bytes: usize): void {
  const frame = changetype<FrameParams>(work);
  const pointerX = f32x4.splat(frame.pointerX as f32);
  const pointerY = f32x4.splat(frame.pointerY as f32);
  const radius = f32x4.splat(frame.pointerRadius as f32);
  let at: usize = 0;
  do {
    const xs = v128.load(at, XS);
    const ys = v128.load(at, YS);
    const dx = f32x4.sub(xs, pointerX);
    const dy = f32x4.sub(ys, pointerY);
    const gain = pushGain(dx, dy, radius, waveFields(work, first + (at >> 2), PUSH));
    v128.store(at, f32x4.add(xs, f32x4.mul(dx, gain)), XS);
    v128.store(at, f32x4.add(ys, f32x4.mul(dy, gain)), YS);
    at += 16;
  } while (at < bytes);
}

/**
 * Fills `XS`, `YS` and `COLORS` for the chunk that starts at particle `first`. The batch's `count`
 * must be a multiple of four. Returns the number of bytes that it filled in each list.
 */
export function placeChunk(work: usize, first: usize, count: usize): usize {
  const frame = changetype<FrameParams>(work);
  const bytes = min(count - first, CHUNK_SIZE) << 2;
  const endScale = v128.load(END_SCALE);
  const arcScale = f32x4.splat(frame.arcScale as f32);
  const shiftX = f32x4.mul(f32x4.splat(frame.shiftX as f32), endScale);
  const shiftY = f32x4.mul(f32x4.splat(frame.shiftY as f32), endScale);
  const firstAddress = particleAddress(work, first);
  let waves = frame.waves + first;
  let at: usize = 0;
  do {
    // Four waves, transposed so that each vector holds one field.
    const firstWave = loadWave(work, load<u8>(waves));
    const secondWave = loadWave(work, load<u8>(waves, 1));
    const thirdWave = loadWave(work, load<u8>(waves, 2));
    const fourthWave = loadWave(work, load<u8>(waves, 3));
    const lowFront = v128.shuffle<u32>(firstWave, secondWave, 0, 4, 1, 5);
    const lowBack = v128.shuffle<u32>(thirdWave, fourthWave, 0, 4, 1, 5);
    const highFront = v128.shuffle<u32>(firstWave, secondWave, 2, 6, 3, 7);
    const highBack = v128.shuffle<u32>(thirdWave, fourthWave, 2, 6, 3, 7);
    const endWeights = v128.shuffle<u64>(lowFront, lowBack, 0, 2);
    const arcWeights = v128.shuffle<u64>(lowFront, lowBack, 1, 3);
    const fromWeights = v128.shuffle<u64>(highFront, highBack, 0, 2);
    const toWeights = v128.shuffle<u64>(highFront, highBack, 1, 3);

    const address = firstAddress + at;
    const arcs = v128.load(address, ARCS);
    const arcX = dotPairs(i16x8.shr_s(i16x8.shl(arcs, 8), 8), arcWeights, arcScale);
    const arcY = dotPairs(i16x8.shr_s(arcs, 8), arcWeights, arcScale);
    const pathX = f32x4.add(dotPairs(v128.load(address, X_ENDS), endWeights, endScale), arcX);
    const pathY = f32x4.add(dotPairs(v128.load(address, Y_ENDS), endWeights, endScale), arcY);
    const travel = f32x4.convert_i32x4_s(i32x4.shr_s(endWeights, 16));
    const from = v128.load(address, FROM_COLORS);
    const colors = mixColors(from, v128.load(address, TO_COLORS), fromWeights, toWeights);
    v128.store(at, f32x4.add(pathX, f32x4.mul(travel, shiftX)), XS);
    v128.store(at, f32x4.add(pathY, f32x4.mul(travel, shiftY)), YS);
    v128.store(at, colors, COLORS);
    waves += 4;
    at += 16;
  } while (at < bytes);
  if (frame.pointerRadius > 0) pushAside(work, first, bytes);
  return bytes;
}
