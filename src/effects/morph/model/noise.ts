import { random } from '../../../core/math/random.js';

const LATTICE = 16;

const latticeIndex = (column: number, row: number): number =>
  (row & (LATTICE - 1)) * LATTICE + (column & (LATTICE - 1));

/** Seeded value noise from -1 to 1, with its gradient. It repeats every `LATTICE` units. */
export class Noise {
  /** The value and the gradient that the last call of `sample` found. */
  level = 0;
  slopeX = 0;
  slopeY = 0;
  /** Four bilinear coefficients for each lattice square: the constant, x, y and xy terms. */
  readonly #squares = new Float64Array(4 * LATTICE * LATTICE);

  constructor(seed: number) {
    const levels: number[] = [];
    for (let i = 0; i < LATTICE * LATTICE; i++) levels.push(2 * random(seed, i) - 1);
    const at = (column: number, row: number): number => levels[latticeIndex(column, row)];
    const squares = this.#squares;
    for (let row = 0, i = 0; row < LATTICE; row++) {
      for (let column = 0; column < LATTICE; column++) {
        const corner = at(column, row);
        const deltaX = at(column + 1, row) - corner;
        const deltaY = at(column, row + 1) - corner;
        squares[i++] = corner;
        squares[i++] = deltaX;
        squares[i++] = deltaY;
        squares[i++] = at(column + 1, row + 1) - corner - deltaX - deltaY;
      }
    }
  }

  sample(x: number, y: number): void {
    // The lattice is rotated by the angle of a 3-4-5 triangle, so that it is parallel to no edge of
    // an image.
    let u = 0.8 * x + 0.6 * y;
    let v = 0.8 * y - 0.6 * x;
    const column = Math.floor(u);
    const row = Math.floor(v);
    const squares = this.#squares;
    const at = 4 * latticeIndex(column, row);
    u -= column;
    v -= row;
    const easedU = u * u * (3 - 2 * u);
    const easedV = v * v * (3 - 2 * v);
    const deltaX = squares[at + 1] + squares[at + 3] * easedV;
    const slopeU = 6 * u * (1 - u) * deltaX;
    const slopeV = 6 * v * (1 - v) * (squares[at + 2] + squares[at + 3] * easedU);
    this.level = squares[at] + deltaX * easedU + squares[at + 2] * easedV;
    this.slopeX = 0.8 * slopeU - 0.6 * slopeV;
    this.slopeY = 0.6 * slopeU + 0.8 * slopeV;
  }
}
