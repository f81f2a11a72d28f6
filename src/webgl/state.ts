// All the GL state that a draw depends on is set here, and never read, as reading can stall the GPU.
// docs/webgl.md lists what is left behind.
import { refuse } from '../options/check.js';
import type { EffectBlendMode } from '../options/spec.js';
import type { Gl } from './device.js';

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
  const isPlaced = Number.isInteger(x) && Number.isInteger(y);
  const isSized = Number.isInteger(width) && Number.isInteger(height);
  return isPlaced && isSized && Math.min(width, height) >= least;
}

const canvas = { width: 0, height: 0 };

/** The target that was given, checked, or else the whole canvas. */
export function targetOf(gl: Gl, target: RenderTarget | null | undefined): RenderTarget {
  if (target === undefined || target === null) {
    canvas.width = gl.drawingBufferWidth;
    canvas.height = gl.drawingBufferHeight;
    return canvas;
  }
  if (!isWholeArea(target, 0)) {
    refuse('target', '{ framebuffer, width, height }, in whole pixels', target);
  }
  return target;
}

export function beginDraw(gl: Gl, target: RenderTarget): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer ?? null);
  gl.viewport(target.x ?? 0, target.y ?? 0, target.width, target.height);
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

/** Sets `uTarget`, for the two pieces of GLSL below. */
export function setTargetUniform(
  gl: Gl,
  place: WebGLUniformLocation | null,
  { x = 0, y = 0, width, height }: RenderTarget,
): void {
  gl.uniform4f(place, x, y + height, width, height);
}

/** For vertex shaders: the corner of a quad, and from pixels at the top left to clip space. */
export const VERTEX_GLSL = `
uniform vec4 uTarget;
vec2 corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1); }
vec4 project(vec2 pixel) { return vec4((2.0 * pixel / uTarget.zw - 1.0) * vec2(1, -1), 0, 1); }
`;

/** For fragment shaders: this pixel's centre, from the target's top left. */
export const FRAGMENT_GLSL = `
uniform vec4 uTarget;
out vec4 result;
vec2 here() { return (gl_FragCoord.xy - uTarget.xy) * vec2(1, -1); }
`;

/** One triangle over the whole target, which has no seam to shade twice. */
export const COVER_GLSL = `
void main() { gl_Position = vec4(4 * (gl_VertexID & 1) - 1, 2 * (gl_VertexID & 2) - 1, 0, 1); }
`;

/** `multiply` is the first of two draws, and leaves alpha alone; see `blendBehind`. */
export function blend(gl: Gl, mode: EffectBlendMode): void {
  gl.enable(gl.BLEND);
  if (mode === 'multiply') {
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
    return;
  }
  const lighter = mode === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_COLOR;
  const kept = mode === 'normal' ? gl.ONE_MINUS_SRC_ALPHA : lighter;
  gl.blendFuncSeparate(gl.ONE, kept, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/** Completes a multiply where the target is not opaque. */
export function blendBehind(gl: Gl): void {
  gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
}

/** Unbinds all that is ours, so that the caller's next calls can neither use nor spoil it. */
export function endDraw(gl: Gl): void {
  for (let unit = 2; unit >= 0; unit--) {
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
