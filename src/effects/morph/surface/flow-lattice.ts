// Paths through the flow field from the points of a cubic lattice. A path is smooth in its start,
// so a vertex shader can interpolate these for any grain, and all objects can share one lattice.
import { FlowField, PATH_FLOATS } from '../model/flow-field.js';
import type { MorphSettings } from '../options.js';

export const LATTICE_SIDE = 20;

export type FlowSettings = Pick<MorphSettings, 'shape' | 'turbulence' | 'windAngle' | 'seed'>;

/**
 * Returns the RGBA texels of a 3D texture, which is three lattices wide: one for each knot of the
 * paths. A lattice covers a cube one span wide.
 */
export function traceLattice(settings: FlowSettings): Float32Array {
  const side = LATTICE_SIDE;
  const field = new FlowField(settings, settings.seed);
  const texels = new Float32Array(3 * 4 * side ** 3);
  const path = new Float32Array(PATH_FLOATS);
  const toSpans = (index: number): number => (index % side) / (side - 1) - 0.5;
  for (let row = 0; row < side * side; row++) {
    for (let x = 0; x < side; x++) {
      field.trace(path, 0, toSpans(x), toSpans(row), toSpans(Math.floor(row / side)));
      for (let i = 0; i < PATH_FLOATS; i++)
        texels[4 * ((3 * row + Math.floor(i / 3)) * side + x) + (i % 3)] = path[i];
    }
  }
  return texels;
}
