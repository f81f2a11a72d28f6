/// <reference lib="esnext.disposable" preserve="true" />
import { DISPOSE } from '../../core/dispose.js';
import { throwInvalid } from '../../core/options/check.js';
import type { GpuResource } from '../../gpu/device.js';
import { devices, type GlDevice } from './device.js';
import type { Gl } from './state.js';

/** The base class of everything that holds GPU objects. It recreates them after a lost context. */
export abstract class Resource {
  /** @internal */
  protected readonly gl: Gl;
  #device: GlDevice | undefined;
  #owned: GpuResource[] = [];
  #generation = -1;
  #isDisposed = false;

  /**
   * @internal No GPU objects exist until `ensureResources` is called, so a subclass's constructor
   * must end with that call.
   */
  constructor(gl: Gl) {
    // Check for a method instead of using `instanceof`, because a context from an iframe or a
    // debugger has a different class.
    if (typeof gl?.createSampler !== 'function') {
      throwInvalid('gl', "a WebGL2 context, from canvas.getContext('webgl2')", gl);
    }
    this.gl = gl;
  }

  /** Frees the object's GPU memory. After this, every method except `dispose` throws. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    for (const resource of this.#owned) resource.dispose();
    if (this.#device) devices.release(this.gl);
  }

  /** Disposes of the object at the end of a `using` block. */
  [DISPOSE](): void {
    this.dispose();
  }

  /** @internal */
  protected get device(): GlDevice {
    this.#device ??= devices.acquire(this.gl);
    return this.#device;
  }

  /** @internal Creates the GPU objects, initially and again after each lost context. */
  protected abstract createResources(isRestored: boolean): void;

  /** @internal Creates the GPU objects if necessary. Returns false while the context is lost. */
  protected ensureResources(): boolean {
    if (this.#isDisposed) throw new Error('This object has been disposed. Make a new one.');
    const { generation } = this.device;
    if (this.gl.isContextLost()) return false;
    if (this.#generation === generation) return true;
    const isRestored = this.#generation >= 0;
    this.#generation = generation;
    this.#owned = [];
    try {
      this.createResources(isRestored);
    } catch (error) {
      // If a constructor throws, its caller gets no object to dispose of, so clean up here.
      this.dispose();
      throw error;
    }
    return true;
  }

  /** @internal Registers an object that `createResources` made, so that `dispose` frees it. */
  protected own<Created extends GpuResource>(resource: Created): Created {
    this.#owned.push(resource);
    return resource;
  }
}
