// All the GL state that a draw depends on is set here, and never read, as reading can stall the GPU.
// docs/webgl.md lists what is left behind.

import { refuse } from '../../core/options/check.js';
import type { Blend } from '../../gpu/device.js';

export type Gl = WebGL2RenderingContext;

/** The texture units that every draw leaves empty, whether or not it used them. */
const CLEARED_UNITS = 3;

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

/** `multiply` leaves alpha alone. `behind` then completes it, where the target is not opaque. */
export function setBlend(gl: Gl, blend: Blend | 'behind'): void {
  if (blend === 'replace') {
    gl.disable(gl.BLEND);
    return;
  }
  gl.enable(gl.BLEND);
  const lighter = blend === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_COLOR;
  const kept = blend === 'normal' ? gl.ONE_MINUS_SRC_ALPHA : lighter;
  if (blend === 'behind') gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
  else if (blend === 'multiply') {
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  } else gl.blendFuncSeparate(gl.ONE, kept, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/** Unbinds all that is ours, so that the caller's next calls can neither use nor spoil it. */
export function endDraws(gl: Gl, target: RenderTarget, unitsUsed: number): void {
  bindTarget(gl, target);
  for (let unit = Math.max(unitsUsed, CLEARED_UNITS) - 1; unit >= 0; unit--) {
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
