// What a host returns must be the engine's own kind of object, so it cannot also extend a controller.
// It holds one as `controller`, and these helpers give it that controller's public members.

/** The members of a controller that users see. */
export interface Controls<Members> {
  readonly properties: readonly (keyof Members & string)[];
  readonly methods: readonly (keyof Members & string)[];
}

interface Controlled {
  readonly controller: Record<string, unknown>;
}

// biome-ignore lint/suspicious/noExplicitAny: TypeScript knows a mixin by this very signature
type Mixin<Instance> = abstract new (...args: any[]) => Instance;

/** Forwards members from `object` to its `controller`. A method that chains returns the object. */
export function forwardControls<Members>(object: object, controls: Controls<Members>): void {
  for (const name of controls.properties) {
    Object.defineProperty(object, name, {
      configurable: true,
      get(this: Controlled): unknown {
        return this.controller[name];
      },
      set(this: Controlled, value: unknown): void {
        this.controller[name] = value;
      },
    });
  }
  for (const name of controls.methods) {
    Object.defineProperty(object, name, {
      configurable: true,
      writable: true,
      value(this: Controlled, ...args: unknown[]): unknown {
        const { controller } = this;
        const result = Reflect.apply(controller[name] as () => unknown, controller, args);
        return result === controller ? this : result;
      },
    });
  }
}

/** A class to extend in place of `base`. The subclass supplies `controller`. */
export function withControls<Base extends Mixin<object>, Members>(
  base: Base,
  controls: Controls<Members>,
): Base & Mixin<Members> {
  abstract class WithControls extends base {}
  forwardControls(WithControls.prototype, controls);
  return WithControls as Base & Mixin<Members>;
}
