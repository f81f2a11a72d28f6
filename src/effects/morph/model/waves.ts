// The pose of each wave of particles in one frame. The kernels and the vertex shader both read this
// table, so neither knows how a flight is timed.
import { smoothstep } from '../../../core/math/scalar.js';
import { Pose, poseAt, pushOf, WAVES } from './flight.js';
import type { MorphFrame } from './frame.js';
import type { Leg } from './leg.js';

/**
 * The particles are drawn in flight, or, under a cloud, at rest in one of the two images. At rest
 * in the second, they take their waves from the cloud's `arrivals`, and have travelled all the way.
 */
export type ParticlePass = 'flight' | 'from' | 'to';

const PASS_LISTS = {
  flight: ['flight'],
  none: [],
  from: ['from'],
  to: ['to'],
  both: ['from', 'to'],
} as const;

/** The passes that draw anything in a frame. */
export function particlePasses(leg: Leg, { progress }: MorphFrame): readonly ParticlePass[] {
  if (!leg.cloudPlan) return PASS_LISTS.flight;
  const lastAtRest = leg.flight.spread + leg.cloudPlan.handover;
  const showsFrom = !leg.assembles && progress < lastAtRest;
  const showsTo = !leg.dissolves && 1 - progress < lastAtRest;
  if (showsFrom) return showsTo ? PASS_LISTS.both : PASS_LISTS.from;
  return showsTo ? PASS_LISTS.to : PASS_LISTS.none;
}

/** Under a cloud, a wave stays in place, and only fades once its grains have covered it. */
function restAt(
  out: Pose,
  spread: number,
  handover: number,
  frame: MorphFrame,
  wave: number,
): void {
  const sinceLeaving = frame.progress - (spread * wave) / (WAVES - 1);
  const untilLanding = 1 - spread - sinceLeaving;
  out.travel = out.reach = out.bow = out.shrink = 0;
  out.fromWeight = Math.round(256 * smoothstep(handover, 0.3 * handover, sinceLeaving));
  out.toWeight = Math.round(256 * smoothstep(handover, 0.3 * handover, untilLanding));
  out.push = pushOf(wave);
}

let poses: Pose[] | undefined;

/** Returns a table that all morphs share, so use it before the next call. */
export function wavePoses({ flight, cloudPlan }: Leg, frame: MorphFrame): readonly Pose[] {
  poses ??= Array.from({ length: WAVES }, () => new Pose());
  for (let wave = 0; wave < WAVES; wave++) {
    if (cloudPlan) restAt(poses[wave], flight.spread, cloudPlan.handover, frame, wave);
    else poseAt(poses[wave], flight, frame, wave);
  }
  return poses;
}

/** How far shrinking moves each edge of a wave's particles inwards, in 64ths of a pixel. */
export function insetOf(pose: Pose, size: number, frame: MorphFrame): number {
  return Math.floor(Math.min(pose.shrink * size, frame.maxShrink) * 32);
}
