// A tileable cloud: octaves of gradient noise on wrapping lattices, looked up through a coarse
// swirl of the same noise, which draws the lumps out into wisps.
import { hash, random } from '../../core/math/random.js';
import { cosTurns, lerp, sinTurns } from '../../core/math/scalar.js';

const OCTAVES = 5;
/** In cells of the coarsest lattice. */
const SWIRL = 0.55;
const CONTRAST = 2.1;
const DIRECTIONS = 64;
/** Lattices wrap at the layer's edge, but their gradients repeat after this many cells. */
const TABLE_SIDE = 128;

function fadeCurve(t: number): number {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

class Lattice {
  /** An x and a y for each corner. */
  readonly #gradients: Float64Array;
  readonly #columns: number;
  readonly #rows: number;
  readonly #shiftX: number;
  readonly #shiftY: number;

  constructor(seed: number, stream: number, columns: number, rows: number) {
    this.#columns = columns;
    this.#rows = rows;
    // Gradient noise is 0 at every corner; shifting each lattice keeps those from lining up.
    this.#shiftX = columns + random(seed, -1, stream);
    this.#shiftY = rows + random(seed, -2, stream);
    this.#gradients = new Float64Array(2 * TABLE_SIDE * Math.min(rows, TABLE_SIDE));
    for (let corner = 0; corner < this.#gradients.length / 2; corner++) {
      const turns = (hash(seed, corner, stream) % DIRECTIONS) / DIRECTIONS;
      this.#gradients[2 * corner] = cosTurns(turns);
      this.#gradients[2 * corner + 1] = sinTurns(turns);
    }
  }

  /** Noise within ±0.71 that repeats when `u` or `v`, which must be above -1, changes by 1. */
  at(u: number, v: number): number {
    const x = u * this.#columns + this.#shiftX;
    const y = v * this.#rows + this.#shiftY;
    const column = x | 0;
    const row = y | 0;
    const dx = x - column;
    const dy = y - row;
    const across = fadeCurve(dx);
    const upper = lerp(
      this.#slope(column, row, dx, dy),
      this.#slope(column + 1, row, dx - 1, dy),
      across,
    );
    const lower = lerp(
      this.#slope(column, row + 1, dx, dy - 1),
      this.#slope(column + 1, row + 1, dx - 1, dy - 1),
      across,
    );
    return lerp(upper, lower, fadeCurve(dy));
  }

  #slope(column: number, row: number, dx: number, dy: number): number {
    const corner =
      ((row % this.#rows) % TABLE_SIDE) * TABLE_SIDE + ((column % this.#columns) % TABLE_SIDE);
    return this.#gradients[2 * corner] * dx + this.#gradients[2 * corner + 1] * dy;
  }
}

/** Returns the cloud's opacity, from 0 to 1, at (`u`, `v`), which run from 0 to 1 across the layer. */
export function createCloud(
  seed: number,
  columns: number,
  rows: number,
  density: number,
): (u: number, v: number) => number {
  const octaves = Array.from(
    { length: OCTAVES },
    (_, i) => new Lattice(seed, i, columns << i, rows << i),
  );
  const swirlX = new Lattice(seed, OCTAVES, columns, rows);
  const swirlY = new Lattice(seed, OCTAVES + 1, columns, rows);
  return (u, v) => {
    const swirledU = u + (swirlX.at(u, v) * SWIRL) / columns;
    const swirledV = v + (swirlY.at(u, v) * SWIRL) / rows;
    let sum = 0;
    for (let i = 0; i < OCTAVES; i++)
      sum += (octaves[i].at(swirledU, swirledV) * CONTRAST) / (1 << i);
    // Squeezed into (0, 1) without clipping, then biased so that its median is the density.
    const thickness = 0.5 + (0.5 * sum) / Math.sqrt(1 + sum * sum);
    return (thickness * density) / (thickness * density + (1 - thickness) * (1 - density));
  };
}
