// The base class of every effect's controller. It connects the effect to the host's clock, and
// tracks whether the effect has been destroyed.
import { checkFinite, checkNonNegative } from '../options/check.js';
import type { Controls } from './controls.js';

/** An effect that advances with its host's clock. */
export interface Clocked {
  /** Whether the host's clock advances the effect. Set it to false to call `advance` yourself. */
  autoUpdate: boolean;
  /** Multiplies the speed of the host's clock for this effect. At 0 the effect is frozen. */
  timeScale: number;
  /** Advances the effect by exactly this many seconds, ignoring `timeScale`. */
  advance(seconds: number): void;
}

export const CLOCK_CONTROLS: Controls<Clocked> = {
  properties: ['autoUpdate', 'timeScale'],
  methods: ['advance'],
};

export abstract class Controller implements Clocked {
  autoUpdate = true;
  #timeScale = 1;
  #endReason: string | undefined;

  /** `name` is the effect's name in error messages. */
  constructor(readonly name: string) {}

  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(timeScale: number) {
    checkFinite('timeScale', timeScale);
    this.#timeScale = timeScale;
  }

  get hasEnded(): boolean {
    return this.#endReason !== undefined;
  }

  advance(seconds: number): void {
    checkNonNegative('seconds', seconds);
    if (!this.hasEnded) this.elapse(seconds);
  }

  /** The host calls this once a frame, with the seconds that have passed on its own clock. */
  tick(seconds: number): void {
    if (this.autoUpdate && !this.hasEnded) this.elapse(seconds * this.#timeScale);
  }

  /** Stops the effect permanently. `reason` is the host's own term, for later error messages. */
  end(reason: 'destroyed' | 'disposed'): void {
    this.#endReason = reason;
  }

  /** Throws if the effect has ended. */
  checkAlive(): void {
    if (this.#endReason)
      throw new Error(`This ${this.name} has been ${this.#endReason}. Make a new one.`);
  }

  /** Advances the effect's own state. `seconds` is negative when `timeScale` is. */
  protected abstract elapse(seconds: number): void;
}
