/// <reference lib="esnext.disposable" preserve="true" />
import { refuse } from '../../core/options/check.js';
import { type Device, deviceOf, type Gl } from './device.js';

type Kind = 'Buffer' | 'Framebuffer' | 'Texture' | 'VertexArray';

/** Something that holds GPU objects, and makes them again after a lost context. */
export abstract class Resource {
  /** @internal */
  protected readonly gl: Gl;
  /** @internal */
  protected readonly device: Device;
  #owned: [Kind, object][] = [];
  #generation = -1;
  #isDisposed = false;

  /** @internal A subclass checks its other arguments first, and ends with `ready`. */
  constructor(gl: Gl) {
    // By its methods, since a context from another frame or a debugger is of another class.
    if (typeof gl?.createSampler !== 'function') {
      refuse('gl', "a WebGL2 context, from canvas.getContext('webgl2')", gl);
    }
    this.gl = gl;
    this.device = deviceOf(gl);
    this.device.countUser(1);
  }

  /** Frees what it holds on the GPU. After this, any use but another `dispose` throws. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    if (this.#generation === this.device.generation) {
      for (const [kind, object] of this.#owned) this.gl[`delete${kind}`](object);
    }
    this.device.countUser(-1);
  }

  /** Disposes of it at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal Makes the GPU objects: at first, and after each loss. */
  protected abstract build(isRestored: boolean): void;

  /** @internal Makes sure that the GPU objects exist. False while the context is lost. */
  protected ready(): boolean {
    if (this.#isDisposed) throw new Error('This object has been disposed. Make a new one.');
    if (this.gl.isContextLost()) return false;
    if (this.#generation === this.device.generation) return true;
    const isRestored = this.#generation >= 0;
    this.#generation = this.device.generation;
    this.#owned = [];
    try {
      this.build(isRestored);
    } catch (error) {
      // A constructor that throws leaves its caller nothing to dispose of.
      this.dispose();
      throw error;
    }
    return true;
  }

  /** @internal A new GPU object, which `dispose` deletes. */
  protected own(kind: Kind): object {
    const object = this.gl[`create${kind}`]();
    this.#owned.push([kind, object]);
    return object;
  }
}
