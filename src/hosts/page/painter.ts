import type { MatrixLike } from '../../core/math/affine.js';
import type { CrtFrame } from '../../effects/crt/frame.js';
import type { Morph } from '../../effects/morph/model/morph.js';

export type Context2D = CanvasRenderingContext2D;

/** Draws a frame the size of a 2D canvas, and then onto it with that canvas's alpha and blend. */
export interface MorphPainter {
  drawMorph(context: Context2D, morph: Morph, progress: number, matrix: MatrixLike): void;
  /** Frees what was kept for a morph. It can still be drawn again. */
  release(morph: Morph): void;
}

export type Screenable = HTMLCanvasElement | HTMLVideoElement;

/** One picture on a CRT. */
export interface Tube {
  /** Takes the picture as it is now. */
  read(source: Screenable): void;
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

/** Setting a side clears a canvas and makes it anew, even if it is the same. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
