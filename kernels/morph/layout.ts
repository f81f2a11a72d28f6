// What the morph's kernels read: a block with a frame and a table of 256 waves, and the columns of one
// batch of particles. src/effects/morph/cpu/work.ts fills them.

/** What holds for every particle of a frame. Positions are from the first image's top left. */
export class Frame {
  // From positions to the target.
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
  // The second image's top left: a part that single precision adds exactly, and the rest.
  shiftX: f64 = 0;
  shiftY: f64 = 0;
  fineShiftX: f64 = 0;
  fineShiftY: f64 = 0;
  /** Scales a weighted arc to pixels. */
  arcScale: f64 = 0;
  pointerX: f64 = 0;
  pointerY: f64 = 0;
  /** 0 when there is no pointer. */
  pointerRadius: f64 = 0;
  /** The side of a particle. Above 1, particles take their patches from the two images. */
  size: i32 = 0;
  fromImage: usize = 0;
  fromStride: usize = 0;
  toImage: usize = 0;
  toStride: usize = 0;
  /** The address of the batch. */
  batch: usize = 0;
}

// A wave starts with two pairs of 2.14 weights: of a particle's ends, and of its throw and bend.
export const WAVE_TABLE: usize = 256;
/** The weights of the two colours, in 256ths, each in both words. */
export const FROM_WEIGHT: usize = 8;
export const TO_WEIGHT: usize = 12;
/** How much is cut from each side of a particle, in 256ths of a pixel. */
export const INSET: usize = 16;
export const PUSH: usize = 20;
export const TRAVEL: usize = 24;

const COLUMN: usize = 8192 * 4;
export const X_ENDS: usize = 0;
export const Y_ENDS: usize = X_ENDS + COLUMN;
export const FROM_COLORS: usize = Y_ENDS + COLUMN;
export const TO_COLORS: usize = FROM_COLORS + COLUMN;
export const ARCS: usize = TO_COLORS + COLUMN;
export const WAVES: usize = ARCS + COLUMN;

/** Where a particle is in the first of the columns of four bytes each. */
export function rowOf(work: usize, particle: usize): usize {
  return changetype<Frame>(work).batch + (particle << 2);
}

/** The address of a particle's wave. */
export function waveOf(work: usize, particle: usize): usize {
  const wave = load<u8>(changetype<Frame>(work).batch + particle, WAVES) as usize;
  return work + WAVE_TABLE + (wave << 5);
}

/** One field of the waves of four particles. */
export function waveFields(work: usize, first: usize, field: usize): v128 {
  let fields = v128.load32_zero(waveOf(work, first) + field);
  fields = v128.load32_lane(waveOf(work, first + 1) + field, fields, 1);
  fields = v128.load32_lane(waveOf(work, first + 2) + field, fields, 2);
  return v128.load32_lane(waveOf(work, first + 3) + field, fields, 3);
}
