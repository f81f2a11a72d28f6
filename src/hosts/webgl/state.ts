// Sets all the GL state that a draw depends on. Most of the caller's state is not read and
// restored, because reading it can stall the GPU. docs/webgl.md lists the state that is left behind.

import { throwInvalid } from '../../core/options/check.js';
import type { Blend } from '../../gpu/device.js';

export type Gl = WebGL2RenderingContext;

/** The number of texture units that every draw leaves unbound, whether or not it used them. */
export const CLEARED_UNITS = 3;

/**
 * The framebuffer and the viewport to draw into. As on the canvas, the picture's top ends up in the
 * row with the highest y.
 */
export interface RenderTarget {
  /** The framebuffer. If it is null or absent, the canvas is used. */
  readonly framebuffer?: WebGLFramebuffer | null;
  /** The left edge, as `gl.viewport` takes it. 0 by default. */
  readonly x?: number;
  /** The bottom edge, counted from the bottom. 0 by default. */
  readonly y?: number;
  /** The width, in the framebuffer's pixels. */
  readonly width: number;
  /** The height, in the framebuffer's pixels. */
  readonly height: number;
}

/** Whether a rectangle's numbers are all integers, and its sides are at least `minSide`. */
export function isIntegerRect(
  { x = 0, y = 0, width, height }: RenderTarget,
  minSide: number,
): boolean {
  return [x, y, width, height].every(Number.isInteger) && Math.min(width, height) >= minSide;
}

/** Validates and returns the given target, or returns the whole canvas if none was given. */
export function resolveTarget(gl: Gl, target: RenderTarget | null | undefined): RenderTarget {
  if (target === undefined || target === null)
    return { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight };
  if (!isIntegerRect(target, 0)) {
    throwInvalid('target', '{ framebuffer, width, height }, in whole pixels', target);
  }
  return target;
}

export function bindTarget(gl: Gl, target: RenderTarget): void {
  const { framebuffer = null, x = 0, y = 0, width, height } = target;
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.viewport(x, y, width, height);
}

export function beginDraws(gl: Gl): void {
  gl.disable(gl.CULL_FACE);
  gl.disable(gl.DEPTH_TEST);
  gl.disable(gl.RASTERIZER_DISCARD);
  gl.disable(gl.SAMPLE_ALPHA_TO_COVERAGE);
  gl.disable(gl.SAMPLE_COVERAGE);
  gl.disable(gl.SCISSOR_TEST);
  gl.disable(gl.STENCIL_TEST);
  gl.colorMask(true, true, true, true);
  gl.blendEquation(gl.FUNC_ADD);
}

/**
 * Sets the blend function. The multiply blend takes two draws: `multiply` multiplies the colours
 * and leaves alpha unchanged, and `behind` then adds the source wherever the target is not opaque.
 */
export function setBlend(gl: Gl, blend: Blend | 'behind'): void {
  if (blend === 'replace') {
    gl.disable(gl.BLEND);
    return;
  }
  gl.enable(gl.BLEND);
  const additiveFactor = blend === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_COLOR;
  const destFactor = blend === 'normal' ? gl.ONE_MINUS_SRC_ALPHA : additiveFactor;
  if (blend === 'behind') gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
  else if (blend === 'multiply') {
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  } else gl.blendFuncSeparate(gl.ONE, destFactor, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/**
 * Returns a function that restores what is bound to a texture unit now. Browsers keep these two
 * bindings on the page's side, so reading them does not wait for the GPU.
 */
export function saveUnit(gl: Gl, unit: number): () => void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  const sampler = gl.getParameter(gl.SAMPLER_BINDING);
  return () => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindSampler(unit, sampler);
  };
}

/**
 * Unbinds all of the library's objects, so that the caller's next GL calls cannot use or modify
 * them by accident.
 */
export function endDraws(gl: Gl, target: RenderTarget): void {
  bindTarget(gl, target);
  for (let unit = CLEARED_UNITS - 1; unit >= 0; unit--) {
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
