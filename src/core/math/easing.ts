// Every easing is a quintic Bézier from 0 to 1, so a shader takes any of them as one vec4.

/**
 * The four inner control values of the Bézier. If the first is 0, the motion starts from rest. If
 * the last is 1, the motion ends at rest.
 */
export type Easing = readonly [number, number, number, number];

export const EASINGS = {
  smooth: [0, 0, 1, 1],
  linear: [0.2, 0.4, 0.6, 0.8],
  in: [0, 0, 0, 1],
  out: [0, 1, 1, 1],
  back: [0, 0.4, 1.7, 1],
} as const satisfies Record<string, Easing>;

/** Returns the eased value of `t`, which runs from 0 to 1. The results at 0 and 1 are exact. */
export function ease(easing: Easing, t: number): number {
  const s = 1 - t;
  const lowTerms = s * s * (5 * easing[0] * s + 10 * easing[1] * t);
  const highTerms = t * t * (10 * easing[2] * s + 5 * easing[3] * t);
  return s * t * (lowTerms + highTerms) + t * t * t * t * t;
}

/**
 * Returns the greatest value of an easing, found by sampling. It is above 1 if the easing
 * overshoots.
 */
export function easingPeak(easing: Easing): number {
  let peak = 1;
  for (let step = 0; step < 1024; step++) peak = Math.max(peak, ease(easing, step / 1024));
  return peak;
}
