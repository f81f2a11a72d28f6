// The three-dimensional velocity field that carries a cloud's grains. Its eddies are plane waves
// that each push across their own direction. Their sum has no divergence, so a sheet of grains
// stretches and folds instead of clumping. The `shape` option adds a base flow.
//
// Positions are in spans from the middle of the images, with y down and z towards the viewer.
import { random } from '../../../core/math/random.js';
import { cosTurns, sinTurns } from '../../../core/math/scalar.js';
import type { MorphSettings } from '../options.js';

/** The default of `scatter`, in spans. */
export const SCATTER_SHARE = 0.7;
/** A path is x, y and z of the displacement at each of three knots. */
export const PATH_FLOATS = 9;
/** A path takes this many steps, each of this length of time. */
const STEPS = 15;
const STEP_TIME = 1 / 14;
/** The steps after which the knots are recorded. They are evenly spaced. */
const FIRST_KNOT = 5;
const KNOT_SPACING = 5;

/** Each octave has three waves, at right angles, so that no seed leaves an axis unstirred. */
const OCTAVES = [
  { cycles: 0.7, speed: 0.4 },
  { cycles: 1.05, speed: 0.34 },
  { cycles: 1.9, speed: 0.24 },
  { cycles: 3.4, speed: 0.11 },
];
const WAVE_FLOATS = 8;
/** The speeds of each shape's base flow, and the speed and frequency of its eddies. */
const SHAPES = {
  flow: { expansion: 0.65, spin: 0, wind: 0, eddies: 1, detail: 1 },
  burst: { expansion: 1.6, spin: 0, wind: 0, eddies: 0.6, detail: 1.2 },
  swirl: { expansion: 0.7, spin: 1.3, wind: 0, eddies: 0.45, detail: 1.2 },
  wind: { expansion: 0.42, spin: 0, wind: 0.7, eddies: 0.6, detail: 1.7 },
} as const;

type Vector = readonly number[];

function cross([ax, ay, az]: Vector, [bx, by, bz]: Vector): Vector {
  return [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
}

/** Mixes two perpendicular unit vectors into the one at an angle of `turns` from the first. */
function rotate(first: Vector, second: Vector, turns: number): Vector {
  const [cos, sin] = [cosTurns(turns), sinTurns(turns)];
  return first.map((value, axis) => value * cos + second[axis] * sin);
}

/** Three perpendicular unit vectors, in a uniformly random orientation. */
function randomAxes(next: () => number): Vector[] {
  const z = 2 * next() - 1;
  const ring = Math.sqrt(1 - z * z);
  const [cos, sin] = rotate([1, 0], [0, 1], next());
  const first = [ring * cos, ring * sin, z];
  const level = [-sin, cos, 0];
  const second = rotate(level, cross(first, level), next());
  return [first, second, cross(first, second)];
}

/** A smooth curve within 2% of a sine. It is several times faster than `sinTurns`. */
const fastSine = (turns: number): number => {
  const centred = 2 * (turns - Math.floor(turns)) - 1;
  const squared = centred * centred;
  return centred * (1 - squared) * (1.5 * squared - 3.05);
};

export class FlowField {
  /**
   * For each wave: its cycles per span on each axis, its phase, its push, and its phase's drift.
   */
  readonly #waves = new Float64Array(3 * OCTAVES.length * WAVE_FLOATS);
  readonly #expansion: number;
  readonly #spin: number;
  readonly #windX: number;
  readonly #windY: number;

  constructor(
    { shape, turbulence, windAngle }: Pick<MorphSettings, 'shape' | 'turbulence' | 'windAngle'>,
    seed: number,
  ) {
    const { expansion, spin, wind, eddies, detail } = SHAPES[shape];
    let drawn = 0;
    const next = (): number => random(seed, drawn++, 3);
    const waves = this.#waves;
    let at = 0;
    for (const { cycles, speed } of OCTAVES) {
      randomAxes(next).forEach((along, i, axes) => {
        for (const value of along) waves[at++] = value * cycles * detail;
        waves[at++] = next();
        const push = rotate(axes[(i + 1) % 3], axes[(i + 2) % 3], next());
        for (const value of push) waves[at++] = value * speed * eddies * turbulence * 1.75;
        waves[at++] = 0.8 * (next() - 0.5) * STEP_TIME;
      });
    }
    this.#expansion = expansion;
    this.#spin = spin;
    this.#windX = wind * cosTurns(windAngle / 360);
    this.#windY = wind * sinTurns(windAngle / 360);
  }

  /** Writes the path that starts at a point to `out`, from index `at`, in units of `scatter`. */
  trace(out: Float32Array, at: number, startX: number, startY: number, startZ: number): void {
    const waves = this.#waves;
    let x = startX;
    let y = startY;
    let z = startZ;
    for (let step = 1; step <= STEPS; step++) {
      // The base flow weakens with distance, or the ends of a line of text would fly far away.
      const squared = x * x + y * y;
      const expansion = this.#expansion / Math.sqrt(0.6 + 1.5 * squared);
      const spin = this.#spin / (0.35 + Math.sqrt(squared) + squared);
      let speedX = this.#windX + expansion * x - spin * y;
      let speedY = this.#windY + expansion * y + spin * x;
      let speedZ = expansion * z;
      for (let i = 0; i < waves.length; i += WAVE_FLOATS) {
        const phase = waves[i + 3] + waves[i + 7] * step;
        const strength = fastSine(waves[i] * x + waves[i + 1] * y + waves[i + 2] * z + phase);
        speedX += strength * waves[i + 4];
        speedY += strength * waves[i + 5];
        speedZ += strength * waves[i + 6];
      }
      x += speedX * STEP_TIME;
      y += speedY * STEP_TIME;
      z += speedZ * STEP_TIME;
      if (step < FIRST_KNOT || (step - FIRST_KNOT) % KNOT_SPACING) continue;
      out[at++] = (x - startX) / SCATTER_SHARE;
      out[at++] = (y - startY) / SCATTER_SHARE;
      out[at++] = (z - startZ) / SCATTER_SHARE;
    }
  }
}
