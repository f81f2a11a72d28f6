// Gives a morph, which has no time of its own, the controls that all its players have. A host
// forwards them, calls `advance` on its engine's clock, draws `progress`, and pauses it on destroy.
import { clamp } from '../math/scalar.js';
import { checkFinite, refuse } from '../options/check.js';
import { MOTION_OPTIONS, type MotionOptions } from './reduced-motion.js';

/** What an engine's morph takes besides the options of `Morph`. */
export interface PlayOptions extends MotionOptions {
  /** Seconds from one image to the next, 2 by default. */
  duration?: number;
}

export const PLAY_OPTIONS = {
  duration: {
    type: 'number',
    default: 2,
    min: 0,
    max: 3600,
    unit: 's',
    meaning: 'Time from one image to the next.',
  },
  ...MOTION_OPTIONS,
} as const;

/** Lets 120 frames of 1/60 s add up to 2 s. */
const TOLERANCE = 1e-9;

export class Playhead {
  /** Seconds from progress 0 to 1: the option, times the morph's legs. */
  readonly #duration: number;
  readonly #onArrive: ((progress: number) => void) | undefined;
  #progress = 0;
  #goal = 0;
  #settle: ((arrived: boolean) => void) | null = null;

  /** `onArrive` is for the engine's own event. It may start another play. */
  constructor(duration: number, onArrive?: (progress: number) => void) {
    this.#duration = duration;
    this.#onArrive = onArrive;
  }

  get progress(): number {
    return this.#progress;
  }

  get playing(): boolean {
    return this.#settle !== null;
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
    this.#settle = null;
  }

  /** Jumps to a progress and stops there. It is clamped, since a tween may overshoot. */
  seek(progress: number): void {
    checkFinite('progress', progress);
    this.pause();
    this.#progress = clamp(progress, 0, 1);
  }

  advance(seconds: number): void {
    if (!this.playing) return;
    const remaining = this.#goal - this.#progress;
    const step = this.#duration > 0 ? Math.max(0, seconds) / this.#duration : 1;
    if (Math.abs(remaining) > step + TOLERANCE) {
      this.#progress += Math.sign(remaining) * step;
      return;
    }
    this.#progress = this.#goal;
    this.#settle?.(true);
    this.pause();
    this.#onArrive?.(this.#goal);
  }
}
