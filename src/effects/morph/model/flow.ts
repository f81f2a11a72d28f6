// The air that carries the particles. A drift gives the cloud its shape, eddies stir it, and a pull
// towards the zero lines of the same noise draws it into wisps. Positions are from the middle of the
// images, in units of their span.
import { clamp, cosTurns, lengthOf, sinTurns } from '../../../core/math/scalar.js';
import type { MorphSettings } from '../options.js';
import { Noise } from './noise.js';
import type { Steps } from './steps.js';

const STEPS = 12;
/** For each octave of eddies: its cycles to a span, and the speeds at which it stirs and pulls
 * at a `turbulence` of a half. */
const CYCLES = [2.3, 5.1, 11.3];
const STIRS = [0.2, 0.19, 0.12];
const PULLS = [0, 0.2, 0.17];
const BURST_SPEEDS = { burst: 1.75, swirl: 0.7, wind: 0.45 } as const;

/** The numbers that each path has, and the value that stands for 1. */
export const PATH_FIELDS = 5;
export const PATH_ONE = 4096;
/** Arcs are limited far below this, which keeps their arithmetic within 32 bits. */
const LONGEST_PATH = 6;

class FlowField {
  readonly #noise: Noise;
  readonly #shape: MorphSettings['shape'];
  readonly #stretch: number;
  readonly #reach: number;
  readonly #stirs: readonly number[];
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
    // Much further, and neighbouring paths would part too far for a grid of them to follow.
    this.#reach = Math.min(scatter / Math.sqrt(width * height), 0.8);
    this.#stirs = STIRS.map((speed) => 2 * turbulence * speed);
    this.#pulls = PULLS.map((speed) => 2 * turbulence * speed);
    this.#wind = [cosTurns(windAngle / 360), sinTurns(windAngle / 360)];
  }

  /** Writes, at `at`, the path from a point of the images, whose sides run from -0.5 to 0.5. */
  trace(paths: Int32Array, at: number, across: number, down: number): void {
    const noise = this.#noise;
    const shape = this.#shape;
    const stretch = this.#stretch;
    const reach = this.#reach;
    const stirs = this.#stirs;
    const pulls = this.#pulls;
    const windX = this.#wind[0];
    const windY = this.#wind[1];
    // What starts far out goes slower, so that corners fall back into a round front.
    const squared = across * across + down * down;
    const gain = BURST_SPEEDS[shape] / (1 + squared * (1.5 + 11 * squared));
    let goneX = 0;
    let goneY = 0;
    let midwayX = 0;
    let midwayY = 0;
    for (let step = 0; step < STEPS; step++) {
      if (step === STEPS / 2) {
        midwayX = goneX;
        midwayY = goneY;
      }
      // Outwards, in jets: the air is drawn sideways to the directions in which it is fastest. The
      // images count as square here, so that a line of text bursts up and down as well.
      let x = across + goneX * reach;
      let y = down + goneY * reach;
      const distance = lengthOf(x, y) + 1e-6;
      noise.probe((6 * x) / distance + 8, (6 * y) / distance);
      const sideways = (0.11 * (noise.slopeY * x - noise.slopeX * y)) / distance;
      const outwards = gain * (1 + 0.4 * noise.level);
      let speedX = outwards * x - sideways * y;
      let speedY = outwards * y + sideways * x;

      x = across * stretch + goneX * reach;
      y = down / stretch + goneY * reach;
      if (shape === 'swirl') {
        // A clockwise turn, faster near the middle, winds the jets into arms.
        const spin = 1.3 / (0.2 + lengthOf(x, y));
        speedX -= spin * y;
        speedY += spin * x;
      }
      if (shape === 'wind') {
        // Streamers of unequal speed narrow behind, and fan out ahead.
        const along = x * windX + y * windY;
        const aside = y * windX - x * windY;
        noise.probe(1.2 * along + 11, 7 * aside + 3);
        const gust = (0.75 + 0.5 * noise.level) / (1 + 2 * aside * aside);
        speedX += gust * windX - 0.9 * along * aside * windY;
        speedY += gust * windY + 0.9 * along * aside * windX;
      }
      for (let octave = 0; octave < 3; octave++) {
        noise.probe(x * CYCLES[octave] + 5.3 * octave + 0.4, y * CYCLES[octave] + 0.7);
        speedX += stirs[octave] * noise.slopeY - pulls[octave] * noise.level * noise.slopeX;
        speedY -= stirs[octave] * noise.slopeX + pulls[octave] * noise.level * noise.slopeY;
      }
      goneX += speedX / STEPS;
      goneY += speedY / STEPS;
    }
    noise.probe(3 * across * stretch, (3 * down) / stretch + 8);
    const bendX = midwayX - goneX / 2;
    const bendY = midwayY - goneY / 2;
    const length = lengthOf(lengthOf(goneX, goneY), 2 * lengthOf(bendX, bendY));
    const scale = PATH_ONE * Math.min(1, LONGEST_PATH / length);
    paths[at] = scale * goneX;
    paths[at + 1] = scale * goneY;
    paths[at + 2] = scale * bendX;
    paths[at + 3] = scale * bendY;
    paths[at + 4] = PATH_ONE * clamp(0.5 + 0.6 * noise.level, 0, 1);
  }
}

/**
 * Follows the air from each corner of a grid over the images, `side` cells across. A path is, in
 * units of `scatter`, where it ends and how far its midpoint lies off the chord; then a smooth noise
 * from 0 to 1.
 */
export function* tracePaths(
  settings: MorphSettings,
  seed: number,
  width: number,
  height: number,
  side: number,
): Steps<Int32Array> {
  const paths = new Int32Array((side + 1) * (side + 1) * PATH_FIELDS);
  const air = new FlowField(settings, seed, width, height);
  for (let row = 0, at = 0; row <= side; row++) {
    for (let column = 0; column <= side; column++, at += PATH_FIELDS) {
      air.trace(paths, at, column / side - 0.5, row / side - 0.5);
    }
    yield;
  }
  return paths;
}
