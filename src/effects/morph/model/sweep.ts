import { vectorLength } from '../../../core/math/scalar.js';
import type { MorphSettings } from '../options.js';

/** When the sweep reaches a point, from 0 to 1, for coordinates from 0 to 1. */
export function sweepOrder(sweep: MorphSettings['sweep'], x: number, y: number): number {
  if (sweep === 'right') return x;
  if (sweep === 'left') return 1 - x;
  if (sweep === 'down') return y;
  if (sweep === 'up') return 1 - y;
  const radius = vectorLength(x + y - 1, x - y);
  return sweep === 'outward' ? radius : 1 - radius;
}
