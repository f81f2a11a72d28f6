import { button, notify } from './dom.js';

const LONGEST_FRAME = 0.1;

/** Calls back at each animation frame while it plays. It starts paused under reduced motion. */
export class Clock {
  readonly button = button('', () => this.setPlaying(!this.#isPlaying), 'play');
  /** Called when the visitor plays or pauses. */
  onToggle?: () => void;
  readonly #onFrame: (seconds: number) => void;
  readonly #signal: AbortSignal;
  #isPlaying = false;
  #previous: number | undefined;
  #request = 0;

  constructor(onFrame: (seconds: number) => void, signal: AbortSignal) {
    this.#onFrame = onFrame;
    this.#signal = signal;
    this.setPlaying(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying !== this.#isPlaying) this.#previous = undefined;
    this.#isPlaying = isPlaying;
    this.button.textContent = isPlaying ? 'Pause' : 'Play';
    this.onToggle?.();
    this.requestFrame();
  }

  /** Asks for one frame, even while paused. Many requests make one. */
  requestFrame(): void {
    this.#request ||= requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    this.#request = 0;
    if (this.#signal.aborted) return;
    const elapsed = Math.min((now - (this.#previous ?? now)) / 1000, LONGEST_FRAME);
    this.#previous = now;
    try {
      this.#onFrame(this.#isPlaying ? elapsed : 0);
      if (this.#isPlaying) this.requestFrame();
    } catch (error) {
      notify(error);
    }
  }
}
