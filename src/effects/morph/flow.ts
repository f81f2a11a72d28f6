// The air that carries the particles. A drift gives the cloud its shape, eddies stir it, and a pull
// towards the zero lines of the same noise draws it into wisps. Positions are from the middle of the
// images, in units of their span.
import { cosTurns, sinTurns } from '../../math/scalar.js';
import { Noise } from './noise.js';
import type { MorphSettings } from './options.js';

const STEPS = 12;
/** `cycles` are per span; `stir` and `pull` are speeds. */
const OCTAVES = [
  { cycles: 2.3, stir: 0.2, pull: 0 },
  { cycles: 5.1, stir: 0.19, pull: 0.2 },
  { cycles: 11.3, stir: 0.12, pull: 0.17 },
] as const;
const BURST_SPEEDS = { burst: 1.75, swirl: 0.7, wind: 0.45 } as const;

/** The numbers that `trace` gives for each starting point. */
export const PATH_FIELDS = 5;

export class Flow {
  readonly #noise: Noise;
  readonly #shape: MorphSettings['shape'];
  readonly #windX: number;
  readonly #windY: number;
  /** The width of the images, in spans. */
  readonly #stretch: number;
  /** How far a speed of 1 carries a particle, in spans. */
  readonly #reach: number;
  #vx = 0;
  #vy = 0;

  constructor(settings: MorphSettings, seed: number, width: number, height: number) {
    this.#stretch = Math.sqrt(width / height);
    // Much further, and neighbouring paths would part too far for a grid of them to follow.
    this.#reach = Math.min(settings.scatter / Math.sqrt(width * height), 0.8);
    this.#noise = new Noise(seed);
    this.#shape = settings.shape;
    this.#windX = cosTurns(settings.windAngle / 360);
    this.#windY = sinTurns(settings.windAngle / 360);
  }

  /** Outwards, in jets: the air is drawn sideways to the directions in which it is fastest. */
  #burst(x: number, y: number, gain: number): void {
    const noise = this.#noise;
    const distance = Math.sqrt(x * x + y * y) + 1e-6;
    const outX = x / distance;
    const outY = y / distance;
    noise.sample(6 * outX + 8, 6 * outY);
    const sideways = 0.11 * (noise.slopeY * outX - noise.slopeX * outY);
    const outwards = gain * (1 + 0.4 * noise.value);
    this.#vx = outwards * x - sideways * y;
    this.#vy = outwards * y + sideways * x;
  }

  /** Adds the wind: streamers of unequal speed, which narrow behind and fan out ahead. */
  #gust(x: number, y: number): void {
    const along = x * this.#windX + y * this.#windY;
    const across = y * this.#windX - x * this.#windY;
    this.#noise.sample(1.2 * along + 11, 7 * across + 3);
    const speed = (0.75 + 0.5 * this.#noise.value) / (1 + 2 * across * across);
    const sideways = 0.9 * along * across;
    this.#vx += speed * this.#windX - sideways * this.#windY;
    this.#vy += speed * this.#windY + sideways * this.#windX;
  }

  /** Adds a clockwise turn, faster near the middle, which winds jets into arms. */
  #spin(x: number, y: number): void {
    const spin = 1.3 / (0.2 + Math.sqrt(x * x + y * y));
    this.#vx -= spin * y;
    this.#vy += spin * x;
  }

  #stir(x: number, y: number): void {
    const noise = this.#noise;
    for (let octave = 0; octave < OCTAVES.length; octave++) {
      const { cycles, stir, pull } = OCTAVES[octave];
      noise.sample(x * cycles + 5.3 * octave + 0.4, y * cycles + 0.7);
      this.#vx += stir * noise.slopeY - pull * noise.value * noise.slopeX;
      this.#vy -= stir * noise.slopeX + pull * noise.value * noise.slopeY;
    }
  }

  /**
   * Follows the air from a point, given from -0.5 to 0.5 across the images. Writes, in units of
   * `scatter`, where that ends and how far its midpoint lies off the chord; then a smooth noise.
   */
  trace(out: Float32Array, at: number, across: number, down: number): void {
    const reach = this.#reach;
    const startX = across * this.#stretch;
    const startY = down / this.#stretch;
    // What starts far out goes slower, so that corners fall back into a round front.
    const squared = across * across + down * down;
    const gain = BURST_SPEEDS[this.#shape] / (1 + squared * (1.5 + 11 * squared));
    let x = 0;
    let y = 0;
    for (let step = 1; step <= STEPS; step++) {
      // As if the images were square, so that a line of text bursts up and down as well.
      this.#burst(across + x * reach, down + y * reach, gain);
      if (this.#shape === 'swirl') this.#spin(startX + x * reach, startY + y * reach);
      if (this.#shape === 'wind') this.#gust(startX + x * reach, startY + y * reach);
      this.#stir(startX + x * reach, startY + y * reach);
      x += this.#vx / STEPS;
      y += this.#vy / STEPS;
      if (step === STEPS / 2) {
        out[at + 2] = x;
        out[at + 3] = y;
      }
    }
    out[at] = x;
    out[at + 1] = y;
    out[at + 2] -= x / 2;
    out[at + 3] -= y / 2;
    this.#noise.sample(3 * startX, 3 * startY + 8);
    out[at + 4] = this.#noise.value;
  }
}
