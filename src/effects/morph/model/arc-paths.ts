// The flat velocity field that carries `classic`'s particles. A base flow sets the shape, curl
// noise adds eddies, and a pull towards the zero contours of the same noise draws the cloud into
// wisps. Positions are measured from the middle of the images, in units of the geometric mean of
// their width and height.
import { clamp, cosTurns, sinTurns, vectorLength } from '../../../core/math/scalar.js';
import type { MorphSettings } from '../options.js';
import { Noise } from './noise.js';
import type { Steps } from './steps.js';

const INTEGRATION_STEPS = 12;
/**
 * For each octave of noise: its frequency, and the speeds of its curl and its pull at a
 * `turbulence` of 0.5.
 */
const CYCLES = [2.3, 5.1, 11.3];
const CURL_SPEEDS = [0.2, 0.19, 0.12];
const PULL_SPEEDS = [0, 0.2, 0.17];
const BURST_SPEEDS = { flow: 0, burst: 1.75, swirl: 0.7, wind: 0.45 } as const;

/** The number of integers in each path, and the fixed-point value that stands for 1. */
export const PATH_FIELDS = 5;
export const PATH_ONE = 4096;
/**
 * Paths are clamped to this length, which keeps the arithmetic of arcs.ts within 32 bits. Arcs are
 * limited to far less in any case.
 */
const LONGEST_PATH = 6;

class FlatFlow {
  readonly #noise: Noise;
  readonly #shape: MorphSettings['shape'];
  readonly #stretch: number;
  readonly #travelScale: number;
  readonly #curls: readonly number[];
  readonly #pulls: readonly number[];
  readonly #wind: readonly number[];

  constructor(
    { shape, scatter, windAngle, turbulence }: MorphSettings,
    seed: number,
    width: number,
    height: number,
  ) {
    this.#noise = new Noise(seed);
    this.#shape = shape;
    this.#stretch = Math.sqrt(width / height);
    // Beyond this limit, neighbouring paths would diverge too much for the grid to represent them.
    this.#travelScale = Math.min(scatter / Math.sqrt(width * height), 0.8);
    this.#curls = CURL_SPEEDS.map((speed) => 2 * turbulence * speed);
    this.#pulls = PULL_SPEEDS.map((speed) => 2 * turbulence * speed);
    this.#wind = [cosTurns(windAngle / 360), sinTurns(windAngle / 360)];
  }

  /**
   * Traces the path from a start point, and writes it to `paths` at index `at`. The start point's
   * coordinates run from -0.5 to 0.5 across the images.
   */
  trace(paths: Int32Array, at: number, startX: number, startY: number): void {
    const noise = this.#noise;
    const shape = this.#shape;
    const stretch = this.#stretch;
    const travelScale = this.#travelScale;
    const curls = this.#curls;
    const pulls = this.#pulls;
    const windX = this.#wind[0];
    const windY = this.#wind[1];
    // Points that start far from the middle move more slowly, so that the cloud becomes round.
    const squared = startX * startX + startY * startY;
    const gain = BURST_SPEEDS[shape] / (1 + squared * (1.5 + 11 * squared));
    let offsetX = 0;
    let offsetY = 0;
    let midwayX = 0;
    let midwayY = 0;
    for (let step = 0; step < INTEGRATION_STEPS; step++) {
      if (step === INTEGRATION_STEPS / 2) {
        midwayX = offsetX;
        midwayY = offsetY;
      }
      // The outward flow forms jets, because it is drawn sideways towards the directions in which
      // it is fastest. The images count as square here, so that a line of text also bursts up and
      // down.
      let x = startX + offsetX * travelScale;
      let y = startY + offsetY * travelScale;
      const distance = vectorLength(x, y) + 1e-6;
      noise.sample((6 * x) / distance + 8, (6 * y) / distance);
      const sideways = (0.11 * (noise.slopeY * x - noise.slopeX * y)) / distance;
      const outwards = gain * (1 + 0.4 * noise.level);
      let speedX = outwards * x - sideways * y;
      let speedY = outwards * y + sideways * x;

      x = startX * stretch + offsetX * travelScale;
      y = startY / stretch + offsetY * travelScale;
      if (shape === 'swirl') {
        // A clockwise turn, faster near the middle, winds the jets into arms.
        const spin = 1.3 / (0.2 + vectorLength(x, y));
        speedX -= spin * y;
        speedY += spin * x;
      }
      if (shape === 'wind') {
        // The wind blows in bands of unequal speed, which converge upwind and fan out downwind.
        const along = x * windX + y * windY;
        const aside = y * windX - x * windY;
        noise.sample(1.2 * along + 11, 7 * aside + 3);
        const gust = (0.75 + 0.5 * noise.level) / (1 + 2 * aside * aside);
        speedX += gust * windX - 0.9 * along * aside * windY;
        speedY += gust * windY + 0.9 * along * aside * windX;
      }
      for (let octave = 0; octave < 3; octave++) {
        noise.sample(x * CYCLES[octave] + 5.3 * octave + 0.4, y * CYCLES[octave] + 0.7);
        speedX += curls[octave] * noise.slopeY - pulls[octave] * noise.level * noise.slopeX;
        speedY -= curls[octave] * noise.slopeX + pulls[octave] * noise.level * noise.slopeY;
      }
      offsetX += speedX / INTEGRATION_STEPS;
      offsetY += speedY / INTEGRATION_STEPS;
    }
    noise.sample(3 * startX * stretch, (3 * startY) / stretch + 8);
    const bendX = midwayX - offsetX / 2;
    const bendY = midwayY - offsetY / 2;
    const length = vectorLength(vectorLength(offsetX, offsetY), 2 * vectorLength(bendX, bendY));
    const scale = PATH_ONE * Math.min(1, LONGEST_PATH / length);
    paths[at] = scale * offsetX;
    paths[at + 1] = scale * offsetY;
    paths[at + 2] = scale * bendX;
    paths[at + 3] = scale * bendY;
    paths[at + 4] = PATH_ONE * clamp(0.5 + 0.6 * noise.level, 0, 1);
  }
}

/**
 * Traces a path from each point of a grid of `side` × `side` squares over the images. A path has
 * five numbers: x and y of its end, x and y of its midpoint's offset from the chord, and a smooth
 * noise value from 0 to 1. Lengths are in units of `scatter`.
 */
export function* tracePaths(
  settings: MorphSettings,
  seed: number,
  width: number,
  height: number,
  side: number,
): Steps<Int32Array> {
  const paths = new Int32Array((side + 1) * (side + 1) * PATH_FIELDS);
  const field = new FlatFlow(settings, seed, width, height);
  for (let row = 0, at = 0; row <= side; row++) {
    for (let column = 0; column <= side; column++, at += PATH_FIELDS) {
      field.trace(paths, at, column / side - 0.5, row / side - 0.5);
    }
    yield;
  }
  return paths;
}
