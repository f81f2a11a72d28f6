// Tracks the GL objects that one owner has created, so that the owner can delete them all at once.
import type { GpuResource } from '../../gpu/device.js';
import type { Gl } from './state.js';

type ObjectKind = 'Buffer' | 'Framebuffer' | 'Sampler' | 'Texture' | 'VertexArray';

export interface GlContext {
  readonly gl: Gl;
  /**
   * The number of times that the context has been lost. Objects that were created in an earlier
   * generation no longer exist.
   */
  readonly generation: number;
}

export class GlObjects implements GpuResource {
  readonly #context: GlContext;
  readonly #generation: number;
  readonly #created: [ObjectKind, object][] = [];

  constructor(context: GlContext) {
    this.#context = context;
    this.#generation = context.generation;
  }

  create(kind: ObjectKind): object {
    const object = this.#context.gl[`create${kind}`]();
    this.#created.push([kind, object]);
    return object;
  }

  dispose(): void {
    const { gl, generation } = this.#context;
    // Deleting an object that was lost with the context is a GL error.
    if (generation !== this.#generation) return;
    for (const [kind, object] of this.#created.splice(0)) gl[`delete${kind}`](object);
  }
}
