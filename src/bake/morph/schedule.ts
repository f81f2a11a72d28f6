// The schedule of a morph, which alternates between holding an image still and a transition to the
// next image. A schedule is plain data, so that it can be sent to a worker thread.
import { clamp } from '../../core/math/scalar.js';
import { TIME_EPSILON } from '../timing.js';

export interface MorphSchedule {
  transitionCount: number;
  transitionSeconds: number;
  /** The rest after each transition. */
  holdSeconds: number;
  /** When the first transition starts. It is negative if that transition is already under way. */
  startSeconds: number;
  /** From this time on, the last transition is complete. */
  endSeconds: number;
}

export interface MorphState {
  transitionIndex: number;
  /** From 0 to 1. */
  progress: number;
}

export function morphStateAt(schedule: MorphSchedule, seconds: number): MorphState {
  const { transitionCount, transitionSeconds, holdSeconds, startSeconds, endSeconds } = schedule;
  const last = transitionCount - 1;
  if (seconds >= endSeconds - TIME_EPSILON) return { transitionIndex: last, progress: 1 };
  const period = transitionSeconds + holdSeconds;
  const elapsed = Math.max(0, seconds - startSeconds);
  const transitionIndex = Math.min(last, Math.floor(elapsed / period));
  const progress = clamp((elapsed - transitionIndex * period) / transitionSeconds, 0, 1);
  return { transitionIndex, progress };
}
