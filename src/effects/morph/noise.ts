import { random } from '../../math/random.js';

const LATTICE = 16;

/** Smooth seeded noise from -1 to 1, with one random value at each whole coordinate. */
export class Noise {
  /** The results of `sample`. */
  value = 0;
  slopeX = 0;
  slopeY = 0;
  readonly #lattice: Float64Array;

  constructor(seed: number) {
    this.#lattice = Float64Array.from(
      { length: LATTICE * LATTICE },
      (_, i) => 2 * random(seed, i) - 1,
    );
  }

  sample(x: number, y: number): void {
    // The lattice is turned, by the 3-4-5 triangle, so that it lines up with no edge of an image.
    const turnedX = 0.8 * x + 0.6 * y;
    const turnedY = 0.8 * y - 0.6 * x;
    const column = Math.floor(turnedX);
    const row = Math.floor(turnedY);
    const u = turnedX - column;
    const v = turnedY - row;
    const left = column & (LATTICE - 1);
    const right = (column + 1) & (LATTICE - 1);
    const top = (row & (LATTICE - 1)) * LATTICE;
    const bottom = ((row + 1) & (LATTICE - 1)) * LATTICE;
    const corner = this.#lattice[top + left];
    const across = this.#lattice[top + right] - corner;
    const down = this.#lattice[bottom + left] - corner;
    const twist = this.#lattice[bottom + right] - corner - across - down;
    const easedU = u * u * (3 - 2 * u);
    const easedV = v * v * (3 - 2 * v);
    const slopeU = 6 * u * (1 - u) * (across + twist * easedV);
    const slopeV = 6 * v * (1 - v) * (down + twist * easedU);
    this.value = corner + across * easedU + down * easedV + twist * easedU * easedV;
    this.slopeX = 0.8 * slopeU - 0.6 * slopeV;
    this.slopeY = 0.6 * slopeU + 0.8 * slopeV;
  }
}
