// When a browser stretches a canvas, it resamples the scanlines, which causes moiré with the
// display's pixels. So the scanlines and the mask fade out unless they are coarse enough to
// survive. Where a host can, it avoids this with a `DisplayBuffer`.
import { smoothstep } from '../../core/math/scalar.js';

/** How the browser scales a canvas for the display. */
export interface Stretch {
  /** Display pixels per canvas pixel. */
  readonly scale: number;
  /** Whether the browser uses nearest-neighbour sampling, as for pixel art. */
  readonly isPixelated: boolean;
}

/**
 * Measures how a canvas is stretched. Returns undefined if the scale is a whole number, or if the
 * canvas is not displayed.
 */
export function measureCanvasStretch(canvas: { readonly height: number }): Stretch | undefined {
  const element = canvas as HTMLCanvasElement;
  if (!element.isConnected) return undefined;
  const shown = element.getBoundingClientRect().height * devicePixelRatio;
  const scale = shown / canvas.height;
  if (Math.abs(shown - Math.round(scale) * canvas.height) < 1) return undefined;
  return { scale, isPixelated: /pixelated|crisp/.test(getComputedStyle(element).imageRendering) };
}

/**
 * The factor, from 0 to 1, by which to weaken a pattern that repeats every `period` canvas pixels.
 * Moiré falls with the square of the period on the display, but only linearly with
 * nearest-neighbour sampling. These ranges hold it to about 1.5 levels on mid grey, where it would
 * be up to 31.
 */
export function moireAttenuation(period: number, stretch: Stretch | undefined): number {
  if (!stretch) return 1;
  const shown = period * stretch.scale;
  return stretch.isPixelated ? smoothstep(8, 48, shown) : smoothstep(3.5, 7, shown);
}
