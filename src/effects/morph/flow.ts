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

/** The numbers that `trace` gives for each starting point. */
export const PATH_FIELDS = 5;

export class Flow {
  readonly #noise: Noise;
  readonly #shape: MorphSettings['shape'];
  readonly #windX: number;
  readonly #windY: number;
  #vx = 0;
  #vy = 0;

  constructor(settings: MorphSettings, seed: number) {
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

  /** Downwind, fanning out, and billowing as a plume does. */
  #gust(x: number, y: number): void {
    const noise = this.#noise;
    noise.sample(3.1 * x + 11, 3.1 * y + 3);
    const speed = 0.75 + 0.3 * noise.value;
    this.#vx = speed * this.#windX + 0.35 * x + 0.3 * noise.slopeY;
    this.#vy = speed * this.#windY + 0.35 * y - 0.3 * noise.slopeX;
  }

  #drift(x: number, y: number, gain: number): void {
    if (this.#shape === 'wind') {
      this.#gust(x, y);
    } else if (this.#shape === 'swirl') {
      this.#burst(x, y, 0.4 * gain);
      const spin = 1.3 / (0.2 + Math.sqrt(x * x + y * y));
      this.#vx -= spin * y;
      this.#vy += spin * x;
    } else {
      this.#burst(x, y, gain);
    }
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
   * Follows the air from a point, for a time in which a speed of 1 covers `reach`. Writes, in units
   * of `reach`, where that ends and how far its midpoint lies off the chord; then a smooth noise.
   */
  trace(out: Float32Array, at: number, startX: number, startY: number, reach: number): void {
    // What starts far out goes slower, so that corners fall back into a round front.
    const squared = startX * startX + startY * startY;
    const gain = 1.9 / (1 + 4.5 * squared);
    let x = 0;
    let y = 0;
    for (let step = 1; step <= STEPS; step++) {
      this.#drift(startX + x * reach, startY + y * reach, gain);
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
