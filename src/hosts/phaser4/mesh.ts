// A unit square with shaders of our own, made of Phaser's wrappers so that it survives a lost context.

import type { MatrixLike } from '../../core/math/affine.js';
import { putVector } from '../../core/math/vectors.js';
import type { Program } from '../../gpu/glsl.js';
import { values } from '../../gpu/values.js';
import { type DrawingContext, type GlTexture, Phaser, type Renderer } from './engine.js';
import { AXES, ORIGIN, PREAMBLE, VALUES } from './shaders.js';

interface Suite {
  program: Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
  vao: Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;
}

/** A buffer, and the attributes that lie end to end in each of its records. */
type Records = readonly [
  data: Float32Array | Int32Array,
  layout: { name: string; size: number; type: string; normalized: boolean }[],
];

export interface Mesh {
  /** Falsy while the shader compiles, which only a game with `skipUnreadyShaders` sees. */
  findSuite(): Suite | null;
  /** Draws with `values` as they are now. `matrix` places the square, which otherwise fills the target. */
  drawMesh(
    context: DrawingContext,
    textures: GlTexture[],
    count?: number,
    matrix?: MatrixLike,
  ): void;
  /** The program stays, as Phaser keeps one of each for the whole game. */
  destroy(): void;
}

/** `instances` advance once for each copy of the square. */
export function createMesh(
  renderer: Renderer,
  name: string,
  [vertex, fragment]: Program,
  ...instances: Records[]
): Mesh {
  const { ProgramManager, Wrappers } = Phaser.Renderer.WebGL;
  const corners: Records = [
    Float32Array.of(0, 0, 0, 1, 1, 0, 1, 1),
    [{ name: 'aPosition', size: 2, type: 'FLOAT', normalized: false }],
  ];
  // Phaser's types list these parameters wrongly.
  const layouts = [corners, ...instances].map(
    ([{ buffer }, layout], instanceDivisor) =>
      new Wrappers.WebGLVertexBufferLayoutWrapper(
        renderer,
        { count: 0, instanceDivisor, layout } as never,
        renderer.createVertexBuffer(buffer as ArrayBuffer, renderer.gl.STATIC_DRAW) as never,
      ),
  );
  const programs = new ProgramManager(renderer, layouts as never);
  const findSuite = () => programs.getCurrentProgramSuite() as Suite | null;
  programs.setBaseShader(`Blitfx${name}`, PREAMBLE + vertex, PREAMBLE + fragment);
  programs.setUniform(`${VALUES}[0]`, values);
  programs.setUniform('uTexture1', 1);
  return {
    findSuite,
    drawMesh(context, textures, count = 1, matrix) {
      const { width, height } = context;
      const { a = width, b = 0, c = 0, d = height, tx = 0, ty = 0 } = matrix ?? {};
      renderer.renderNodes.startStandAloneRender();
      const suite = findSuite();
      if (!suite) return;
      putVector(values, AXES, a, b, c, d);
      putVector(values, ORIGIN, tx, ty, width, height);
      programs.applyUniforms(suite.program);
      renderer.drawInstancedArrays(context, textures, suite.program, suite.vao, 0, 4, count);
    },
    destroy() {
      for (const { buffer } of layouts) renderer.deleteBuffer(buffer);
      for (const { vao } of Object.values(programs.programs) as Suite[]) {
        Phaser.Utils.Array.Remove(renderer.glVAOWrappers, vao);
        vao.destroy();
      }
    },
  };
}
