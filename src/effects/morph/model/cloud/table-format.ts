// A GPU reads the cloud's tables from 8-bit textures, with 16 bits for each number. The model
// rounds its tables to that precision, so that the CPU reads exactly the same numbers.
import { clamp } from '../../../../core/math/scalar.js';

/** Numbers run from -8 to 8, in this many steps to 1. grain.glsl decodes them. */
const STEPS = 4096;

/** The unsigned 16-bit code of each number. */
export function encodeTable(numbers: Float32Array): Uint16Array {
  const codes = new Uint16Array(numbers.length);
  for (let i = 0; i < codes.length; i++) {
    codes[i] = clamp(numbers[i] * STEPS + 2 ** 15 + 0.5, 0, 0xffff);
  }
  return codes;
}

/** Rounds a table in place, and returns it. */
export function roundToTable(numbers: Float32Array): Float32Array {
  const codes = encodeTable(numbers);
  for (let i = 0; i < codes.length; i++) numbers[i] = (codes[i] - 2 ** 15) / STEPS;
  return numbers;
}
