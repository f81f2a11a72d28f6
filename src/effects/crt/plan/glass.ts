// Plans the glass of the tube: its curve, its dark rim, and the glow that scatters in it.
import { clamp } from '../../../core/math/scalar.js';
import type { Blur, CrtFrame, CrtView, TubeFrame } from '../frame.js';
import { cornerInset } from '../glass.js';
import type { ResolvedCrtOptions as Options } from '../options.js';

/** The largest radius of a blur, in pixels of the shrunken image that is blurred. */
const MAX_BLUR_RADIUS = 3.5;

/** Plans one axis of a blur by `radius` pixels, of a picture that is `side` pixels long. */
export function planBlur(out: Blur, axis: number, side: number, radius: number): void {
  out.size[axis] = clamp(Math.floor((side * MAX_BLUR_RADIUS) / radius), 1, side);
  out.radius[axis] = clamp((radius * out.size[axis]) / side, 1, MAX_BLUR_RADIUS);
}

/** The radius of the glass's corners, in target pixels. */
export function glassRadius(curvature: number, [width, height]: readonly number[]): number {
  return (0.012 + 0.1 * curvature) * Math.min(width, height);
}

/**
 * The slope of the blend between two neighbouring pixels that are enlarged `scale` times. A slope
 * of 1 is bilinear filtering, and a larger slope gives a crisper edge.
 */
function transitionSlope(scale: number, sharpness: number, roundness: number): number {
  const transitionWidth = 1 / (1 + sharpness * Math.max(0, scale - 1));
  return 1 / Math.max(transitionWidth, roundness);
}

/** Plans the shape of the glass, for a picture whose size is already in `out.grid`. */
function planShape(
  out: TubeFrame,
  tubeSize: readonly number[],
  options: Options,
  amount: number,
): void {
  const curvature = amount * options.curvature;
  const inset = cornerInset(curvature, tubeSize[0], tubeSize[1]);
  const radius = glassRadius(curvature, tubeSize);
  for (let axis = 0; axis < 2; axis++) {
    out.bend[axis] = inset / tubeSize[axis];
    out.rimCorner[axis] = tubeSize[axis] / (4 * radius);
  }
  // The rim is computed once for each row of the picture, so it would show steps if its edge were
  // narrower than a row.
  out.rimSlope = Math.max(1, radius / (2 * Math.max(1.5, tubeSize[1] / out.grid[1])));
  out.rimFloor = Math.max(0, 1 - 20 * curvature);
  out.vignette = amount * options.vignette;
}

export function planGlass(out: CrtFrame, options: Options, view: CrtView, amount: number): void {
  const [width, height] = out.tubeSize;
  const [sourceWidth, sourceHeight] = out.sourceSize;
  planShape(out, out.tubeSize, options, amount);
  // An NTSC signal is smooth along its lines, so it is never sharpened horizontally. Vertically,
  // half of the roundness is enough, because the scanline gap hides half of the transition.
  const round = amount * options.roundness;
  out.slope[0] = out.hasFeed ? 1 : transitionSlope(width / sourceWidth, options.sharpness, round);
  out.slope[1] = transitionSlope(height / sourceHeight, options.sharpness, round / 2);
  out.glow = 0.5 * amount * options.glow;
  for (let axis = 0; axis < 2; axis++) {
    const side = out.sourceSize[axis];
    const radius = (options.glowRadius * view.resolution * side) / out.inputSize[axis];
    planBlur(out.halo, axis, side, radius);
    out.haloGlass.grid[axis] = out.halo.size[axis];
  }
  planShape(out.haloGlass, out.tubeSize, options, amount);
}
