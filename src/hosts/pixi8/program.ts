// A program as a PixiJS shader.
import type { Renderer, TextureSource, UniformData } from 'pixi.js';
import type { Owned } from '../../gpu/device.js';
import {
  type Program,
  type Stages,
  TARGET_UNIFORMS,
  type Uniform,
  type UniformValue,
} from '../../gpu/program.js';
import { Shader, Texture, UniformGroup } from './engine.js';
import { FrameRing } from './frame-ring.js';
import { mendLayout, mendVertexStage } from './versions.js';

/** The name that naga gives to the block of uniforms in the WGSL. */
const UNIFORM_BLOCK = 'global';

const TYPES = {
  int: 'i32',
  float: 'f32',
  vec2: 'vec2<f32>',
  vec3: 'vec3<f32>',
  vec4: 'vec4<f32>',
} as const;

/** PixiJS defines these words, to run newer GLSL on WebGL1. It wants the precision to come first. */
function withoutMacros(glsl: string): string {
  return glsl.replace('\n', '\n#undef in\n#undef out\n#undef texture\n');
}

/** In the order of the WGSL's block. */
function createUniforms({ textures, uniforms }: Program): UniformGroup {
  const maps = textures.map(({ map }) => ({ name: map, type: 'vec4', count: 1 }) as const);
  const entries = [...TARGET_UNIFORMS, ...maps, ...uniforms].map(({ name, type, count }) => [
    name,
    // PixiJS has no first value for an integer.
    { type: TYPES[type], size: count, value: type === 'int' ? 0 : undefined } as UniformData,
  ]);
  return new UniformGroup(Object.fromEntries(entries));
}

export class PixiProgram implements Owned {
  readonly shader: Shader;
  readonly #program: Program;
  readonly #ring: FrameRing<UniformGroup>;
  #values: Record<string, number | Float32Array> = {};

  /** PixiJS caches what it compiles by its text. */
  constructor(renderer: Renderer, program: Program, wgsl: Stages) {
    const { name, glsl, textures } = program;
    const { source } = Texture.EMPTY;
    this.#program = program;
    this.#ring = new FrameRing(renderer, () => createUniforms(program));
    const bindings = textures.flatMap((texture) => [
      [texture.name, source],
      [`${texture.name}Sampler`, source.style],
    ]);
    this.shader = Shader.from({
      gl: { name, vertex: withoutMacros(glsl.vertex), fragment: withoutMacros(glsl.fragment) },
      gpu: {
        name,
        vertex: { source: mendVertexStage(wgsl.vertex), entryPoint: 'main' },
        fragment: { source: wgsl.fragment, entryPoint: 'main' },
      },
      resources: { [UNIFORM_BLOCK]: this.#ring.items[0], ...Object.fromEntries(bindings) },
    });
    mendLayout(this.shader.gpuProgram);
  }

  /** Starts on a draw's values. */
  begin(): void {
    const group = this.#ring.next();
    this.shader.resources[UNIFORM_BLOCK] = group;
    this.#values = group.uniforms as Record<string, number | Float32Array>;
  }

  setUniforms(uniforms: readonly Uniform[], values: object): void {
    for (const { name, key } of uniforms) {
      const value = (values as Record<string, UniformValue>)[key];
      if (typeof value === 'number') this.#values[name] = value;
      else (this.#values[name] as Float32Array).set(value);
    }
  }

  setTexture(index: number, source: TextureSource): void {
    const { name, map } = this.#program.textures[index];
    (this.#values[map] as Float32Array).set([1 / source.pixelWidth, 1 / source.pixelHeight]);
    this.shader.resources[name] = source;
    this.shader.resources[`${name}Sampler`] = source.style;
  }

  /** PixiJS warns if a texture is destroyed while a shader holds it. */
  end(): void {
    for (const index of this.#program.textures.keys()) this.setTexture(index, Texture.EMPTY.source);
  }

  dispose(): void {
    this.shader.destroy();
    for (const group of this.#ring.items) group.buffer?.destroy();
  }
}
