// Draws texture regions as instanced quads: ghosts, stamps, and the residual window.

import { createAffine, setAffine } from '../../core/math/affine.js';
import { putVector } from '../../core/math/vectors.js';
import type { EffectBlendMode } from '../../core/options/spec.js';
import { type FrameRegion, GHOST_VECTORS } from '../../effects/afterimage/shader-data.js';
import type { Program } from '../../gpu/glsl.js';
import { values } from '../../gpu/values.js';
import type { Device, Gl } from './device.js';
import { SOURCE } from './shaders.js';
import { blend } from './state.js';
import { handleOf, type TextureRegion } from './texture.js';

/** A ghost's four vectors, and one more for a stamp's colour offsets. */
export const QUAD_VECTORS = GHOST_VECTORS + 1;
const CAPACITY = 1025;

const placed = { width: 0, height: 0, texels: createAffine() };

/** A region as `packQuad` takes it. The object is reused. */
export function frameOf({ x = 0, y = 0, width, height }: TextureRegion): FrameRegion {
  placed.width = width;
  placed.height = height;
  setAffine(placed.texels, width, 0, 0, height, x, y);
  return placed;
}

/** Shared by all batches, since each is drawn before the call that began it returns. */
export let instances: Float32Array;

export interface Quads {
  /** Starts a batch, after `beginDraw`. */
  begin(program: Program, mode: EffectBlendMode): void;
  /** Makes room for a quad, and returns the vector of `instances` at which to write it. */
  addQuad(region: Pick<TextureRegion, 'texture' | 'flipY'>): number;
  flush(): void;
}

export function createQuads(
  gl: Gl,
  device: Device,
  vertexArray: WebGLVertexArrayObject,
  buffer: WebGLBuffer,
): Quads {
  let program: Program;
  let mode: EffectBlendMode;
  let isFlipped = false;
  let count = 0;
  const textures: WebGLTexture[] = [];
  instances ??= new Float32Array(CAPACITY * QUAD_VECTORS * 4);
  gl.bindVertexArray(vertexArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  for (let index = 0; index < QUAD_VECTORS; index++) {
    gl.enableVertexAttribArray(index);
    gl.vertexAttribPointer(index, 4, gl.FLOAT, false, QUAD_VECTORS * 16, index * 16);
    gl.vertexAttribDivisor(index, 1);
  }
  gl.bindVertexArray(null);
  gl.bindBuffer(gl.ARRAY_BUFFER, null);

  const flush = (): void => {
    if (count === 0) return;
    putVector(values, SOURCE, +isFlipped, 1);
    device.useProgram(program, textures);
    gl.bindVertexArray(vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, instances, gl.STREAM_DRAW, 0, count * QUAD_VECTORS * 4);
    blend(gl, mode);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    if (mode === 'multiply') {
      // This completes it where the target is not opaque.
      gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    }
    count = 0;
  };
  return {
    begin(nextProgram, nextMode) {
      program = nextProgram;
      mode = nextMode;
      count = 0;
    },
    addQuad(region) {
      const texture = handleOf(region);
      // Multiplying takes two draws, which no other quad may come between.
      const isFull = count === CAPACITY || mode === 'multiply';
      if (isFull || texture !== textures[0] || !!region.flipY !== isFlipped) flush();
      textures[0] = texture;
      isFlipped = !!region.flipY;
      return count++ * QUAD_VECTORS;
    },
    flush,
  };
}
