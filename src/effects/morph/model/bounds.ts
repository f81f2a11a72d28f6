import { type Box, emptyBox, growBox } from '../../../core/math/box.js';
import { easingPeak } from '../../../core/math/easing.js';
import { Rectangle } from '../../../core/math/rectangle.js';
import { checkInstance } from '../../../core/options/check.js';
import { SCATTER_STEPS, WEIGHT_ONE } from './flight.js';
import type { Leg } from './leg.js';
import { Morph } from './morph.js';

/** The greatest value of `start + t·(end - start) + 4t(1 - t)·bend`, for t from 0 to `last`. */
function parabolaMax(start: number, end: number, bend: number, last: number): number {
  const slope = end - start + 4 * bend;
  const t = bend > 0 ? Math.min(Math.max(slope / (8 * bend), 0), last) : last;
  return Math.max(start, start + t * (slope - 4 * bend * t));
}

/** How far any particle's corner goes along an axis, in the direction of `sign`. */
function furthest(leg: Leg, scatter: number, axis: 'x' | 'y', sign: number): number {
  const { count, xs, ys, arcs } = leg.particles;
  const { burstTravel, burstSpan, gatherSpan, returnSide, gatherEasing } = leg.flight;
  const ends = axis === 'x' ? xs : ys;
  const shift = axis === 'x' ? 0 : 8;
  const fromAt = leg.fromAt[axis];
  const toAt = leg.toAt[axis];
  const step = (sign * scatter) / SCATTER_STEPS;
  const peak = easingPeak(gatherEasing);
  let max = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < count; i++) {
    const from = sign * (fromAt + (ends[i] & 0xffff));
    const to = sign * (toAt + (ends[i] >> 16));
    const standstill = from + (to - from) * burstTravel + step * ((arcs[i] << (24 - shift)) >> 24);
    const bend = step * ((arcs[i] << (8 - shift)) >> 24);
    if (burstSpan[1] > 0) max = Math.max(max, parabolaMax(from, standstill, bend, 1));
    if (gatherSpan[0] < 1)
      max = Math.max(max, parabolaMax(standstill, to, bend * returnSide, peak));
  }
  // The weights are rounded, which can carry a particle slightly past its exact path.
  return max + (2 * scatter) / WEIGHT_ONE;
}

/** Grows a box to hold a leg's cloud, plus `margin`. Returns false if the leg has no cloud. */
function growToCloud(box: Box, { cloudPlan, fromAt }: Leg, margin: number): boolean {
  if (!cloudPlan) return false;
  const { left, top, right, bottom } = cloudPlan.bounds;
  const { x, y } = fromAt;
  // A translation is rounded to whole pixels, which can move the cloud by half a pixel.
  const pad = margin + 0.5;
  growBox(box, x + left - pad, y + top - pad, x + right + pad, y + bottom + pad);
  return true;
}

/**
 * The whole-pixel rectangle that contains everything drawn at any progress, ignoring `pointer`.
 * For `classic`, this function visits every particle, so keep the result.
 */
export function morphBounds(morph: Morph): Rectangle {
  checkInstance('morph', morph, Morph, 'a Morph');
  if (morph.count === 0) return new Rectangle();
  const { scatter, particleSize } = morph.options;
  const bounds = emptyBox();
  for (const leg of morph.legs) {
    if (growToCloud(bounds, leg, 0)) continue;
    growBox(
      bounds,
      -furthest(leg, scatter, 'x', -1),
      -furthest(leg, scatter, 'y', -1),
      furthest(leg, scatter, 'x', 1) + particleSize,
      furthest(leg, scatter, 'y', 1) + particleSize,
    );
  }
  // Adding 0 turns -0 into 0.
  const [left, top] = [Math.floor(bounds.left) + 0, Math.floor(bounds.top) + 0];
  return new Rectangle(left, top, Math.ceil(bounds.right) - left, Math.ceil(bounds.bottom) - top);
}

/** The longest throw, in units of `scatter`. Rounding to bytes can lengthen a throw a little. */
const LONGEST_THROW = 1.02;

/**
 * Sets `out` to a generous box around the whole flight, and returns false if there are no
 * particles. Unlike `morphBounds`, it does not visit the particles.
 */
export function roughBounds(out: Box, morph: Morph, hasPointer: boolean): boolean {
  const { legs, options } = morph;
  const pointerReach = hasPointer ? options.pointerRadius : 0;
  emptyBox(out);
  for (const leg of legs) {
    if (!leg.particles.count || growToCloud(out, leg, pointerReach)) continue;
    const ends = emptyBox();
    [leg.fromAt, leg.toAt].forEach(({ x, y }, end) => {
      const { left, top, right, bottom } = leg.boxes[end];
      growBox(ends, x + left, y + top, x + right, y + bottom);
    });
    const { left, top, right, bottom } = ends;
    // The `back` easing overshoots by less than a quarter of the distance travelled.
    const overshoot = options.easing === 'back' ? Math.max(right - left, bottom - top) / 4 : 0;
    const margin = options.scatter * LONGEST_THROW + overshoot + pointerReach;
    growBox(out, left - margin, top - margin, right + margin, bottom + margin);
  }
  return out.left <= out.right;
}
