// A cloud that is enlarged, or made from a small sprite, needs more grains than it has pixels.
// So the same grains are drawn several times, as layers. Each layer starts from a different point
// within the grain's pixel, and reads the jitter table at a different offset.
import { setVec4 } from '../../../../core/math/vectors.js';
import { JITTERS } from './jitter.js';

const MAX_LAYERS = 1024;
/** Layers are added only while all of them together have fewer grains than this. */
const GRAIN_BUDGET = 140_000;

export function maxLayers(grains: number): number {
  return Math.max(1, Math.min(MAX_LAYERS, Math.floor(GRAIN_BUDGET / grains)));
}

let table: Float32Array | undefined;

/**
 * One `vec4` for each layer: x and y of its offset from the middle of the pixel, and its offset in
 * the jitter table.
 */
export function layerTable(): Float32Array {
  if (table) return table;
  table = new Float32Array(4 * MAX_LAYERS);
  for (let layer = 1; layer < MAX_LAYERS; layer++) {
    // In this sequence, known as R2, the first n points cover the square evenly for every n.
    const [x, y] = [0.7548776662, 0.569840291].map((step) => ((0.5 + layer * step) % 1) - 0.5);
    setVec4(table, layer, x, y, (layer * 1265) % JITTERS);
  }
  return table;
}
