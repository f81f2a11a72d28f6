// The interfaces that the page's GPU and CPU renderers both implement, and two canvas helpers.
import type { MatrixLike } from '../../core/math/affine.js';
import type { CrtFrame } from '../../effects/crt/frame.js';
import type { MorphMode } from '../../effects/morph/model/frame.js';
import type { Morph } from '../../effects/morph/model/morph.js';

export type Context2D = CanvasRenderingContext2D;

/** The most pixels that a canvas may have on iOS. Other browsers allow a WebGL canvas little more. */
export const MAX_CANVAS_PIXELS = 2 ** 24;

/**
 * Renders a morph at the size of a 2D canvas, and then draws the result onto that canvas with the
 * context's current alpha and composite operation.
 */
export interface PageMorphRenderer {
  drawMorph(
    context: Context2D,
    morph: Morph,
    progress: number,
    matrix: MatrixLike,
    mode: MorphMode,
  ): void;
  /** Frees the resources that are cached for a morph. The morph can still be drawn afterwards. */
  release(morph: Morph): void;
}

export type CrtSource = HTMLCanvasElement | HTMLVideoElement;

/** Draws one source picture with the CRT effect. */
export interface PageCrtRenderer {
  /** Copies the source's current pixels, which later calls of `draw` use. */
  read(source: CrtSource): void;
  draw(context: Context2D, frame: CrtFrame): void;
  dispose(): void;
}

export function createContext(
  width: number,
  height: number,
  willReadFrequently = false,
): Context2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently }) as Context2D;
}

/**
 * Sets only the dimensions that differ, because assigning a canvas's width or height clears and
 * resets the canvas even when the value is unchanged.
 */
export function resizeCanvas(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
