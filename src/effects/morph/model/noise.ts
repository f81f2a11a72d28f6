import { random } from '../../../core/math/random.js';

const LATTICE = 16;

const cornerOf = (column: number, row: number): number =>
  (row & (LATTICE - 1)) * LATTICE + (column & (LATTICE - 1));

/** Smooth seeded noise from -1 to 1, with one random value at each whole coordinate. */
export class Noise {
  /** The results of `probe`. */
  level = 0;
  slopeX = 0;
  slopeY = 0;
  /** For each square: its first corner's value, the rise across and down, and the twist. */
  readonly #squares = new Float64Array(4 * LATTICE * LATTICE);

  constructor(seed: number) {
    const at = (column: number, row: number): number => 2 * random(seed, cornerOf(column, row)) - 1;
    for (let row = 0; row < LATTICE; row++) {
      for (let column = 0; column < LATTICE; column++) {
        const corner = at(column, row);
        const across = at(column + 1, row) - corner;
        const down = at(column, row + 1) - corner;
        const twist = at(column + 1, row + 1) - corner - across - down;
        this.#squares.set([corner, across, down, twist], 4 * cornerOf(column, row));
      }
    }
  }

  probe(x: number, y: number): void {
    // The lattice is turned, by the 3-4-5 triangle, so that it lines up with no edge of an image.
    let u = 0.8 * x + 0.6 * y;
    let v = 0.8 * y - 0.6 * x;
    const column = Math.floor(u);
    const row = Math.floor(v);
    const squares = this.#squares;
    const at = 4 * cornerOf(column, row);
    u -= column;
    v -= row;
    const easedU = u * u * (3 - 2 * u);
    const easedV = v * v * (3 - 2 * v);
    const across = squares[at + 1] + squares[at + 3] * easedV;
    const slopeU = 6 * u * (1 - u) * across;
    const slopeV = 6 * v * (1 - v) * (squares[at + 2] + squares[at + 3] * easedU);
    this.level = squares[at] + across * easedU + squares[at + 2] * easedV;
    this.slopeX = 0.8 * slopeU - 0.6 * slopeV;
    this.slopeY = 0.6 * slopeU + 0.8 * slopeV;
  }
}
