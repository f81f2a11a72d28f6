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
    const period = this.#period;
    const start = this.#phase;
    const end = start + Math.min(steps, period);
    this.#phase = end % period;
    return (
      Math.floor((255 * end) / period + TOLERANCE) - Math.floor((255 * start) / period + TOLERANCE)
    );
  }
}
