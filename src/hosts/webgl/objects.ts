// The GL objects that one owner has made, so that it can delete them all at once.
import type { Owned } from '../../gpu/device.js';
import type { Gl } from './state.js';

type Kind = 'Buffer' | 'Framebuffer' | 'Sampler' | 'Texture' | 'VertexArray';

export interface Context {
  readonly gl: Gl;
  /** Counts losses of the context. What was made under an earlier count is gone. */
  readonly generation: number;
}

export class GlObjects implements Owned {
  readonly #context: Context;
  readonly #generation: number;
  readonly #made: [Kind, object][] = [];

  constructor(context: Context) {
    this.#context = context;
    this.#generation = context.generation;
  }

  create(kind: Kind): object {
    const object = this.#context.gl[`create${kind}`]();
    this.#made.push([kind, object]);
    return object;
  }

  dispose(): void {
    const { gl, generation } = this.#context;
    // Deleting what a lost context took is a GL error.
    if (generation !== this.#generation) return;
    for (const [kind, object] of this.#made.splice(0)) gl[`delete${kind}`](object);
  }
}
