// The constants and memory that the filters' kernels share with src/cpu/bitmap/filters.

// What `displace` reads beyond the source's edges.
export const EDGE_WRAP: i32 = 0;
export const EDGE_CLAMP: i32 = 1;
export const EDGE_IGNORE: i32 = 2;
export const EDGE_COLOR: i32 = 3;

/** One entry of a convolution matrix. */
export class Tap {
  /** The distance in bytes from the pixel being computed to the pixel that this entry weighs. */
  offset: i32 = 0;
  weight: f32 = 0;
}
