// Every easing is a quintic Bézier from 0 to 1, so a shader takes any of them as one vec4.

/** The four inner control values. A first of 0 starts from rest, and a last of 1 ends at rest. */
export type Easing = readonly [number, number, number, number];

export const EASINGS = {
  smooth: [0, 0, 1, 1],
  linear: [0.2, 0.4, 0.6, 0.8],
  in: [0, 0, 0, 1],
  out: [0, 1, 1, 1],
  back: [0, 0.4, 1.7, 1],
} as const satisfies Record<string, Easing>;

/** Eases `t`, from 0 to 1. Both ends are exact. */
export function ease(easing: Easing, t: number): number {
  const s = 1 - t;
  const early = s * s * (5 * easing[0] * s + 10 * easing[1] * t);
  const late = t * t * (10 * easing[2] * s + 5 * easing[3] * t);
  return s * t * (early + late) + t * t * t * t * t;
}

/** The greatest value that an easing reaches, which is above 1 if it overshoots. */
export function peakOf(easing: Easing): number {
  let peak = 1;
  for (let step = 0; step < 1024; step++) peak = Math.max(peak, ease(easing, step / 1024));
  return peak;
}
