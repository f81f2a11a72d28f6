/// <reference lib="esnext.disposable" preserve="true" />
import { DISPOSE } from '../../core/dispose.js';
import { refuse } from '../../core/options/check.js';
import type { Owned } from '../../gpu/device.js';
import { devices, type GlDevice } from './device.js';
import type { Gl } from './state.js';

/** Something that holds GPU objects, and makes them again after a lost context. */
export abstract class Resource {
  /** @internal */
  protected readonly gl: Gl;
  #device: GlDevice | undefined;
  #parts: Owned[] = [];
  #generation = -1;
  #isDisposed = false;

  /** @internal It holds nothing until `ready`, with which a subclass's constructor ends. */
  constructor(gl: Gl) {
    // By its methods, since a context from another frame or a debugger is of another class.
    if (typeof gl?.createSampler !== 'function') {
      refuse('gl', "a WebGL2 context, from canvas.getContext('webgl2')", gl);
    }
    this.gl = gl;
  }

  /** Frees what it holds on the GPU. After this, any use but another `dispose` throws. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    for (const part of this.#parts) part.dispose();
    if (this.#device) devices.release(this.gl);
  }

  /** Disposes of it at the end of a `using` block. */
  [DISPOSE](): void {
    this.dispose();
  }

  /** @internal */
  protected get device(): GlDevice {
    this.#device ??= devices.acquire(this.gl);
    return this.#device;
  }

  /** @internal Makes the GPU objects: at first, and after each loss. */
  protected abstract build(isRestored: boolean): void;

  /** @internal Makes sure that the GPU objects exist. False while the context is lost. */
  protected ready(): boolean {
    if (this.#isDisposed) throw new Error('This object has been disposed. Make a new one.');
    const { generation } = this.device;
    if (this.gl.isContextLost()) return false;
    if (this.#generation === generation) return true;
    const isRestored = this.#generation >= 0;
    this.#generation = generation;
    this.#parts = [];
    try {
      this.build(isRestored);
    } catch (error) {
      // A constructor that throws leaves its caller nothing to dispose of.
      this.dispose();
      throw error;
    }
    return true;
  }

  /** @internal Has `dispose` free a part that `build` made. */
  protected keep<Part extends Owned>(part: Part): Part {
    this.#parts.push(part);
    return part;
  }
}
