// The playback position of an animation: a progress from 0 to 1, with play, pause and seek.
import { clamp } from '../math/scalar.js';
import { checkFinite, throwInvalid } from '../options/check.js';

/** Absorbs floating-point error, so that 120 frames of 1/60 s complete a play of 2 s. */
const EPSILON = 1e-9;

export class Playhead {
  progress = 0;
  /** Seconds from progress 0 to 1. */
  duration: number;
  #target = 0;
  /** Resolves the promise that `play` returned. It is set only while playing. */
  #resolvePlay: ((arrived: boolean) => void) | undefined;
  #hasArrived = false;

  constructor(duration: number) {
    this.duration = duration;
  }

  get playing(): boolean {
    return !!this.#resolvePlay;
  }

  /**
   * Plays from the current progress to `to`. The promise resolves to true on arrival, or to false
   * if the play is interrupted.
   */
  play(to = 1): Promise<boolean> {
    if (!(typeof to === 'number' && to >= 0 && to <= 1)) {
      throwInvalid('to', 'a number from 0 to 1', to, typeof to === 'number');
    }
    this.pause();
    this.#target = to;
    return new Promise((resolve) => {
      this.#resolvePlay = resolve;
      // If the playhead is already at the target, or the duration is 0, resolve now instead of
      // waiting for a clock that may not be running.
      this.#move(0);
    });
  }

  pause(): void {
    this.#resolvePlay?.(false);
    this.#resolvePlay = undefined;
    this.#hasArrived = false;
  }

  /** Jumps to a progress and pauses. The progress is clamped, because a tween may overshoot. */
  seek(progress: number): void {
    checkFinite('progress', progress);
    this.pause();
    this.progress = clamp(progress, 0, 1);
  }

  /**
   * Advances by `seconds`, which must not be negative, and returns whether a play has reached its
   * target since the last call. Arrivals are reported here and never from inside `play`, so a
   * completion listener that calls `play` again cannot recurse.
   */
  advance(seconds: number): boolean {
    if (this.playing) this.#move(seconds);
    const hasArrived = this.#hasArrived;
    this.#hasArrived = false;
    return hasArrived;
  }

  #move(seconds: number): void {
    const remaining = this.#target - this.progress;
    // With a duration of 0 the step is infinite or NaN. Both fail the comparison below, so the
    // playhead arrives at once.
    const step = seconds / this.duration;
    if (Math.abs(remaining) > step + EPSILON) {
      this.progress += Math.sign(remaining) * step;
      return;
    }
    this.progress = this.#target;
    this.#resolvePlay?.(true);
    this.#resolvePlay = undefined;
    this.#hasArrived = true;
  }
}
