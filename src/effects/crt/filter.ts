// The filter that both renderers use for shrinking and for the glow. An output pixel is a weighted
// mean of source pixels. The weights are either the areas covered (a box filter) or a bell curve.

/** One pass shrinks by at most this factor, because a shader's loops have fixed bounds. */
const MAX_RATIO = 8;

/**
 * A bell curve that falls from 1 at 0 to 0 at ±1, close to a Gaussian with a standard deviation of
 * 1/3. It avoids `Math.exp`, whose results differ between JavaScript engines.
 */
export function bell(distance: number): number {
  const falloff = Math.max(0, 1 - distance * distance);
  return falloff * falloff * falloff;
}

/** The width or height after one pass of shrinking `side` towards `goal`. */
export function nextShrinkSize(side: number, goal: number): number {
  return Math.max(goal, Math.ceil(side / MAX_RATIO));
}

/**
 * The radius of the bell that shrinks a row of `width` pixels to the feed's `samples`, or 0 for a
 * box filter. In a row up to three times as long, a box filter would alias the finest detail into
 * false colour.
 */
export function feedBellRadius(width: number, samples: number): number {
  return width > samples && width <= 3 * samples ? (1.5 * width) / samples : 0;
}
