// The block that the morph's kernels work in, by byte offset: a view, a table of 256 waves, and the
// columns of one batch of particles. src/effects/morph/cpu/ fills it.

const COLUMN: usize = 2048 * 4;

/** How the morph lies on the target. */
export class View {
  // From the first image's pixels to the target's.
  a: f64 = 0;
  b: f64 = 0;
  c: f64 = 0;
  d: f64 = 0;
  tx: f64 = 0;
  ty: f64 = 0;
  // Target pixel (x, y) samples the morph at (u + x·uPerX + y·uPerY, v + x·vPerX + y·vPerY).
  uPerX: f64 = 0;
  vPerX: f64 = 0;
  uPerY: f64 = 0;
  vPerY: f64 = 0;
  u: f64 = 0;
  v: f64 = 0;
  // What single precision could not hold of the shift from one image to the other.
  fineShiftX: f64 = 0;
  fineShiftY: f64 = 0;
}

// A wave starts with two pairs of 2.14 weights: of a particle's ends, and of its throw and bend.
const WAVE_TABLE: usize = 256;
/** The weights of the two colours, in 256ths. */
export const COLOR_WEIGHTS: usize = 8;
export const TRAVEL: usize = 12;
/** How much is cut from each side of a particle. */
export const INSET: usize = 16;
export const PUSH: usize = 20;

export const X_ENDS: usize = WAVE_TABLE + 256 * 32;
export const Y_ENDS: usize = X_ENDS + COLUMN;
export const FROM_COLORS: usize = Y_ENDS + COLUMN;
export const TO_COLORS: usize = FROM_COLORS + COLUMN;
export const ARCS: usize = TO_COLORS + COLUMN;
const WAVES: usize = ARCS + COLUMN;
// The results of placing.
export const XS: usize = WAVES + COLUMN;
export const YS: usize = XS + COLUMN;
export const COLORS: usize = YS + COLUMN;

/** The address of a particle's wave. */
export function waveOf(work: usize, particle: usize): usize {
  return work + WAVE_TABLE + ((load<u8>(work + particle, WAVES) as usize) << 5);
}
