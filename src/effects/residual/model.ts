import { checkAmount } from '../../options/check.js';

/** Lets thirds and the like add up to a whole step. */
const TOLERANCE = 1e-6;

/**
 * Spreads the 255 levels of alpha over `count + 1` steps. No single whole step does that for most
 * counts, so the steps differ by one; yet any `count + 1` in a row add up to exactly 255, and any
 * `count` to less.
 */
export class FadeSchedule {
  readonly #period: number;
  #phase = 0;

  constructor(count: number) {
    this.#period = count + 1;
  }

  /** Moves on, and returns the whole levels that fall due. Fractions carry over. */
  advance(steps: number): number {
    checkAmount('steps', steps);
    const end = this.#phase + Math.min(steps, this.#period);
    const levels = this.#levelAt(end) - this.#levelAt(this.#phase);
    this.#phase = end % this.#period;
    return levels;
  }

  #levelAt(phase: number): number {
    return Math.floor((255 * phase) / this.#period + TOLERANCE);
  }
}
