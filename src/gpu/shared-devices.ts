import type { Owned } from './device.js';

/** One device for each of a host's contexts, which lives for as long as any effect on it does. */
export class SharedDevices<Context extends object, HostDevice extends Owned> {
  readonly #create: (context: Context) => HostDevice;
  readonly #shares = new WeakMap<Context, { readonly device: HostDevice; users: number }>();

  constructor(create: (context: Context) => HostDevice) {
    this.#create = create;
  }

  /** Match each call with one of `release`. */
  acquire(context: Context): HostDevice {
    const share = this.#shares.get(context) ?? { device: this.#create(context), users: 0 };
    this.#shares.set(context, share);
    share.users++;
    return share.device;
  }

  release(context: Context): void {
    const share = this.#shares.get(context);
    if (!share || --share.users > 0) return;
    this.#shares.delete(context);
    share.device.dispose();
  }
}
