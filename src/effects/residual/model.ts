import { checkNonNegative } from '../../core/options/check.js';
import { copyGivenOptions, mergeOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { RESIDUAL_OPTIONS, type ResidualOptions, type ResidualSettings } from './options.js';

/** Absorbs floating-point error, so that fractions such as thirds add up to a whole step. */
const EPSILON = 1e-6;

/**
 * Holds a surface's options, and computes how much alpha each step removes.
 *
 * A fade spreads the 255 levels of alpha over `count + 1` steps. For most counts that division is
 * not exact, so the steps differ by one level. Any `count + 1` consecutive steps still add up to
 * exactly 255, and any `count` steps add up to less.
 */
export class ResidualModel {
  options!: ResidualSettings;
  readonly #effectName: string;
  #given: ResidualOptions = {};
  /** The position, in steps, within the current cycle of `count + 1` steps. */
  #phase = 0;

  /** `effectName` appears in error messages. */
  constructor(effectName: string, options: ResidualOptions) {
    this.#effectName = effectName;
    this.set(options);
  }

  set(changes: ResidualOptions): void {
    const given = mergeOptions(this.#effectName, this.#given, changes);
    this.options = resolveOptions(this.#effectName, RESIDUAL_OPTIONS, given);
    this.#given = copyGivenOptions(given, this.options);
  }

  /**
   * Advances by `steps`, and returns the whole number to add to every alpha, which is negative
   * except for fog. Fractions carry over to the next call.
   */
  step(steps: number): number {
    checkNonNegative('steps', steps);
    const period = this.options.count + 1;
    const start = this.#phase;
    const end = start + Math.min(steps, period);
    this.#phase = end % period;
    const levels =
      Math.floor((255 * end) / period + EPSILON) - Math.floor((255 * start) / period + EPSILON);
    return this.options.fog ? levels : 0 - levels;
  }
}
