// An instance is a row of a thousand particles, which the vertex shader reads from a texture. One
// instance to a particle would pay the cost of starting an instance for every four vertices.

import { IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { putVector } from '../../core/math/vectors.js';
import { checkInstance } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { drawMorphFrame } from '../../core/playback/morph-frame.js';
import {
  MOTION_OPTIONS,
  type MotionOptions,
  reducesMotion,
} from '../../core/playback/reduced-motion.js';
import type { Sheet } from '../../effects/morph/cells.js';
import { packMorphAttributes, packMorphUniforms } from '../../effects/morph/gpu.js';
import type { Leg } from '../../effects/morph/leg.js';
import { Morph } from '../../effects/morph/model.js';
import { checkMoment } from '../../effects/morph/moment.js';
import { values } from '../../gpu/values.js';
import { Resource } from './resource.js';
import { PARTICLES, ROW, SOURCE, TEXELS } from './shaders.js';
import { beginDraw, blend, endDraw, type RenderTarget, targetOf } from './state.js';
import { checkTextureSize, upload } from './texture.js';

/** Draws a `Morph` in one draw call. Its particles are uploaded once, and move in the vertex shader. */
export class MorphRenderer extends Resource {
  /** Set its `pointer` to push particles aside. */
  readonly morph: Morph;
  /** While true, a visitor who prefers reduced motion sees a cross-fade. */
  respectReducedMotion: boolean;
  /** For each leg: its two images, then its particles. */
  #textures: WebGLTexture[][] = [];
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
    matrix ??= IDENTITY;
    checkMoment(morph, progress, matrix);
    if (!this.ready()) return;
    drawMorphFrame(morph, progress, null, reducesMotion(this.respectReducedMotion), (at, alpha) => {
      const leg = packMorphUniforms(values, morph, at, matrix);
      // Only now, so that a refused argument leaves the caller's state alone.
      beginDraw(gl, area);
      if (leg < 0) return;
      putVector(values, SOURCE, 0, alpha);
      this.device.useProgram(PARTICLES, this.#textures[leg]);
      gl.bindVertexArray(this.#vertexArray);
      blend(gl, 'normal');
      const rows = Math.ceil(morph.legs[leg].particles.count / ROW);
      gl.drawElementsInstanced(gl.TRIANGLES, 6 * ROW, gl.UNSIGNED_SHORT, 0, rows);
    });
    endDraw(gl);
  }

  /** @internal */
  protected build(): void {
    const { gl } = this;
    const quad = [0, 1, 2, 2, 1, 3];
    const indices = new Uint16Array(6 * ROW).map((_, i) => 4 * Math.floor(i / 6) + quad[i % 6]);
    this.device.prepare(PARTICLES);
    this.#vertexArray = this.own('VertexArray');
    gl.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.own('Buffer'));
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindVertexArray(null);

    // Only a block has a patch of image, but a sampler must always have a texture.
    const blank = { width: 1, height: 1, data: new Uint8Array(4) };
    // The image in the middle of a chain serves two legs.
    const loaded = new Map<Sheet, WebGLTexture>();
    const load = (sheet: Sheet): WebGLTexture => {
      if (!loaded.has(sheet)) {
        checkTextureSize(gl, "A morph's image", sheet.width, sheet.height);
        loaded.set(sheet, upload(gl, this.own('Texture'), sheet.width, sheet.height, sheet.data));
      }
      return loaded.get(sheet) as WebGLTexture;
    };
    this.#textures = this.morph.legs.map((leg) => [
      ...(leg.sheets ?? [blank, blank]).map(load),
      this.#loadParticles(leg),
    ]);
  }

  /** The last row is filled out with clear particles. */
  #loadParticles(leg: Leg): WebGLTexture {
    const { gl } = this;
    const rows = Math.ceil(leg.particles.count / ROW);
    checkTextureSize(gl, "A morph's table of particles (raise particleSize)", ROW * TEXELS, rows);
    const words = new Uint32Array(rows * ROW * TEXELS * 3);
    words.set(packMorphAttributes(leg));
    return upload(
      gl,
      this.own('Texture'),
      ROW * TEXELS,
      rows,
      words,
      gl.RGB32UI,
      gl.RGB_INTEGER,
      gl.UNSIGNED_INT,
    );
  }
}
