// Helpers with which sweep.ts and beam.ts compute sample positions for the columns of a row.
import { clampFloats, multiplyAdd } from '../floats';

/**
 * Adding this to a non-negative float leaves its value in the low 23 bits, with 8 fraction bits.
 */
const TO_FIXED: f32 = 32768.0;

/** The centres of a row's first four pixels, measured from the middle of the row. */
export function firstColumns(width: i32): v128 {
  return f32x4.sub(f32x4(0.5, 1.5, 2.5, 3.5), f32x4.splat((width as f32) / 2.0));
}

/**
 * Converts float positions, in which pixel centres are whole numbers, to 24.8 fixed-point positions
 * for linear interpolation. A `slope` above 1 snaps positions near a centre to that centre, so that
 * neighbouring pixels blend only in a narrow band.
 */
export function sharpenPositions(positions: v128, slope: f32): v128 {
  const plateau: f32 = 0.5 - 0.5 / slope;
  const centres = f32x4.nearest(positions);
  const offset = f32x4.sub(positions, centres);
  const excess = f32x4.sub(
    offset,
    clampFloats(offset, f32x4.splat(-plateau), f32x4.splat(plateau)),
  );
  const sharpened = multiplyAdd(
    excess,
    f32x4.splat(slope),
    f32x4.add(centres, f32x4.splat(TO_FIXED)),
  );
  return i32x4.sub(sharpened, f32x4.splat(TO_FIXED));
}

/** Stores four columns at byte offset `at`, and again mirrored at the other end of the row. */
export function storeMirrored(row: usize, bytes: usize, at: usize, values: v128): void {
  v128.store(row + at, values);
  v128.store(row + bytes - 16 - at, v128.shuffle<u32>(values, values, 3, 2, 1, 0));
}
