// Gives a morph, which has no time of its own, the controls that all its players have. A host
// forwards them, calls `advance` on its engine's clock, draws `progress`, and pauses it on destroy.
import { clamp } from '../math/scalar.js';
import { checkFinite, refuse } from '../options/check.js';
import { number } from '../options/spec.js';
import { MOTION_OPTIONS, type MotionOptions } from './reduced-motion.js';

/** What an engine's morph takes besides the options of `Morph`. */
export interface PlayOptions extends MotionOptions {
  /** Seconds from one image to the next, 2 by default. */
  duration?: number;
}

export const PLAY_OPTIONS = {
  duration: { ...number(2, 0, 3600, 's'), meaning: 'Time from one image to the next.' },
  ...MOTION_OPTIONS,
} as const;

/** Lets 120 frames of 1/60 s add up to 2 s. */
const TOLERANCE = 1e-9;

export class Playhead {
  progress = 0;
  /** Seconds from progress 0 to 1: the option, times the morph's legs. */
  readonly #duration: number;
  readonly #onArrive: ((progress: number) => void) | undefined;
  #goal = 0;
  #settle: ((arrived: boolean) => void) | undefined;

  /** `onArrive` is for the engine's own event. It may start another play. */
  constructor(duration: number, onArrive?: (progress: number) => void) {
    this.#duration = duration;
    this.#onArrive = onArrive;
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
    });
  }

  pause(): void {
    this.#settle?.(false);
    this.#settle = undefined;
  }

  /** Jumps to a progress and stops there. It is clamped, since a tween may overshoot. */
  seek(progress: number): void {
    checkFinite('progress', progress);
    this.pause();
    this.progress = clamp(progress, 0, 1);
  }

  /** `seconds` is not negative. */
  advance(seconds: number): void {
    if (!this.playing) return;
    const remaining = this.#goal - this.progress;
    // With no duration this is infinite or NaN, and either arrives.
    const step = seconds / this.#duration;
    if (Math.abs(remaining) > step + TOLERANCE) {
      this.progress += Math.sign(remaining) * step;
    } else {
      this.progress = this.#goal;
      this.#settle?.(true);
      this.pause();
      this.#onArrive?.(this.#goal);
    }
  }
}
