import type { Device, Offscreen, TargetLender } from './device.js';

/** An idle target goes once this many loans have passed it by, as after a resize. */
const PATIENCE = 256;
/** Or sooner, while the idle ones hold more pixels than this: four frames of 4K. */
const MAX_IDLE_PIXELS = 2 ** 25;

/** Offscreen targets, read bilinearly, that all the effects on a device share. */
export class TargetPool implements TargetLender {
  readonly #device: Pick<Device, 'offscreen'>;
  /** When each was given back, oldest first. */
  readonly #idle = new Map<Offscreen, number>();
  #loans = 0;

  constructor(device: Pick<Device, 'offscreen'>) {
    this.#device = device;
  }

  lend(width: number, height: number, use: (target: Offscreen) => void): void {
    const target = this.#take(width, height);
    try {
      use(target);
    } finally {
      this.#idle.set(target, ++this.#loans);
      this.#trim();
    }
  }

  clear(): void {
    for (const target of this.#idle.keys()) target.dispose();
    this.#idle.clear();
  }

  #take(width: number, height: number): Offscreen {
    for (const target of this.#idle.keys()) {
      if (target.width !== width || target.height !== height) continue;
      this.#idle.delete(target);
      return target;
    }
    return this.#device.offscreen(width, height, { smooth: true });
  }

  #trim(): void {
    let pixels = 0;
    for (const { width, height } of this.#idle.keys()) pixels += width * height;
    for (const [target, returnedAt] of this.#idle) {
      const age = this.#loans - returnedAt;
      if (age === 0 || (age < PATIENCE && pixels <= MAX_IDLE_PIXELS)) return;
      pixels -= target.width * target.height;
      this.#idle.delete(target);
      target.dispose();
    }
  }
}
