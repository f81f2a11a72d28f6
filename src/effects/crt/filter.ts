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

/** One pass of resizing. A bell's radius is in the pass's source pixels, and 0 selects a box. */
export interface ResizeStep {
  readonly size: readonly number[];
  readonly bell: readonly number[];
}

/**
 * What a picture is resized for. A box filter aliases when it covers only a few pixels, so a bell
 * is used where that would show.
 */
export type ResizePurpose = 'feed' | 'source' | 'blur';

function bellRadius(purpose: ResizePurpose, axis: number, ratio: number, whole: number): number {
  // In a row up to three times as long as the feed's, the finest detail would become false colour.
  if (purpose === 'feed') return axis === 0 && ratio > 1 && ratio <= 3 ? 1.5 * ratio : 0;
  return purpose === 'source' && ratio > 1 && whole < 2 ? 1 + 1.9 * (ratio - 1) : 0;
}

/** The passes that resize a picture from one width and height to another. */
export function resizeSteps(
  from: readonly number[],
  to: readonly number[],
  purpose: ResizePurpose,
): ResizeStep[] {
  const steps: ResizeStep[] = [];
  for (let size = from; size[0] !== to[0] || size[1] !== to[1]; ) {
    const before = size;
    size = before.map((side, axis) => Math.max(to[axis], Math.ceil(side / MAX_RATIO)));
    const bell = size.map((side, axis) =>
      bellRadius(purpose, axis, before[axis] / side, from[axis] / to[axis]),
    );
    steps.push({ size, bell });
  }
  return steps;
}
