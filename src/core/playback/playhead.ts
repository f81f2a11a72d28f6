// A progress from 0 to 1 that can be played to a goal, paused and sought.
import { clamp } from '../math/scalar.js';
import { checkFinite, refuse } from '../options/check.js';

/** Lets 120 frames of 1/60 s add up to 2 s. */
const TOLERANCE = 1e-9;

export class Playhead {
  progress = 0;
  /** Seconds from progress 0 to 1. */
  duration: number;
  #goal = 0;
  #settle: ((arrived: boolean) => void) | undefined;
  #hasArrived = false;

  constructor(duration: number) {
    this.duration = duration;
  }

  get playing(): boolean {
    return !!this.#settle;
  }

  /** Plays from where it is to a progress. Resolves to true there, or to false if interrupted. */
  play(to = 1): Promise<boolean> {
    if (!(typeof to === 'number' && to >= 0 && to <= 1)) {
      refuse('to', 'a number from 0 to 1', to, typeof to === 'number');
    }
    this.pause();
    this.#goal = to;
    return new Promise((resolve) => {
      this.#settle = resolve;
      // With nothing to play, the promise does not wait for a clock that may not be running.
      this.#move(0);
    });
  }

  pause(): void {
    this.#settle?.(false);
    this.#settle = undefined;
    this.#hasArrived = false;
  }

  /** Jumps to a progress and stops there. It is clamped, since a tween may overshoot. */
  seek(progress: number): void {
    checkFinite('progress', progress);
    this.pause();
    this.progress = clamp(progress, 0, 1);
  }

  /**
   * Moves on, and says whether a play has arrived since the last call. Only this tells of arrivals,
   * so a listener that plays again cannot recurse. `seconds` is not negative.
   */
  advance(seconds: number): boolean {
    if (this.playing) this.#move(seconds);
    const hasArrived = this.#hasArrived;
    this.#hasArrived = false;
    return hasArrived;
  }

  #move(seconds: number): void {
    const remaining = this.#goal - this.progress;
    // With no duration this is infinite or NaN, and either arrives.
    const step = seconds / this.duration;
    if (Math.abs(remaining) > step + TOLERANCE) {
      this.progress += Math.sign(remaining) * step;
      return;
    }
    this.progress = this.#goal;
    this.#settle?.(true);
    this.#settle = undefined;
    this.#hasArrived = true;
  }
}
