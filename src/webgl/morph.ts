// An instance is a row of a thousand particles, which the vertex shader reads from a texture. One
// instance to a particle would pay the cost of starting an instance for every four vertices.
import {
  CLOCK,
  MORPH_ATTRIBUTES,
  MORPH_STRIDE,
  MORPH_UNIFORM_VECTORS,
  packMorphAttributes,
  packMorphUniforms,
} from '../effects/morph/gpu.js';
import type { Leg } from '../effects/morph/leg.js';
import { Morph } from '../effects/morph/model.js';
import { morphFragmentGlsl, morphVertexGlsl } from '../effects/morph/shader.js';
import { IDENTITY, type MatrixLike } from '../math/affine.js';
import { checkInstance } from '../options/check.js';
import { resolveOptions } from '../options/resolve.js';
import {
  crossFade,
  MOTION_OPTIONS,
  type MotionOptions,
  reducesMotion,
} from '../playback/reduced-motion.js';
import type { ProgramSource } from './device.js';
import { Resource } from './resource.js';
import {
  beginDraw,
  blend,
  endDraw,
  type RenderTarget,
  setTargetUniform,
  targetOf,
  VERTEX_GLSL,
} from './state.js';
import { checkTextureSize, upload } from './texture.js';

/** Particles to an instance, and to a row of their texture. */
const ROW = 1024;
/** Each texel holds three words. */
const TEXELS = MORPH_STRIDE / 12;

function unpack({ format, offset }: (typeof MORPH_ATTRIBUTES)[number]): string {
  const word = (at: number): string => `fetch(id, ${Math.floor(at / 12)})[${(at / 4) % 3}]`;
  if (format === 'unorm8x4') return `bytes(${word(offset)})`;
  return `vec4(unpackUnorm2x16(${word(offset)}), unpackUnorm2x16(${word(offset + 4)}))`;
}

// The smaller image repeats its particles, one after another. In a cross-fade they would pile up, so
// all but the first are dropped.
const particles: ProgramSource = () => [
  `${VERTEX_GLSL + morphVertexGlsl()}
precision highp int;
precision highp usampler2D;
uniform usampler2D uParticles;
uniform float uAlpha;
uvec3 fetch(int id, int part) {
  return texelFetch(uParticles, ivec2(id % ${ROW} * ${TEXELS} + part, id / ${ROW}), 0).xyz;
}
vec4 bytes(uint word) { return vec4(uvec4(word) >> uvec4(0, 8, 16, 24) & 255u) / 255.0; }
vec2 resting(int id) {
  vec4 ends = ${unpack(MORPH_ATTRIBUTES[0])};
  return uMorph[${CLOCK}].x < 0.5 ? ends.xz : ends.yw;
}
void main() {
  int id = gl_InstanceID * ${ROW} + (gl_VertexID >> 2);
  gl_Position = project(morphVertex(corner(), ${MORPH_ATTRIBUTES.map(unpack)}));
  if (uAlpha < 1.0 && id > 0 && resting(id) == resting(id - 1)) gl_Position = vec4(0, 0, 0, 1);
}`,
  `uniform sampler2D uFrom;
uniform sampler2D uTo;
uniform float uAlpha;
out vec4 result;
vec4 morphFrom(vec2 place) { return textureLod(uFrom, place, 0.0); }
vec4 morphTo(vec2 place) { return textureLod(uTo, place, 0.0); }
${morphFragmentGlsl()}
void main() { result = morphFragment() * uAlpha; }`,
];

interface LoadedLeg {
  readonly rows: WebGLTexture;
  readonly from: WebGLTexture;
  readonly to: WebGLTexture;
}

/** Draws a `Morph` in one draw call. Its particles are uploaded once, and move in the vertex shader. */
export class MorphRenderer extends Resource {
  /** Set its `pointer` to push particles aside. */
  readonly morph: Morph;
  /** While true, a visitor who prefers reduced motion sees a cross-fade. */
  respectReducedMotion: boolean;
  readonly #frame = new Float32Array(4 * MORPH_UNIFORM_VECTORS);
  #legs: LoadedLeg[] = [];
  #vertexArray!: WebGLVertexArrayObject;

  constructor(gl: WebGL2RenderingContext, morph: Morph, options: MotionOptions = {}) {
    checkInstance('morph', morph, Morph, 'a Morph');
    const { respectReducedMotion } = resolveOptions('MorphRenderer', MOTION_OPTIONS, options);
    super(gl);
    this.morph = morph;
    this.respectReducedMotion = respectReducedMotion;
    this.ready();
  }

