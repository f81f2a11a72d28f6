import { button, notify } from './dom.js';

/** Caps the time step, so that an animation does not jump after a stall or a hidden tab. */
const MAX_STEP_SECONDS = 0.1;

/**
 * An animation loop with a play/pause button. While playing, it calls `onFrame` on every animation
 * frame with the seconds since the last one. It starts paused if the visitor prefers reduced
 * motion.
 */
export class Clock {
  readonly button = button('', () => this.setPlaying(!this.#isPlaying), 'play');
  /** Called after every `setPlaying`, such as when the visitor presses the button. */
  onToggle?: () => void;
  readonly #onFrame: (seconds: number) => void;
  readonly #signal: AbortSignal;
  #isPlaying = false;
  #previousTime: number | undefined;
  #requestId = 0;

  constructor(onFrame: (seconds: number) => void, signal: AbortSignal) {
    this.#onFrame = onFrame;
    this.#signal = signal;
    this.setPlaying(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying !== this.#isPlaying) this.#previousTime = undefined;
    this.#isPlaying = isPlaying;
    this.button.textContent = isPlaying ? 'Pause' : 'Play';
    this.onToggle?.();
    this.requestFrame();
  }

  /** Requests one frame, even while paused. Requests made before that frame are merged. */
  requestFrame(): void {
    this.#requestId ||= requestAnimationFrame((now) => this.#runFrame(now));
  }

  #runFrame(now: number): void {
    this.#requestId = 0;
    if (this.#signal.aborted) return;
    const elapsed = Math.min((now - (this.#previousTime ?? now)) / 1000, MAX_STEP_SECONDS);
    this.#previousTime = now;
    try {
      this.#onFrame(this.#isPlaying ? elapsed : 0);
      if (this.#isPlaying) this.requestFrame();
    } catch (error) {
      notify(error);
    }
  }
}
