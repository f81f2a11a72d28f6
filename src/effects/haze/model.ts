// Tileable cloud noise. It sums octaves of gradient (Perlin) noise whose lattices wrap around. The
// sample position is first displaced by coarse noise of the same kind (domain warping), which
// stretches round blobs into wisps.
import { hash, random } from '../../core/math/random.js';
import { cosTurns, lerp, sinTurns } from '../../core/math/scalar.js';

const OCTAVES = 5;
/** The strength of the domain warp, in cells of the coarsest lattice. */
const WARP_STRENGTH = 0.55;
const CONTRAST = 2.1;
const GRADIENT_DIRECTIONS = 64;
/**
 * A lattice wraps at the edge of the bitmap, but its table of gradients is at most this many cells
 * wide and high, and repeats beyond that.
 */
const TABLE_SIDE = 128;

/** Perlin's quintic interpolation curve. */
function fadeCurve(t: number): number {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

class GradientNoise {
  /** The x and y of the gradient at each lattice corner. */
  readonly #gradients: Float64Array;
  readonly #columns: number;
  readonly #rows: number;
  readonly #shiftX: number;
  readonly #shiftY: number;

  constructor(seed: number, stream: number, columns: number, rows: number) {
    this.#columns = columns;
    this.#rows = rows;
    // Gradient noise is 0 at every corner. A random shift keeps the corners of different octaves
    // from lining up.
    this.#shiftX = columns + random(seed, -1, stream);
    this.#shiftY = rows + random(seed, -2, stream);
    this.#gradients = new Float64Array(2 * TABLE_SIDE * Math.min(rows, TABLE_SIDE));
    for (let corner = 0; corner < this.#gradients.length / 2; corner++) {
      const turns = (hash(seed, corner, stream) % GRADIENT_DIRECTIONS) / GRADIENT_DIRECTIONS;
      this.#gradients[2 * corner] = cosTurns(turns);
      this.#gradients[2 * corner + 1] = sinTurns(turns);
    }
  }

  /** Returns noise within ±0.71. It has a period of 1 in `u` and `v`, which must be above -1. */
  sample(u: number, v: number): number {
    const x = u * this.#columns + this.#shiftX;
    const y = v * this.#rows + this.#shiftY;
    const column = x | 0;
    const row = y | 0;
    const dx = x - column;
    const dy = y - row;
    const weightX = fadeCurve(dx);
    const upper = lerp(
      this.#dotGradient(column, row, dx, dy),
      this.#dotGradient(column + 1, row, dx - 1, dy),
      weightX,
    );
    const lower = lerp(
      this.#dotGradient(column, row + 1, dx, dy - 1),
      this.#dotGradient(column + 1, row + 1, dx - 1, dy - 1),
      weightX,
    );
    return lerp(upper, lower, fadeCurve(dy));
  }

  #dotGradient(column: number, row: number, dx: number, dy: number): number {
    const corner =
      ((row % this.#rows) % TABLE_SIDE) * TABLE_SIDE + ((column % this.#columns) % TABLE_SIDE);
    return this.#gradients[2 * corner] * dx + this.#gradients[2 * corner + 1] * dy;
  }
}

/**
 * Returns a function that gives the haze's opacity, from 0 to 1, at (`u`, `v`). Both coordinates
 * run from 0 to 1 across the bitmap.
 */
export function createHazeNoise(
  seed: number,
  columns: number,
  rows: number,
  density: number,
): (u: number, v: number) => number {
  const octaves = Array.from(
    { length: OCTAVES },
    (_, i) => new GradientNoise(seed, i, columns << i, rows << i),
  );
  const warpX = new GradientNoise(seed, OCTAVES, columns, rows);
  const warpY = new GradientNoise(seed, OCTAVES + 1, columns, rows);
  return (u, v) => {
    const warpedU = u + (warpX.sample(u, v) * WARP_STRENGTH) / columns;
    const warpedV = v + (warpY.sample(u, v) * WARP_STRENGTH) / rows;
    let sum = 0;
    for (let i = 0; i < OCTAVES; i++)
      sum += (octaves[i].sample(warpedU, warpedV) * CONTRAST) / (1 << i);
    // A sigmoid maps the sum into (0, 1) without clipping. The result is then biased so that its
    // median equals `density`.
    const thickness = 0.5 + (0.5 * sum) / Math.sqrt(1 + sum * sum);
    return (thickness * density) / (thickness * density + (1 - thickness) * (1 - density));
  };
}
