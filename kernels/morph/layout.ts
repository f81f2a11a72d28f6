// The memory that the morph's kernels read: a header with the frame's parameters and a table of 256
// waves, and the columns of one batch of particles. A wave is a group of particles that leave at
// the same time. The build exports these offsets to src/generated/kernels/morph-layout.ts, and
// src/effects/morph/cpu/work.ts fills the memory.

/**
 * The parameters that all particles share. Positions are relative to the first image's top left.
 */
export class FrameParams {
  // The matrix from positions to target pixels.
  a: f64 = 0;
  b: f64 = 0;
  c: f64 = 0;
  d: f64 = 0;
  tx: f64 = 0;
  ty: f64 = 0;
  // Target pixel (x, y) samples the position (u + x·uPerX + y·uPerY, v + x·vPerX + y·vPerY).
  uPerX: f64 = 0;
  vPerX: f64 = 0;
  uPerY: f64 = 0;
  vPerY: f64 = 0;
  u: f64 = 0;
  v: f64 = 0;
  // The second image's top left, split into a part that is exact in single precision and the rest.
  shiftX: f64 = 0;
  shiftY: f64 = 0;
  fineShiftX: f64 = 0;
  fineShiftY: f64 = 0;
  /** Scales a weighted arc to pixels. */
  arcScale: f64 = 0;
  pointerX: f64 = 0;
  pointerY: f64 = 0;
  /** The radius is 0 when there is no pointer. */
  pointerRadius: f64 = 0;
  /** The side of a particle. Above 1, a particle shows a square patch of each of the two images. */
  size: i32 = 0;
  fromImage: usize = 0;
  fromStride: usize = 0;
  toImage: usize = 0;
  toStride: usize = 0;
  /** The address of the batch, and of the column from which its particles take their waves. */
  batch: usize = 0;
  waves: usize = 0;
}

/** Where the table of waves starts in the header, and the size of one wave. */
export const WAVE_TABLE: usize = 256;
export const WAVE_BYTES: usize = 32;

// The fields of a wave. It starts with two pairs of 2.14 fixed-point weights: those of a particle's
// two ends, and those of its throw and its bend.
export const END_WEIGHTS: usize = 0;
export const ARC_WEIGHTS: usize = 4;
/** The weights of the two colours, in 256ths. Each is repeated in both 16-bit words. */
export const FROM_WEIGHT: usize = 8;
export const TO_WEIGHT: usize = 12;
/** How much is cut from each side of a particle, in 256ths of a pixel. */
export const INSET: usize = 16;
export const PUSH: usize = 20;
export const TRAVEL: usize = 24;

/** Particles pass through the kernels this many at a time, which keeps them in the cache. */
export const BATCH_SIZE: usize = 8192;

// The columns of a batch. Each has four bytes a particle, except the last two, which have one.
const COLUMN: usize = BATCH_SIZE * 4;
export const X_ENDS: usize = 0;
export const Y_ENDS: usize = X_ENDS + COLUMN;
export const FROM_COLORS: usize = Y_ENDS + COLUMN;
export const TO_COLORS: usize = FROM_COLORS + COLUMN;
export const ARCS: usize = TO_COLORS + COLUMN;
export const WAVES: usize = ARCS + COLUMN;
export const ARRIVALS: usize = WAVES + BATCH_SIZE;
export const BATCH_BYTES: usize = ARRIVALS + BATCH_SIZE;

/** A particle's address in the first column. Add the offset of a four-byte column to read that. */
export function particleAddress(work: usize, particle: usize): usize {
  return changetype<FrameParams>(work).batch + (particle << 2);
}

/** The address of a particle's wave. */
export function waveOf(work: usize, particle: usize): usize {
  const wave = load<u8>(changetype<FrameParams>(work).waves + particle) as usize;
  return work + WAVE_TABLE + wave * WAVE_BYTES;
}

/** Loads one field from the wave of each of four particles. */
export function waveFields(work: usize, first: usize, field: usize): v128 {
  let fields = v128.load32_zero(waveOf(work, first) + field);
  fields = v128.load32_lane(waveOf(work, first + 1) + field, fields, 1);
  fields = v128.load32_lane(waveOf(work, first + 2) + field, fields, 2);
  return v128.load32_lane(waveOf(work, first + 3) + field, fields, 3);
}
