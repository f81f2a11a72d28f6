// Plans the bezel: a bevel that slopes away from the glass and reflects it, inside a flat face.
import type { CrtFrame, CrtView } from '../frame.js';
import type { ResolvedCrtOptions as Options } from '../options.js';
import { glassRadius, planBlur } from './glass.js';

/** The bevel's share of the narrower margin around the tube. */
const BEVEL_SHARE = 0.74;
/** The radii of the reflection's two blurs, as fractions of the tube's shorter side. */
const NEAR_BLUR = 0.016;
const FAR_BLUR = 0.09;
const REFLECTION_SIDE = 160;

export function planBezel(out: CrtFrame, options: Options, view: CrtView, amount: number): void {
  const { tubeSize, frameSize } = out;
  frameSize[0] = view.width;
  frameSize[1] = view.height;
  out.hasBezel = tubeSize[0] < view.width || tubeSize[1] < view.height;
  if (!out.hasBezel) return;
  out.bevel = (BEVEL_SHARE * Math.min(view.width - tubeSize[0], view.height - tubeSize[1])) / 2;
  out.bezelLight = Math.min(1, 5 * amount * options.bezel);
  const radius = glassRadius(amount * options.curvature, tubeSize);
  out.cornerRadius = Math.max(1, out.bezelLight * radius);
  const shorter = Math.min(tubeSize[0], tubeSize[1]);
  const sharesOf = (radius: number): number[] => tubeSize.map((side) => (radius * shorter) / side);
  planBlur(out.nearBlur, out.sourceSize, sharesOf(NEAR_BLUR));
  planBlur(out.farBlur, out.nearBlur.size, sharesOf(FAR_BLUR));
  for (const [axis, side] of frameSize.entries())
    out.reflectionSize[axis] = Math.min(side, Math.ceil((REFLECTION_SIDE * side) / shorter));
}
