// Plans the glass of the tube: its curve, its dark rim, and the glow that scatters in it.
import { clamp } from '../../../core/math/scalar.js';
import type { Blur, CrtFrame, CrtView, TubeFrame } from '../frame.js';
import { cornerInset } from '../glass.js';
import type { ResolvedCrtOptions as Options } from '../options.js';

/** The largest radius of a blur, in pixels of the shrunken image. It takes five taps. */
const MAX_BLUR_RADIUS = 3;
/**
 * A picture of this many pixels is first quartered. That averages pairs of pixels before they are
 * converted to linear light, so it reads a quarter as many. It weakens the glow of lines one pixel
 * wide, which are too fine to matter in a large picture, but make up much of a small one.
 */
const MIN_QUARTERED_PIXELS = 2 ** 18;

/** Plans the blur of a picture of `size`, whose radius on each axis is a share of that side. */
export function planBlur(out: Blur, size: readonly number[], shares: readonly number[]): void {
  const isQuartered =
    size[0] * size[1] >= MIN_QUARTERED_PIXELS &&
    size.every((side, axis) => shares[axis] * side >= 7 && side >= 4);
  out.quarterSize = isQuartered ? size.map((side) => Math.ceil(side / 4)) : undefined;
  for (const [axis, side] of (out.quarterSize ?? size).entries()) {
    out.size[axis] = clamp(Math.floor(MAX_BLUR_RADIUS / shares[axis]), 1, side);
    out.radius[axis] = clamp(shares[axis] * out.size[axis], 1, MAX_BLUR_RADIUS);
  }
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
  minRadiusRows = 0,
): void {
  const curvature = amount * options.curvature;
  const inset = cornerInset(curvature, tubeSize[0], tubeSize[1]);
  const rowHeight = tubeSize[1] / out.grid[1];
  const radius = Math.max(glassRadius(curvature, tubeSize), minRadiusRows * rowHeight);
  for (let axis = 0; axis < 2; axis++) {
    out.bend[axis] = inset / tubeSize[axis];
    out.rimCorner[axis] = tubeSize[axis] / (4 * radius);
  }
  // The rim is computed once for each row of the picture, so it would show steps if its edge were
  // narrower than a row.
  out.rimSlope = Math.max(1, radius / (2 * Math.max(1.5, rowHeight)));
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
  out.glowsByChannel = +out.isMonochrome;
  const shares = out.inputSize.map((side) => (options.glowRadius * view.resolution) / side);
  planBlur(out.halo, out.sourceSize, shares);
  for (let axis = 0; axis < 2; axis++) out.haloGlass.grid[axis] = out.halo.size[axis];
  // The halo is coarse, so its corners have to be rounder to be black.
  planShape(out.haloGlass, out.tubeSize, options, amount, 2);
  // A monochrome screen has no colours to wash out, so the faint parts of its halo are raised, which
  // makes thin text bloom.
  out.haloGlass.lift = out.isMonochrome ? Math.min(1, 3 * out.glow) : 0;
}
