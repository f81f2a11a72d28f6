// A browser that stretches a canvas resamples its scanlines, which then beat against the display's
// pixels. So they fade out unless they would come through clean.
import { smoothstep } from '../../core/math/scalar.js';

/** How a canvas reaches the display. */
export interface Stretch {
  /** The display's pixels to one of the canvas's. */
  readonly scale: number;
  /** Whether the browser takes the nearest pixel, as for pixel art. */
  readonly isBlocky: boolean;
}

/** Undefined if each of the canvas's pixels takes a whole number of the display's, or none shows. */
export function stretchOf(canvas: { readonly height: number }): Stretch | undefined {
  const element = canvas as HTMLCanvasElement;
  if (!element.isConnected) return undefined;
  const shown = element.getBoundingClientRect().height * devicePixelRatio;
  const scale = shown / canvas.height;
  if (Math.abs(shown - Math.round(scale) * canvas.height) < 1) return undefined;
  return { scale, isBlocky: /pixelated|crisp/.test(getComputedStyle(element).imageRendering) };
}

/**
 * How much of a pattern with this period, in the canvas's pixels, can stay. The beat weakens with the
 * square of its period on the display, but only in proportion to it where the nearest pixel is taken.
 * These ranges hold it to about 1.5 levels on mid grey, from up to 31.
 */
export function survivalOf(period: number, stretch: Stretch | undefined): number {
  if (!stretch) return 1;
  const shown = period * stretch.scale;
  return stretch.isBlocky ? smoothstep(8, 48, shown) : smoothstep(3.5, 7, shown);
}
