// three.js has no clock of its own, so effects outside a composer measure the time between renders.
import type { Camera } from 'three';

/** The longest time step, in seconds. It stops an effect from jumping after a tab was hidden. */
export const MAX_FRAME_SECONDS = 0.1;

export class RenderClock {
  #lastSeconds: number | undefined;
  /** The cameras of an `ArrayCamera` that have drawn since time last advanced. */
  readonly #eyes = new Set<Camera>();

  /**
   * Returns the seconds since the last render. Time advances only for the first camera of an
   * `ArrayCamera`, so that both eyes see the same moment.
   */
  read(camera?: Camera): number {
    const eyes = this.#eyes;
    if (camera?.viewport) {
      if (eyes.has(camera)) eyes.clear();
      if (eyes.add(camera).size > 1) return 0;
    }
    const now = performance.now() / 1000;
    const seconds = Math.min(now - (this.#lastSeconds ?? now), MAX_FRAME_SECONDS);
    this.#lastSeconds = now;
    return seconds;
  }
}
