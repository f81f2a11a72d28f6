// Flash's conversions of the values that are assigned to a filter's settings. NaN becomes 0.
import { storedFromArgb } from '../../../core/math/color.js';
import { clamp } from '../../../core/math/scalar.js';
import { throwInvalid } from '../../../core/options/check.js';

export function toRange(value: number, low: number, high: number): number {
  return clamp(value, low, high) || 0;
}

export function toColor(value: number): number {
  return value & 0xffffff;
}

/** Clamps an alpha to the range from 0 to 1, and truncates it to 255ths. */
export function toAlpha(value: number): number {
  return Math.trunc(toRange(value, 0, 1) * 255) / 255;
}

/** Returns a new array of `length` numbers. Entries that `matrix` lacks are 0. */
export function toMatrix(matrix: ArrayLike<number>, length: number, allowed: string): number[] {
  if (typeof matrix !== 'object' || typeof matrix?.length !== 'number')
    throwInvalid('matrix', allowed, matrix);
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(Number(matrix[i]) || 0);
  return numbers;
}

/** Combines a colour setting and an alpha setting into a stored pixel. */
export function toStoredColor(color: number, alpha: number): number {
  return storedFromArgb((Math.round(alpha * 255) << 24) | color);
}
