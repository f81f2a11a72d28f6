import { random } from '../../core/math/random.js';

const LATTICE = 16;

/** Smooth seeded noise from -1 to 1, with one random value at each whole coordinate. */
export function createNoise(seed: number) {
  const lattice = Array.from({ length: LATTICE * LATTICE }, (_, i) => 2 * random(seed, i) - 1);
  const at = (column: number, row: number): number =>
    lattice[(row & (LATTICE - 1)) * LATTICE + (column & (LATTICE - 1))];
  const noise = {
    /** The results of `probe`. */
    level: 0,
    slopeX: 0,
    slopeY: 0,
    probe(x: number, y: number): void {
      // The lattice is turned, by the 3-4-5 triangle, so that it lines up with no edge of an image.
      let u = 0.8 * x + 0.6 * y;
      let v = 0.8 * y - 0.6 * x;
      const column = Math.floor(u);
      const row = Math.floor(v);
      const corner = at(column, row);
      const across = at(column + 1, row) - corner;
      const down = at(column, row + 1) - corner;
      const twist = at(column + 1, row + 1) - corner - across - down;
      u -= column;
      v -= row;
      const easedU = u * u * (3 - 2 * u);
      const easedV = v * v * (3 - 2 * v);
      const slopeU = 6 * u * (1 - u) * (across + twist * easedV);
      const slopeV = 6 * v * (1 - v) * (down + twist * easedU);
      noise.level = corner + across * easedU + down * easedV + twist * easedU * easedV;
      noise.slopeX = 0.8 * slopeU - 0.6 * slopeV;
      noise.slopeY = 0.6 * slopeU + 0.8 * slopeV;
    },
  };
  return noise;
}
