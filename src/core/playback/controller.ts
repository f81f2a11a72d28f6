// What the controllers of all effects share: a clock, and an end.
import { checkAmount, checkFinite } from '../options/check.js';
import type { Controls } from './controls.js';

/** An effect that moves on with its host's clock. */
export interface Clocked {
  /** Set it to false to leave the host's clock, and call `advance` yourself. */
  autoUpdate: boolean;
  /** Multiplies the host's clock for this effect. At 0 it holds still. */
  timeScale: number;
  /** Moves on by exactly so many seconds, whatever `timeScale` is. */
  advance(seconds: number): void;
}

export const CLOCK_CONTROLS: Controls<Clocked> = {
  properties: ['autoUpdate', 'timeScale'],
  methods: ['advance'],
};

export abstract class Controller implements Clocked {
  autoUpdate = true;
  #timeScale = 1;
  #fate: string | undefined;

  /** `name` is what errors call the effect. */
  constructor(readonly name: string) {}

  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(timeScale: number) {
    checkFinite('timeScale', timeScale);
    this.#timeScale = timeScale;
  }

  get hasEnded(): boolean {
    return this.#fate !== undefined;
  }

  advance(seconds: number): void {
    checkAmount('seconds', seconds);
    if (!this.hasEnded) this.elapse(seconds);
  }

  /** The host calls this once a frame, with the seconds that have passed on its own clock. */
  tick(seconds: number): void {
    if (this.autoUpdate && !this.hasEnded) this.elapse(seconds * this.#timeScale);
  }

  /** Stops it for good. `fate` is the host's word for that. */
  end(fate: 'destroyed' | 'disposed'): void {
    this.#fate = fate;
  }

  checkAlive(): void {
    if (this.#fate) throw new Error(`This ${this.name} has been ${this.#fate}. Make a new one.`);
  }

  /** `seconds` is negative under a negative `timeScale`. */
  protected abstract elapse(seconds: number): void;
}
