// The memory that the noise kernels read. src/cpu/bitmap/noise.ts and perlin.ts fill it.

/** The number of consecutive pixels that `noise` keeps separate generators for. */
export const NOISE_STREAMS: i32 = 16;

/** The number of lattice lines after which Perlin noise repeats. */
export const LATTICE_SIZE: i32 = 256;

/** Where a column or a row of pixels lies on the Perlin lattice, in one octave. */
export class LatticePosition {
  /** The distance from the lattice line before the position. */
  fraction: f64 = 0;
  /** The weight of the line after the position. */
  eased: f64 = 0;
  /** The numbers of the two lines. */
  before: i32 = 0;
  after: i32 = 0;
}
