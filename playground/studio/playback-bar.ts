import { Clock } from '../clock.js';
import type { Scene } from '../demos/demo.js';
import { el } from '../dom.js';

/** The play/pause button, the scrubber and the time display. */
export class PlaybackBar {
  readonly element: HTMLElement;
  readonly clock: Clock;
  /**
   * The current time. It keeps growing past the loop's end, so that a trail is not cut off there.
   */
  seconds: number;
  #loopDuration: number;
  readonly #scrubber: HTMLInputElement;
  readonly #timeLabel = el('span', { className: 'stamp', ariaHidden: 'true' });

  /** Playback starts paused at `pausedAt` seconds, if that is given. */
  constructor(scene: Scene, pausedAt: number | undefined, draw: () => void, signal: AbortSignal) {
    this.#loopDuration = scene.seconds;
    this.#scrubber = el('input', {
      type: 'range',
      max: `${scene.seconds}`,
      step: '0.02',
      ariaLabel: 'Time',
    });
    this.clock = new Clock((elapsed) => {
      this.seconds += elapsed;
      this.#updateDisplay();
      draw();
    }, signal);
    if (pausedAt !== undefined) this.clock.setPlaying(false);
    this.seconds = pausedAt ?? (this.clock.isPlaying ? 0 : scene.posterTime);
    this.#scrubber.oninput = () => {
      this.seconds = this.#scrubber.valueAsNumber;
      this.clock.setPlaying(false);
    };
    this.element = el(
      'div',
      { className: 'transport' },
      this.clock.button,
      this.#scrubber,
      this.#timeLabel,
    );
  }

  setLoopDuration(seconds: number): void {
    this.#loopDuration = seconds;
    this.#scrubber.max = `${seconds}`;
    this.#updateDisplay();
  }

  /**
   * While paused, wraps the time into the loop, rounds it to hundredths and returns it, so that the
   * preview shows exactly the time that the link holds. Returns `undefined` while playing.
   */
  snapPausedTime(): number | undefined {
    if (this.clock.isPlaying) return undefined;
    this.seconds = Number(this.#timeInLoop.toFixed(2));
    return this.seconds;
  }

  get #timeInLoop(): number {
    return this.seconds > this.#loopDuration ? this.seconds % this.#loopDuration : this.seconds;
  }

  #updateDisplay(): void {
    this.#scrubber.valueAsNumber = this.#timeInLoop;
    this.#scrubber.style.setProperty(
      '--filled',
      `${(100 * this.#timeInLoop) / this.#loopDuration}%`,
    );
    this.#timeLabel.textContent = `${this.#timeInLoop.toFixed(2)} s`;
  }
}
