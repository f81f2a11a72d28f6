// Wraps a `Program` in a PixiJS shader.
import type { Renderer, TextureSource, UniformData } from 'pixi.js';
import type { GpuResource } from '../../gpu/device.js';
import type { Program, Uniform, UniformValue } from '../../gpu/program.js';
import { blockOf, ENTRY_POINT, toWgsl, UNIFORM_BLOCK } from '../../gpu/wgsl.js';
import { exposeTexturesToVertexStage } from './compat.js';
import { Shader, Texture, UniformGroup } from './engine.js';
import { PerDrawPool } from './per-draw-pool.js';

const WGSL_TYPES = {
  int: 'i32',
  float: 'f32',
  vec2: 'vec2<f32>',
  vec3: 'vec3<f32>',
  vec4: 'vec4<f32>',
} as const;

/**
 * PixiJS defines `in`, `out` and `texture` as macros in order to run newer GLSL on WebGL1, so they
 * are undefined again here. The `#undef` lines go after the first line, because PixiJS needs the
 * precision statement to come first.
 */
function undefineMacros(glsl: string): string {
  return glsl.replace('\n', '\n#undef in\n#undef out\n#undef texture\n');
}

function createUniforms(program: Program): UniformGroup {
  const entries = blockOf(program).map(({ name, type, count }) => [
    name,
    // PixiJS has no default value for an integer uniform.
    { type: WGSL_TYPES[type], size: count, value: type === 'int' ? 0 : undefined } as UniformData,
  ]);
  return new UniformGroup(Object.fromEntries(entries));
}

export class PixiProgram implements GpuResource {
  readonly shader: Shader;
  readonly #program: Program;
  readonly #uniformGroups: PerDrawPool<UniformGroup>;
  #values: Record<string, number | Float32Array> = {};

  /** PixiJS caches compiled programs by their source text, so the same one compiles only once. */
  constructor(renderer: Renderer, program: Program) {
    const { name, glsl, textures } = program;
    const { source } = Texture.EMPTY;
    const wgsl = toWgsl(program);
    this.#program = program;
    this.#uniformGroups = new PerDrawPool(renderer, () => createUniforms(program));
    const bindings = textures.flatMap((texture) => [
      [texture.name, source],
      [`${texture.name}Sampler`, source.style],
    ]);
    this.shader = Shader.from({
      gl: { name, vertex: undefineMacros(glsl.vertex), fragment: undefineMacros(glsl.fragment) },
      gpu: {
        name,
        vertex: { source: wgsl.vertex, entryPoint: ENTRY_POINT },
        fragment: { source: wgsl.fragment, entryPoint: ENTRY_POINT },
      },
      resources: { [UNIFORM_BLOCK]: this.#uniformGroups.items[0], ...Object.fromEntries(bindings) },
    });
    exposeTexturesToVertexStage(this.shader.gpuProgram);
  }

  /** Selects the uniform group for the next draw. Call this before setting uniforms or textures. */
  beginDraw(): void {
    const group = this.#uniformGroups.next();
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

  /** Unbinds the textures, because PixiJS warns if one is destroyed while a shader holds it. */
  endDraw(): void {
    for (const index of this.#program.textures.keys()) this.setTexture(index, Texture.EMPTY.source);
  }

  dispose(): void {
    this.shader.destroy();
    for (const group of this.#uniformGroups.items) group.buffer?.destroy();
  }
}
