// The paths of a cloud's grains. A path is smooth in the grain's home, which is the point halfway
// between its two ends. So paths are traced only from a grid, and the renderers interpolate them.
import type { Box } from '../../../../core/math/box.js';
import { clamp, vectorLength } from '../../../../core/math/scalar.js';
import type { MorphSettings } from '../../options.js';
import { PATH_FLOATS, SCATTER_SHARE } from '../flow-field.js';
import { Noise } from '../noise.js';
import type { Steps } from '../steps.js';
import { chooseField } from './choose-field.js';
import { gridOver } from './front.js';
import { roundToTable } from './table-format.js';

/**
 * A node holds x and y of its three knots and the depth of the middle one, in units of `scatter`,
 * and then a smooth value from 0 to 1 that says when its grains change colour.
 */
export const NODE_FLOATS = 8;
/** The distance of the camera, in spans. */
const CAMERA = 3;
/** The cosine and sine of the roll at each knot, which is 37 degrees either way. */
const ROLLS = [
  [0.8, -0.6],
  [1, 0],
  [0.8, 0.6],
];
/** No knot is further from its home than this, in units of `scatter`. */
const LONGEST_PATH = 1.25;

/** The nodes at the corners of a grid of `columns` × `rows` squares over `box`. */
export interface PathGrid {
  readonly box: Box;
  readonly columns: number;
  readonly rows: number;
  readonly nodes: Float32Array;
}

/**
 * Rolls a path about the images' longer axis as it goes, so that the folds slide past each other
 * and show their depth. `across` is the other axis, and `home` is the path's start on it.
 */
function roll(path: Float32Array, across: 0 | 1, home: number): void {
  for (let knot = 0; knot < ROLLS.length; knot++) {
    const [cos, sin] = ROLLS[knot];
    const offset = home / SCATTER_SHARE + path[3 * knot + across];
    const depth = path[3 * knot + 2];
    path[3 * knot + across] = offset * cos - depth * sin - home / SCATTER_SHARE;
    path[3 * knot + 2] = offset * sin + depth * cos;
  }
}

/** Moves a path's knots as a camera above the middle of the images sees them. */
function project(path: Float32Array, x: number, y: number): void {
  // The lever is limited, as though the camera moved along a line of text.
  const lever = 1 / (SCATTER_SHARE * Math.sqrt(1 + x * x + y * y));
  for (let at = 0; at < PATH_FLOATS; at += 3) {
    const zoom = 1 / (1 - clamp((path[at + 2] * SCATTER_SHARE) / CAMERA, -1, 0.5));
    path[at] = (path[at] + x * lever) * zoom - x * lever;
    path[at + 1] = (path[at + 1] + y * lever) * zoom - y * lever;
  }
}

/** Takes most of the mean out of each knot, so that no seed carries the whole cloud off. */
function centre(nodes: Float32Array): void {
  for (let field = 0; field < 7; field++) {
    let sum = 0;
    for (let at = field; at < nodes.length; at += NODE_FLOATS) sum += nodes[at];
    const drift = (0.8 * sum * NODE_FLOATS) / nodes.length;
    for (let at = field; at < nodes.length; at += NODE_FLOATS) nodes[at] -= drift;
  }
}

/** Shortens long paths gradually, which piles up no grains at the limit. */
function limit(nodes: Float32Array): void {
  for (let node = 0; node < nodes.length; node += NODE_FLOATS) {
    for (let at = node; at < node + 6; at += 2) {
      const length = vectorLength(nodes[at], nodes[at + 1]) / LONGEST_PATH;
      const scale = 1 / Math.sqrt(vectorLength(1, length * length));
      nodes[at] *= scale;
      nodes[at + 1] *= scale;
    }
  }
}

/** `box` holds the grains' homes. `count` is the number of grains. */
export function* tracePathGrid(
  box: Box,
  count: number,
  settings: MorphSettings,
  seed: number,
): Steps<PathGrid> {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const span = Math.sqrt(width * height);
  // Tracing is most of the cost of a small build, so a sprite gets fewer paths than it has pixels.
  const resolution = clamp(Math.max(Math.sqrt(count) / 2, Math.min(0.6 * span, 28)), 10, 56);
  const [columns, rows] = gridOver(box, resolution);
  const field = chooseField(settings, seed, width / height, resolution);
  const patches = new Noise(seed + 1);
  const path = new Float32Array(PATH_FLOATS);
  const nodes = new Float32Array((columns + 1) * (rows + 1) * NODE_FLOATS);
  for (let row = 0, at = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const x = ((column / columns - 0.5) * width) / span;
      const y = ((row / rows - 0.5) * height) / span;
      field.trace(path, 0, x, y, 0);
      if (settings.shape === 'flow') roll(path, width < height ? 0 : 1, width < height ? x : y);
      project(path, x, y);
      for (let knot = 0; knot < PATH_FLOATS; knot += 3) {
        nodes[at++] = path[knot];
        nodes[at++] = path[knot + 1];
      }
      nodes[at++] = path[5];
      // In a wind, the patches are narrow, so that they stretch into tongues.
      patches.sample((settings.shape === 'wind' ? 8 : 2.2) * x, 2.2 * y);
      nodes[at++] = clamp(0.5 + 0.65 * patches.level, 0, 1);
    }
    yield;
  }
  if (settings.shape !== 'wind') centre(nodes);
  limit(nodes);
  return { box, columns, rows, nodes: roundToTable(nodes) };
}
