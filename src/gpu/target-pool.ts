import type { Device, Offscreen, TargetLender } from './device.js';

/** An idle target is freed once this many loans have not used it, as happens after a resize. */
const MAX_IDLE_LOANS = 256;
/**
 * The oldest idle targets are freed sooner if all the idle targets together hold more pixels than
 * this, which is about four 4K frames.
 */
const MAX_IDLE_PIXELS = 2 ** 25;

/** A pool of bilinearly sampled offscreen targets, which all the effects on a device share. */
export class TargetPool implements TargetLender {
  readonly #device: Pick<Device, 'offscreen'>;
  /** Maps each idle target to the loan count at which it was returned. The oldest comes first. */
  readonly #idle = new Map<Offscreen, number>();
  #loanCount = 0;

  constructor(device: Pick<Device, 'offscreen'>) {
    this.#device = device;
  }

  lend(width: number, height: number, use: (target: Offscreen) => void): void {
    const target = this.#acquire(width, height);
    try {
      use(target);
    } finally {
      this.#idle.set(target, ++this.#loanCount);
      this.#evictIdle();
    }
  }

  clear(): void {
    for (const target of this.#idle.keys()) target.dispose();
    this.#idle.clear();
  }

  #acquire(width: number, height: number): Offscreen {
    for (const target of this.#idle.keys()) {
      if (target.width !== width || target.height !== height) continue;
      this.#idle.delete(target);
      return target;
    }
    return this.#device.offscreen(width, height, { smooth: true });
  }

  #evictIdle(): void {
    let pixels = 0;
    for (const { width, height } of this.#idle.keys()) pixels += width * height;
    for (const [target, returnedAt] of this.#idle) {
      const age = this.#loanCount - returnedAt;
      if (age === 0 || (age < MAX_IDLE_LOANS && pixels <= MAX_IDLE_PIXELS)) return;
      pixels -= target.width * target.height;
      this.#idle.delete(target);
      target.dispose();
    }
  }
}
