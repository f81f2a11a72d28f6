// Where the columns of a row fall, in floats, for the sweep and the beam.
import { clampFloats, multiplyAdd } from '../floats';

/** Adding this leaves a float that is not negative in the low 23 bits, with 8 after the point. */
const TO_FIXED: f32 = 32768.0;

/** The centres of a row's first four pixels, measured from the middle of the row. */
export function firstColumns(width: i32): v128 {
  return f32x4.sub(f32x4(0.5, 1.5, 2.5, 3.5), f32x4.splat((width as f32) / 2.0));
}

/**
 * Turns positions, on which the centres of pixels are whole numbers, into the 24.8 places at which
 * to blend. A `slope` above 1 holds a place at a centre, and keeps the change to a narrow seam.
 */
export function sharpen(positions: v128, slope: f32): v128 {
  const plateau: f32 = 0.5 - 0.5 / slope;
  const centres = f32x4.nearest(positions);
  const past = f32x4.sub(positions, centres);
  const beyond = f32x4.sub(past, clampFloats(past, f32x4.splat(-plateau), f32x4.splat(plateau)));
  const places = multiplyAdd(beyond, f32x4.splat(slope), f32x4.add(centres, f32x4.splat(TO_FIXED)));
  return i32x4.sub(places, f32x4.splat(TO_FIXED));
}

/** Stores the values of four columns from `at`, and of their mirror images in a row of `bytes`. */
export function storeMirrored(row: usize, bytes: usize, at: usize, values: v128): void {
  v128.store(row + at, values);
  v128.store(row + bytes - 16 - at, v128.shuffle<u32>(values, values, 3, 2, 1, 0));
}
