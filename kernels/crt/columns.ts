// Helpers that compute sample positions for the columns of a row, and sample a row at them.
import { clampFloats, multiplyAdd } from '../floats';
import { evenBytes, lerpPixels, spreadLowWords } from '../lanes';
import { leftPixels, loadPairs, paddedBytes, rightPixels } from './rows';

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

/**
 * Writes each column's position in a source row, padding included. The middle of the row samples
 * the middle of the source less `shift`, and each column is `step` source pixels further on.
 */
export function writeColumnPositions(
  positions: usize,
  width: i32,
  sourceWidth: i32,
  step: f32,
  shift: f32,
  slope: f32,
): void {
  const end = positions + paddedBytes(width);
  const last = f32x4.splat((sourceWidth - 1) as f32);
  const middle = f32x4.splat(((sourceWidth - 1) as f32) / 2.0 - shift);
  let x = firstColumns(width);
  do {
    const position = multiplyAdd(x, f32x4.splat(step), middle);
    v128.store(positions, sharpenPositions(clampFloats(position, f32x4.splat(0.0), last), slope));
    x = f32x4.add(x, f32x4.splat(4.0));
    positions += 16;
  } while (positions < end);
}

/** Writes the positions that stretch a row bilinearly to `width`. */
export function writeLinearPositions(positions: usize, width: i32, sourceWidth: i32): void {
  writeColumnPositions(positions, width, sourceWidth, (sourceWidth as f32) / (width as f32), 0, 1);
}

/** Interpolates four pixels of a row, whose positions are at the address `positions`. */
export function sampleColumns(row: usize, positions: usize): v128 {
  const first = loadPairs(row, positions);
  const last = loadPairs(row, positions + 8);
  const weights = spreadLowWords(evenBytes(v128.load(positions)));
  return lerpPixels(leftPixels(first, last), rightPixels(first, last), weights);
}

/** The 24.8 fixed-point position, among `count` pixels, of a point at `share` of their length. */
export function linearPosition(share: f32, count: i32): i32 {
  const centre = share * (count as f32) - 0.5;
  return (min<f32>(max<f32>(centre, 0.0), (count - 1) as f32) * 256.0 + 0.5) as i32;
}
