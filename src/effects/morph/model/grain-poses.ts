// The motion of a cloud's grains, as tables over a grain's own clock, which runs from 0 to 1 while
// it flies. The kernel and the vertex shader both interpolate these tables. A grain is at
//
//   lerp(from, to, travel) + scatter × (knot0 × weight0 + knot1 × weight1 + knot2 × weight2)
//
// where the knots are three points of its path through the flow field. The weights follow the
// parabola through the knots, and their sum, `aloft`, rises from 0 and falls again. A grain keeps
// moving along its path while `aloft` turns round, so it never stands still.
import { EASINGS, type Easing, ease } from '../../../core/math/easing.js';
import { clamp, lerp, sinTurns, smoothstep } from '../../../core/math/scalar.js';
import { setVec4 } from '../../../core/math/vectors.js';
import type { MorphSettings } from '../options.js';
import type { LegTraits } from './flight.js';

/** A table has one more `vec4` than this. Two tables must fit in 128 uniform vectors. */
export const POSE_STEPS = 48;

/** How a dissolve gets aloft, without and with `dwindle`. */
const LIFT: Easing = [0.1, 0.85, 0.97, 1];
const DRIFT: Easing = [0.3, 0.6, 0.78, 0.9];
/** The straight colour of a burning grain, at evenly spaced ages. */
const FIRE = [
  [1, 0.9, 0.55],
  [1, 0.64, 0.16],
  [1, 0.44, 0.07],
  [1, 0.32, 0.05],
  [0.94, 0.24, 0.04],
  [0.82, 0.17, 0.04],
  [0.6, 0.11, 0.05],
];
/** The share of a grain's ages over which its fire gives way to its own colour. */
const QUENCH = 0.12;

function tabulate(entry: (clock: number) => number[]): Float32Array {
  const table = new Float32Array(4 * (POSE_STEPS + 1));
  for (let step = 0; step <= POSE_STEPS; step++) {
    const [x, y, z, w] = entry(step / POSE_STEPS);
    setVec4(table, step, x, y, z, w);
  }
  return table;
}

/** Each entry holds the weights of the three knots, and then the travel. */
export function grainPoses(
  { easing, dwindle }: Pick<MorphSettings, 'easing' | 'dwindle'>,
  { dissolves, assembles }: LegTraits,
): Float32Array {
  return tabulate((clock) => {
    // The easings linger at their ends, where a cloud already waits, so the ends are hurried.
    const hurried = clock + 0.6 * clock * (1 - clock) * (1 - 2 * clock);
    const gathered = ease(EASINGS[easing], hurried);
    // The start is always eased, so `easing` takes over only as the grains begin to gather.
    const travel = lerp(smoothstep(0, 1, hurried), gathered, smoothstep(0.3, 0.7, clock));
    const arch = sinTurns(travel / 2);
    let aloft = (2 * arch) / (1 + Math.abs(arch));
    if (dissolves) aloft = lerp(ease(LIFT, clock), ease(DRIFT, clock), dwindle);
    if (assembles) aloft = 1 - gathered * gathered;
    const along = assembles ? 1 - clock : clock;
    return [
      aloft * (2 * along - 1) * (along - 1),
      aloft * 4 * along * (1 - along),
      aloft * along * (2 * along - 1),
      travel,
    ];
  });
}

/** Each entry holds the straight colour of fire, and then the share of it in a grain's colour. */
export function fireColors(
  { heat }: Pick<MorphSettings, 'heat'>,
  { dissolves, assembles }: LegTraits,
): Float32Array {
  return tabulate((clock) => {
    // Grains are hottest where they leave an image or join one.
    const age = Math.min(assembles ? 1 : clock, dissolves ? 1 : 1 - clock);
    // Less heat makes the fire shorter, not fainter, because orange mixed with blue ink is grey.
    const oldest = dissolves || assembles ? 1 : 0.5;
    const share = clamp((heat * (1 + QUENCH) - age / oldest) / QUENCH, 0, 1);
    const cooling = age / lerp(0.3 * oldest, 1, heat * heat);
    const at = Math.min(cooling * (FIRE.length - 1), FIRE.length - 1.001);
    const [hotter, cooler] = FIRE.slice(Math.floor(at));
    return [...hotter.map((level, channel) => lerp(level, cooler[channel], at % 1)), share];
  });
}
