// A unit square with shaders of our own, made of Phaser's wrappers so that it survives a lost context.
import Phaser from 'phaser';
import type { MatrixLike } from '../math/affine.js';
import type { DrawingContext, GlTexture, Renderer } from './engine.js';

type Layout = Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper;

interface Suite {
  program: Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
  vao: Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;
}

export interface Shader {
  readonly name: string;
  readonly vertex: string;
  readonly fragment: string;
}

/** A buffer, and the attributes that lie end to end in each of its records. */
export interface Records {
  readonly data: ArrayBuffer;
  readonly layout: { name: string; size: number; type: string; normalized: boolean }[];
}

const PRECISION = 'precision highp float;\n';

/** `toClip` applies the matrix given to `place`. */
const VERTEX_HEADER = `${PRECISION}
attribute vec2 inCorner;
uniform vec4 uAxes;
uniform vec2 uOrigin;
vec4 toClip(vec2 point) {
  return vec4(uOrigin + point.x * uAxes.xy + point.y * uAxes.zw, 0.0, 1.0);
}
`;

/** Passes on `vUv`, from (0, 0) at the square's top left. */
export const QUAD_VERTEX = `
varying vec2 vUv;
void main() {
  vUv = inCorner;
  gl_Position = toClip(inCorner);
}`;

/** Declares a GLSL function that samples one of Phaser's textures, whose rows run upwards, from the top left. */
export function topLeftSampler(name: string, uniform: string): string {
  return `
uniform sampler2D ${uniform};
vec4 ${name}(vec2 uv) { return texture2D(${uniform}, vec2(uv.x, 1.0 - uv.y)); }
`;
}

function upload(renderer: Renderer, { data, layout }: Records, instanceDivisor: number): Layout {
  const { WebGLVertexBufferLayoutWrapper } = Phaser.Renderer.WebGL.Wrappers;
  const format = { count: 0, instanceDivisor, layout };
  const buffer = renderer.createVertexBuffer(data, renderer.gl.STATIC_DRAW);
  // Phaser's types list these parameters wrongly.
  return new WebGLVertexBufferLayoutWrapper(renderer, format as never, buffer as never);
}

export class Mesh {
  readonly #renderer: Renderer;
  readonly #layouts: Layout[];
  readonly #programs: Phaser.Renderer.WebGL.ProgramManager;
  readonly #axes = new Float32Array(4);
  readonly #origin = new Float32Array(2);

  /** `instances` advance once for each copy of the square. */
  constructor(renderer: Renderer, shader: Shader, instances?: Records) {
    const data = Float32Array.of(0, 0, 0, 1, 1, 0, 1, 1).buffer;
    this.#renderer = renderer;
    const layout = [{ name: 'inCorner', size: 2, type: 'FLOAT', normalized: false }];
    this.#layouts = [upload(renderer, { data, layout }, 0)];
    if (instances) this.#layouts.push(upload(renderer, instances, 1));
    this.#programs = new Phaser.Renderer.WebGL.ProgramManager(renderer, this.#layouts as never);
    this.#programs.setBaseShader(
      shader.name,
      VERTEX_HEADER + shader.vertex,
      PRECISION + shader.fragment,
    );
    this.set('uAxes', this.#axes).set('uOrigin', this.#origin);
  }

  /** False while the shader compiles, which only a game with `skipUnreadyShaders` sees. */
  get isReady(): boolean {
    return this.#programs.getCurrentProgramSuite() !== null;
  }

  /** An array is kept by reference, and read at each draw. */
  set(uniform: string, value: number | ArrayLike<number>): this {
    this.#programs.setUniform(uniform, value);
    return this;
  }

  /** `matrix` maps the shader's points to the pixels of a target. */
  place(matrix: MatrixLike, { width, height }: DrawingContext): this {
    this.#axes[0] = (2 * matrix.a) / width;
    this.#axes[1] = (-2 * matrix.b) / height;
    this.#axes[2] = (2 * matrix.c) / width;
    this.#axes[3] = (-2 * matrix.d) / height;
    this.#origin[0] = (2 * matrix.tx) / width - 1;
    this.#origin[1] = 1 - (2 * matrix.ty) / height;
    return this;
  }

  /** Makes the square cover the whole of any target. */
  fill(): this {
    this.#axes[0] = 2;
    this.#axes[3] = -2;
    this.#origin[0] = -1;
    this.#origin[1] = 1;
    return this;
  }

  draw(context: DrawingContext, textures: GlTexture[], count = 1): void {
    this.#renderer.renderNodes.startStandAloneRender();
    const suite = this.#programs.getCurrentProgramSuite() as Suite | null;
    if (!suite) return;
    this.#programs.applyUniforms(suite.program);
    this.#renderer.drawInstancedArrays(context, textures, suite.program, suite.vao, 0, 4, count);
  }

  /** The program stays, as Phaser keeps one of each for the whole game. */
  destroy(): void {
    for (const { buffer } of this.#layouts) this.#renderer.deleteBuffer(buffer);
    for (const { vao } of Object.values(this.#programs.programs) as Suite[]) {
      Phaser.Utils.Array.Remove(this.#renderer.glVAOWrappers, vao);
      vao.destroy();
    }
  }
}
