// A GPU reads the cloud's tables from 8-bit textures, with 16 bits for each number. The model
// rounds its tables to that precision, so that the CPU reads exactly the same numbers.
import { clamp } from '../../../../core/math/scalar.js';

/** Numbers run from -8 to 8, in this many steps to 1. grain.glsl decodes them. */
const STEPS = 4096;

/** The unsigned 16-bit code of a number. */
export function encodeForTable(value: number): number {
  return clamp(Math.round(value * STEPS) + 2 ** 15, 0, 0xffff);
}

export function roundToTable(value: number): number {
  return (encodeForTable(value) - 2 ** 15) / STEPS;
}
