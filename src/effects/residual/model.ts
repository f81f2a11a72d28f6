import { checkAmount } from '../../core/options/check.js';
import { keepGiven, mergeOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { RESIDUAL_OPTIONS, type ResidualOptions, type ResidualSettings } from './options.js';

/** Lets thirds and the like add up to a whole step. */
const TOLERANCE = 1e-6;

/**
 * The options of a surface, and the pace of its fade. That spreads the 255 levels of alpha over
 * `count + 1` steps. No single whole step does so for most counts, so the steps differ by one; yet
 * any `count + 1` in a row add up to exactly 255, and any `count` to less.
 */
export class ResidualModel {
  options!: ResidualSettings;
  readonly #owner: string;
  #given: ResidualOptions = {};
  /** Steps since the last whole period. */
  #phase = 0;

  /** `owner` names the effect in errors. */
  constructor(owner: string, options: ResidualOptions) {
    this.#owner = owner;
    this.set(options);
  }

  set(changes: ResidualOptions): void {
    const given = mergeOptions(this.#owner, this.#given, changes);
    this.options = resolveOptions(this.#owner, RESIDUAL_OPTIONS, given);
    this.#given = keepGiven(given, this.options);
  }

  /** Moves on, and returns the whole levels to add to every alpha. Fractions carry over. */
  step(steps: number): number {
    checkAmount('steps', steps);
    const period = this.options.count + 1;
    const start = this.#phase;
    const end = start + Math.min(steps, period);
    this.#phase = end % period;
    const levels =
      Math.floor((255 * end) / period + TOLERANCE) - Math.floor((255 * start) / period + TOLERANCE);
    return this.options.fog ? levels : 0 - levels;
  }
}
