// A shader program with its instanced quads. It is built from Phaser's GL wrappers, so that Phaser
// restores it after a lost context.

import { checkLimits } from '../../gpu/check-limits.js';
import type { Instances } from '../../gpu/device.js';
import { type Attribute, instanceStride, type Program } from '../../gpu/program.js';
import {
  CORNER_SIZE,
  INDICES_PER_QUAD,
  quadCorners,
  quadIndices,
} from '../../gpu/quad-geometry.js';
import { Phaser, type Renderer } from './engine.js';

type GlBuffer = Phaser.Renderer.WebGL.Wrappers.WebGLBufferWrapper;

export interface CompiledProgram {
  readonly program: Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
  readonly vao: Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;
}

function layoutOf(
  renderer: Renderer,
  buffer: GlBuffer,
  attributes: readonly Attribute[],
  instanceDivisor: number,
): object {
  const layout = attributes.map(({ name, size }) => ({
    name,
    size,
    type: 'FLOAT',
    normalized: false,
  }));
  // Phaser's types list these parameters wrongly.
  return new Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper(
    renderer,
    { count: 0, instanceDivisor, layout } as never,
    buffer as never,
  );
}

export class Mesh implements Instances {
  readonly #renderer: Renderer;
  readonly #programs: Phaser.Renderer.WebGL.ProgramManager;
  readonly #buffers: GlBuffer[];
  readonly #stride: number;
  readonly #quads: number;
  #count = 1;

  /** Without `data`, there is one instance. */
  constructor(renderer: Renderer, program: Program, data?: Float32Array, quads = 1) {
    checkLimits(renderer.gl, program);
    const { STATIC_DRAW, DYNAMIC_DRAW } = renderer.gl;
    this.#renderer = renderer;
    this.#stride = instanceStride(program);
    this.#quads = quads;
    // Unbind the current vertex array, or creating an index buffer would replace that array's own.
    renderer.glWrapper.updateVAO({ vao: null as never });
    const indices = renderer.createIndexBuffer(quadIndices(quads).buffer, STATIC_DRAW);
    const corners = renderer.createVertexBuffer(quadCorners(quads).buffer, STATIC_DRAW);
    const layouts = [layoutOf(renderer, corners, [{ name: 'aCorner', size: CORNER_SIZE }], 0)];
    this.#buffers = [indices, corners];
    if (data) {
      const values = renderer.createVertexBuffer(data.buffer as ArrayBuffer, DYNAMIC_DRAW);
      layouts.push(layoutOf(renderer, values, program.attributes, 1));
      this.#buffers.push(values);
      this.#count = data.length / this.#stride;
    }
    this.#programs = new Phaser.Renderer.WebGL.ProgramManager(renderer, layouts as never, indices);
    this.#programs.setBaseShader(
      `Blitfx${program.name}`,
      program.glsl.vertex,
      program.glsl.fragment,
    );
  }

  /**
   * Returns the compiled program and its vertex array. Returns null while the shader is compiling,
   * which only happens in a game that sets `skipUnreadyShaders`.
   */
  getCompiled(): CompiledProgram | null {
    return this.#programs.getCurrentProgramSuite() as CompiledProgram | null;
  }

  update(count: number): void {
    this.#buffers.at(-1)?.update(count * this.#stride * 4);
    this.#count = count;
  }

  /** The caller must have bound the program, the vertex array and the target. */
  draw(): void {
    // On WebGL1, Phaser adds the instancing methods to the context, so this cast is safe.
    const gl = this.#renderer.gl as WebGL2RenderingContext;
    const indices = this.#quads * INDICES_PER_QUAD;
    gl.drawElementsInstanced(gl.TRIANGLES, indices, gl.UNSIGNED_SHORT, 0, this.#count);
  }

  /** Frees the buffers and vertex arrays. Phaser caches the program for the whole game. */
  dispose(): void {
    const renderer = this.#renderer;
    for (const buffer of this.#buffers) renderer.deleteBuffer(buffer);
    for (const { vao } of Object.values(this.#programs.programs) as CompiledProgram[]) {
      Phaser.Utils.Array.Remove(renderer.glVAOWrappers, vao);
      vao.destroy();
    }
  }
}
