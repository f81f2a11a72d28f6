// The object that a host returns must extend one of the engine's classes, so it cannot also extend
// a controller. Instead it has a `controller` property, and these helpers forward the controller's
// public members (its "controls") to that property.

/** The names of the controller's properties and methods that users can reach. */
export interface Controls<Members> {
  readonly properties: readonly (keyof Members & string)[];
  readonly methods: readonly (keyof Members & string)[];
}

interface HasController {
  readonly controller: Record<string, unknown>;
}

// biome-ignore lint/suspicious/noExplicitAny: TypeScript requires this signature of a mixin
type Mixin<Instance> = abstract new (...args: any[]) => Instance;

/**
 * Forwards members from `object` to its `controller`. A chainable method returns `object` instead
 * of the controller.
 */
export function forwardControls<Members>(object: object, controls: Controls<Members>): void {
  for (const name of controls.properties) {
    Object.defineProperty(object, name, {
      configurable: true,
      get(this: HasController): unknown {
        return this.controller[name];
      },
      set(this: HasController, value: unknown): void {
        this.controller[name] = value;
      },
    });
  }
  for (const name of controls.methods) {
    Object.defineProperty(object, name, {
      configurable: true,
      writable: true,
      value(this: HasController, ...args: unknown[]): unknown {
        const { controller } = this;
        const result = Reflect.apply(controller[name] as () => unknown, controller, args);
        return result === controller ? this : result;
      },
    });
  }
}

/** Returns a subclass of `base` that forwards `controls`. Extend it, and supply `controller`. */
export function withControls<Base extends Mixin<object>, Members>(
  base: Base,
  controls: Controls<Members>,
): Base & Mixin<Members> {
  abstract class WithControls extends base {}
  forwardControls(WithControls.prototype, controls);
  return WithControls as Base & Mixin<Members>;
}
