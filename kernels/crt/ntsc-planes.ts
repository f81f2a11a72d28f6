// The memory in which a row is encoded as NTSC and decoded again. It is divided into planes of one
// padded row each, which hold either pixels or 16-bit samples.

export const SAMPLES = 752;
export const PIXEL_ROW_BYTES: usize = SAMPLES * 4;
export const SAMPLE_ROW_BYTES: usize = SAMPLES * 2;
/** The padding at each end of a plane, in pixels. It covers the largest shift and filter tap. */
export const MARGIN = 160;
const MARGIN_BYTES: usize = MARGIN * 4;

export const PADDED = 0;
export const SHIFTED = 1;
export const MIXED = 2;
export const LUMA = 3;
export const IN_PHASE = 4;
export const QUADRATURE = 5;
export const LUMA_SIGNAL = 6;
export const CHROMA_SIGNAL = 7;

export function plane(work: usize, index: i32): usize {
  return work + (index as usize) * (PIXEL_ROW_BYTES + 2 * MARGIN_BYTES) + MARGIN_BYTES;
}
