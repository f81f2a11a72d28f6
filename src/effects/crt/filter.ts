// The one filter behind shrinking and glow. A pixel is a mean of those under it, weighted by how much
// of each it covers, or by a bell.

/** One pass shrinks by at most this, since a shader's loops have fixed bounds. */
const MAX_RATIO = 8;

/** From 1 at 0, to 0 at ±1, as a Gaussian of a third of that does. It needs no `exp`, on which engines differ. */
export function bell(distance: number): number {
  const rest = Math.max(0, 1 - distance * distance);
  return rest * rest * rest;
}

/** The side that one pass reaches, on the way to `goal`. */
export function stepTowards(side: number, goal: number): number {
  return Math.max(goal, Math.ceil(side / MAX_RATIO));
}

/**
 * The reach of the bell that takes a row down to a signal's samples, or 0 for the mean of an area.
 * Such a mean would fold the finest detail of a row up to three times as long into false colour.
 */
export function feedBell(width: number, samples: number): number {
  return width > samples && width <= 3 * samples ? (1.5 * width) / samples : 0;
}
