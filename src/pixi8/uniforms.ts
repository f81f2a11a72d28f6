import { type Renderer, RendererType, UniformGroup } from 'pixi.js';
import { HOST_VECTORS, type Program } from './program.js';

/**
 * The values of a program's uniforms. WebGPU draws only when the frame is submitted, so each draw
 * in a frame needs a buffer of its own, or all of them would see the last values.
 */
export class Uniforms {
  readonly host = new Float32Array(HOST_VECTORS * 4);
  readonly body: Float32Array;
  readonly #bodyName: string | undefined;
  readonly #groups: UniformGroup[] = [];
  #tick = -1;
  #used = 0;

  constructor({ uniforms }: Program) {
    this.#bodyName = uniforms?.[0];
    this.body = new Float32Array((uniforms?.[1] ?? 0) * 4);
  }

  groupAt(index: number): UniformGroup {
    const describe = (value: Float32Array) =>
      ({ value, type: 'vec4<f32>', size: value.length / 4 }) as const;
    this.#groups[index] ??= new UniformGroup({
      uHost: describe(this.host),
      ...(this.#bodyName && { [this.#bodyName]: describe(this.body) }),
    });
    return this.#groups[index];
  }

  /** The group for the next draw. PixiJS copies the values out of it during that draw. */
  next(renderer: Renderer): UniformGroup {
    if (renderer.tick !== this.#tick || renderer.type === RendererType.WEBGL) this.#used = 0;
    this.#tick = renderer.tick;
    const index = this.#used++;
    return this.#groups[index] ?? this.groupAt(index);
  }

  /** Call it after destroying the shader, which would otherwise warn of a lost resource. */
  destroy(): void {
    for (const group of this.#groups) group.buffer?.destroy();
  }
}
