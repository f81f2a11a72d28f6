// The timeline of the `morph` command, which alternates between holding an image still and a
// transition to the next image.
import type { Flags } from './flags/common.js';
import { constantRateTiming, type Timing } from './timeline.js';

export const TRANSITION_SECONDS = 1.95;
export const HOLD_SECONDS = 0.65;
/** A reveal is a morph of a single image. Its hold is longer because it is the only hold. */
export const REVEAL_HOLD_SECONDS = 1.3;

export interface ScheduleFlags extends Flags {
  hold?: number;
}

export interface Schedule {
  timing: Timing;
  /** Returns the index of the transition that shows at a time, and its progress from 0 to 1. */
  at(seconds: number): { transitionIndex: number; progress: number };
}

/**
 * Plans the holds and the transitions. A single image is a reveal, which starts from a blank
 * picture. The blank picture counts as an image for the transitions, but has no hold.
 */
export function scheduleMorph(imageCount: number, flags: ScheduleFlags): Schedule {
  const isReveal = imageCount === 1;
  const transitionCount = Math.max(2, imageCount) - (flags.once ? 1 : 0);
  const baseHold = flags.hold ?? (isReveal ? REVEAL_HOLD_SECONDS : HOLD_SECONDS);
  const baseLength = transitionCount * TRANSITION_SECONDS + imageCount * baseHold;
  if (flags.hold !== undefined && flags.hold * imageCount >= (flags.duration ?? baseLength)) {
    throw new Error(
      `--hold ${flags.hold} on ${imageCount === 1 ? 'the image' : `each of ${imageCount} images`} leaves no time to move in --duration ${flags.duration}. Lower --hold, or leave --duration out.`,
    );
  }
  const timing = constantRateTiming(flags, baseLength);
  // Rounding to whole frames makes the real length differ a little from the requested one, so holds
  // and transitions are measured as fractions of the length.
  const requestedLength = flags.duration ?? baseLength;
  const holdFraction = baseHold / (flags.hold === undefined ? baseLength : requestedLength);
  const transitionFraction = (1 - imageCount * holdFraction) / transitionCount;
  // A looping animation starts and ends in the middle of the first image's hold.
  const firstHoldFraction = isReveal ? 0 : flags.once ? holdFraction : holdFraction / 2;
  const lastFrameSeconds = (timing.frameCount - 1) / timing.fps;
  return {
    timing,
    at(seconds) {
      if (flags.once && seconds >= lastFrameSeconds)
        return { transitionIndex: transitionCount - 1, progress: 1 };
      const elapsedFraction = Math.max(0, seconds / timing.seconds - firstHoldFraction);
      const transitionIndex = Math.min(
        transitionCount - 1,
        Math.floor(elapsedFraction / (transitionFraction + holdFraction)),
      );
      const progress =
        (elapsedFraction - transitionIndex * (transitionFraction + holdFraction)) /
        transitionFraction;
      return { transitionIndex, progress: Math.max(0, Math.min(1, progress)) };
    },
  };
}
