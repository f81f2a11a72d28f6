// All the GL state that a draw depends on is set here, and never read, as reading can stall the GPU.
// docs/webgl.md lists what is left behind.

import { putVector } from '../../core/math/vectors.js';
import { refuse } from '../../core/options/check.js';
import type { EffectBlendMode } from '../../core/options/spec.js';
import { values } from '../../gpu/values.js';
import { type Gl, UNITS } from './device.js';
import { TARGET } from './shaders.js';

/** Where to draw. As on the canvas, the picture's top ends up in the highest row. */
export interface RenderTarget {
  /** The canvas, if null or absent. */
  readonly framebuffer?: WebGLFramebuffer | null;
  /** The left edge, as `gl.viewport` takes it. 0 by default. */
  readonly x?: number;
  /** The bottom edge, counted from the bottom. 0 by default. */
  readonly y?: number;
  /** In the framebuffer's pixels. */
  readonly width: number;
  /** In the framebuffer's pixels. */
  readonly height: number;
}

/** Whether a rectangle has whole sides of at least `least`, and a whole corner if it has one. */
export function isWholeArea({ x = 0, y = 0, width, height }: RenderTarget, least: number): boolean {
  return [x, y, width, height].every(Number.isInteger) && Math.min(width, height) >= least;
}

/** The target that was given, checked, or else the whole canvas. */
export function targetOf(gl: Gl, target: RenderTarget | null | undefined): RenderTarget {
  if (target === undefined || target === null)
    return { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight };
  if (!isWholeArea(target, 0)) {
    refuse('target', '{ framebuffer, width, height }, in whole pixels', target);
  }
  return target;
}

export function beginDraw(
  gl: Gl,
  { framebuffer = null, x = 0, y = 0, width, height }: RenderTarget,
): void {
  putVector(values, TARGET, x, y + height, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.viewport(x, y, width, height);
  gl.disable(gl.BLEND);
  gl.disable(gl.CULL_FACE);
  gl.disable(gl.DEPTH_TEST);
  gl.disable(gl.RASTERIZER_DISCARD);
  gl.disable(gl.SAMPLE_ALPHA_TO_COVERAGE);
  gl.disable(gl.SAMPLE_COVERAGE);
  gl.disable(gl.SCISSOR_TEST);
  gl.disable(gl.STENCIL_TEST);
  gl.colorMask(true, true, true, true);
  gl.blendEquation(gl.FUNC_ADD);
  gl.bindVertexArray(null);
}

/** `multiply` is the first of two draws, and leaves alpha alone. */
export function blend(gl: Gl, mode: EffectBlendMode): void {
  gl.enable(gl.BLEND);
  const lighter = mode === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_COLOR;
  const kept = mode === 'normal' ? gl.ONE_MINUS_SRC_ALPHA : lighter;
  if (mode === 'multiply')
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  else gl.blendFuncSeparate(gl.ONE, kept, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/** Unbinds all that is ours, so that the caller's next calls can neither use nor spoil it. */
export function endDraw(gl: Gl): void {
  for (let unit = UNITS - 1; unit >= 0; unit--) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, null);
    gl.bindSampler(unit, null);
  }
  gl.useProgram(null);
  gl.bindVertexArray(null);
  gl.bindBuffer(gl.ARRAY_BUFFER, null);
  gl.disable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}