  /**
   * Draws the morph at a progress from 0 to 1, over what the target holds. `matrix` maps the morph to
   * the target's pixels, from its top left.
   */
  draw(progress: number, matrix?: MatrixLike | null, target?: RenderTarget | null): void {
    const { gl, morph } = this;
    const area = targetOf(gl, target);
    const leg = packMorphUniforms(this.#frame, morph, progress, matrix ?? IDENTITY);
    if (!this.ready()) return;
    beginDraw(gl, area);
    if (reducesMotion(this.respectReducedMotion))
      this.#crossFade(progress, matrix ?? IDENTITY, area);
    else this.#drawLeg(leg, 1, area);
    endDraw(gl);
  }

  /** @internal */
  protected create(): void {
    this.device.program(particles);
    this.#loadIndices();
    // Only a block has a patch of image, but a sampler must always have a texture.
    const blank = this.#load({ width: 1, height: 1, bytes: new Uint8Array(4) });
    const textures = new Map<object, WebGLTexture>();
    this.#legs = this.morph.legs.map((leg) => {
      const [from = blank, to = blank] = (leg.sheets ?? []).map((sheet) => {
        textures.set(sheet, textures.get(sheet) ?? this.#load(sheet));
        return textures.get(sheet);
      });
      return { rows: this.#loadParticles(leg), from, to };
    });
  }

  #load({ width, height, bytes }: NonNullable<Leg['sheets']>[0]): WebGLTexture {
    checkTextureSize(this.gl, "One of the morph's images", width, height);
    const texture = this.own('Texture');
    upload(this.gl, texture, width, height, bytes);
    return texture;
  }

  /** The last row is filled out with clear particles. */
  #loadParticles(leg: Leg): WebGLTexture {
    const { gl } = this;
    const { count } = leg.particles;
    const most = ROW * gl.getParameter(gl.MAX_TEXTURE_SIZE);
    if (most && count > most) {
      throw new RangeError(
        `This GPU holds at most ${most} particles, but the morph has ${count}. Raise particleSize.`,
      );
    }
    const rows = Math.ceil(count / ROW);
    const words = new Uint32Array(rows * ROW * TEXELS * 3);
    words.set(packMorphAttributes(leg));
    const texture = this.own('Texture');
    upload(gl, texture, ROW * TEXELS, rows, words, [gl.RGB32UI, gl.RGB_INTEGER, gl.UNSIGNED_INT]);
    return texture;
  }

  #loadIndices(): void {
    const { gl } = this;
    const quad = [0, 1, 2, 2, 1, 3];
    const indices = Uint16Array.from(
      { length: 6 * ROW },
      (_, i) => 4 * Math.floor(i / 6) + quad[i % 6],
    );
    this.#vertexArray = this.own('VertexArray');
    gl.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.own('Buffer'));
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindVertexArray(null);
  }

  #crossFade(progress: number, matrix: MatrixLike, target: RenderTarget): void {
    const { morph } = this;
    const { pointer } = morph;
    morph.pointer = null;
    for (const still of crossFade(progress, morph.legs.length)) {
      const leg = packMorphUniforms(this.#frame, morph, still.progress, matrix);
      this.#drawLeg(leg, still.alpha, target);
    }
    morph.pointer = pointer;
  }

  /** Draws with the uniforms that were last packed. */
  #drawLeg(leg: number, alpha: number, target: RenderTarget): void {
    if (leg < 0 || alpha === 0) return;
    const { gl, device } = this;
    const { handle, uniforms } = device.program(particles);
    const { rows, from, to } = this.#legs[leg];
    const { count } = this.morph.legs[leg].particles;
    gl.useProgram(handle);
    setTargetUniform(gl, uniforms.uTarget, target);
    gl.uniform4fv(uniforms.uMorph, this.#frame);
    gl.uniform1f(uniforms.uAlpha, alpha);
    gl.uniform1i(uniforms.uTo, 1);
    gl.uniform1i(uniforms.uParticles, 2);
    device.bind(2, rows);
    device.bind(1, to);
    device.bind(0, from);
    gl.bindVertexArray(this.#vertexArray);
    blend(gl, 'normal');
    gl.drawElementsInstanced(gl.TRIANGLES, 6 * ROW, gl.UNSIGNED_SHORT, 0, Math.ceil(count / ROW));
  }
}
