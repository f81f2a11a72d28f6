// Draws texture regions as instanced quads: ghosts, stamps, and the residual window. A quad is drawn
// a pixel too large and cut to shape in the fragment shader, by the rule of `BitmapData.draw`. So
// its edges do not depend on how a GPU rounds vertices, nor on multisampling.
import { GHOST_FRAGMENT_GLSL, GHOST_VERTEX_GLSL } from '../effects/afterimage/shader.js';
import { GHOST_FLOATS } from '../effects/afterimage/shader-data.js';
import {
  createAffine,
  determinant,
  isFiniteAffine,
  type MatrixLike,
  setAffine,
} from '../math/affine.js';
import type { EffectBlendMode } from '../options/spec.js';
import type { Device, Program, ProgramSource } from './device.js';
import {
  blend,
  blendBehind,
  FRAGMENT_GLSL,
  type RenderTarget,
  setTargetUniform,
  VERTEX_GLSL,
} from './state.js';
import { handleOf, type TextureRegion } from './texture.js';

/** A ghost's four vectors, and one more for a stamp's colour offsets. */
const QUAD_FLOATS = GHOST_FLOATS + 4;
const CAPACITY = 1025;

const VARYINGS = `
flat varying vec4 vInverse, vOrigins, vTexelAxes, vBounds, vShade, vOffsets;
`;

const VERTEX = `
layout(location = 0) in vec4 aAxes;
layout(location = 1) in vec4 aOrigins;
layout(location = 2) in vec4 aTexelAxes;
layout(location = 3) in vec4 aShade;
layout(location = 4) in vec4 aOffsets;
void main() {
  mat2 back = inverse(mat2(aAxes));
  vec2 spare = (abs(back[0]) + abs(back[1])) * (2.0 * corner() - 1.0);
  gl_Position = project(ghostPosition(corner() + spare, aAxes, aOrigins));
  vInverse = vec4(back);
  vOrigins = aOrigins;
  vTexelAxes = aTexelAxes;
  vBounds = ghostBounds(aTexelAxes, aOrigins);
  vShade = aShade;
  vOffsets = aOffsets;
}`;

const FRAGMENT = `
uniform sampler2D uTexture;
uniform bool uFlipY;
uniform vec4 uLook;
vec4 ghostSample(vec2 uv) { return textureLod(uTexture, vec2(uv.x, uFlipY ? 1.0 - uv.y : uv.y), 0.0); }
vec4 look() { return vec4(textureSize(uTexture, 0), uLook.zw); }
vec4 shade(vec2 texel);
void main() {
  vec2 texel = ghostTexel(mat2(vInverse) * (here() - vOrigins.xy), vTexelAxes, vOrigins);
  vec2 center = floor(texel + 0.001) + 0.5;
  if (center != clamp(center, vBounds.xy, vBounds.zw)) discard;
  result = shade(texel);
}`;

/** A program for quads, whose `body` defines `vec4 shade(vec2 texel)`. */
export function quadProgram(body: string): ReturnType<ProgramSource> {
  const shared = VARYINGS + GHOST_VERTEX_GLSL;
  return [
    VERTEX_GLSL + shared + VERTEX,
    FRAGMENT_GLSL + shared + FRAGMENT + GHOST_FRAGMENT_GLSL + body,
  ];
}

/** As on the CPU, a matrix that is singular or not finite draws nothing. */
export function isDrawable(matrix: MatrixLike): boolean {
  return isFiniteAffine(matrix) && determinant(matrix) !== 0;
}

const placed = { width: 0, height: 0, texels: createAffine() };

/** A region as `packQuad` takes it. The object is reused. */
export function frameOf({ x = 0, y = 0, width, height }: TextureRegion): typeof placed {
  placed.width = width;
  placed.height = height;
  setAffine(placed.texels, width, 0, 0, height, x, y);
  return placed;
}

let instances: Float32Array | undefined;

export class Quads {
  /** Shared, since a batch is always drawn before the call that began it returns. */
  readonly data: Float32Array;
  readonly #device: Device;
  readonly #vertexArray: WebGLVertexArrayObject;
  readonly #buffer: WebGLBuffer;
  #program!: Program;
  #mode: EffectBlendMode = 'normal';
  #texture: WebGLTexture | null = null;
  #flipY = false;
  #count = 0;

  constructor(device: Device, vertexArray: WebGLVertexArrayObject, buffer: WebGLBuffer) {
    const { gl } = device;
    instances ??= new Float32Array(CAPACITY * QUAD_FLOATS);
    this.data = instances;
    this.#device = device;
    this.#vertexArray = vertexArray;
    this.#buffer = buffer;
    gl.bindVertexArray(vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    for (let index = 0; index < QUAD_FLOATS / 4; index++) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 4, gl.FLOAT, false, QUAD_FLOATS * 4, index * 16);
      gl.vertexAttribDivisor(index, 1);
    }
    gl.bindVertexArray(null);
    gl.bindBuffer(gl.ARRAY_BUFFER, null);
  }

  /** Starts a batch, after `beginDraw`. The caller sets `uLook`. */
  begin(source: ProgramSource, target: RenderTarget, mode: EffectBlendMode): Program['uniforms'] {
    const { gl } = this.#device;
    this.#program = this.#device.program(source);
    this.#mode = mode;
    this.#count = 0;
    gl.useProgram(this.#program.handle);
    gl.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    setTargetUniform(gl, this.#program.uniforms.uTarget, target);
    return this.#program.uniforms;
  }

  /** Makes room for a quad of a region, and returns the place in `data` at which to write it. */
  add(region: TextureRegion): number {
    const texture = handleOf(region);
    const flipY = region.flipY === true;
    // Multiplying takes two draws, which no other quad may come between.
    const isFull = this.#count === (this.#mode === 'multiply' ? 1 : CAPACITY);
    if (isFull || texture !== this.#texture || flipY !== this.#flipY) this.flush();
    this.#texture = texture;
    this.#flipY = flipY;
    return this.#count++ * QUAD_FLOATS;
  }

  flush(): void {
    if (this.#count === 0) return;
    const { gl } = this.#device;
    this.#device.bind(0, this.#texture);
    gl.uniform1i(this.#program.uniforms.uFlipY, this.#flipY ? 1 : 0);
    gl.bufferData(gl.ARRAY_BUFFER, this.data, gl.STREAM_DRAW, 0, this.#count * QUAD_FLOATS);
    blend(gl, this.#mode);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.#count);
    if (this.#mode === 'multiply') {
      blendBehind(gl);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.#count);
    }
    this.#count = 0;
  }
}
