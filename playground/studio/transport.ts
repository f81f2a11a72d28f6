import { Clock } from '../clock.js';
import type { Scene } from '../demos/demo.js';
import { el } from '../dom.js';

/** Play, pause and the scrubber. */
export class Transport {
  readonly element: HTMLElement;
  readonly clock: Clock;
  /** Runs on past the loop while it plays, so that a trail is not cut where the loop joins. */
  seconds: number;
  #loop: number;
  readonly #scrubber: HTMLInputElement;
  readonly #stamp = el('span', { className: 'stamp', ariaHidden: 'true' });

  /** It starts paused at `pausedAt`, if there is one. */
  constructor(scene: Scene, pausedAt: number | undefined, draw: () => void, signal: AbortSignal) {
    this.#loop = scene.seconds;
    this.#scrubber = el('input', {
      type: 'range',
      max: `${scene.seconds}`,
      step: '0.02',
      ariaLabel: 'Time',
    });
    this.clock = new Clock((elapsed) => {
      this.seconds += elapsed;
      this.#show();
      draw();
    }, signal);
    if (pausedAt !== undefined) this.clock.setPlaying(false);
    this.seconds = pausedAt ?? (this.clock.isPlaying ? 0 : scene.poster);
    this.#scrubber.oninput = () => {
      this.seconds = this.#scrubber.valueAsNumber;
      this.clock.setPlaying(false);
    };
    this.element = el(
      'div',
      { className: 'transport' },
      this.clock.button,
      this.#scrubber,
      this.#stamp,
    );
  }

  setLoop(seconds: number): void {
    this.#loop = seconds;
    this.#scrubber.max = `${seconds}`;
    this.#show();
  }

  /** Where it stands, or nothing while it plays. It moves to just the moment that a link can hold. */
  settle(): number | undefined {
    if (this.clock.isPlaying) return undefined;
    this.seconds = Number(this.#inLoop.toFixed(2));
    return this.seconds;
  }

  get #inLoop(): number {
    return this.seconds > this.#loop ? this.seconds % this.#loop : this.seconds;
  }

  #show(): void {
    this.#scrubber.valueAsNumber = this.#inLoop;
    this.#scrubber.style.setProperty('--filled', `${(100 * this.#inLoop) / this.#loop}%`);
    this.#stamp.textContent = `${this.#inLoop.toFixed(2)} s`;
  }
}
