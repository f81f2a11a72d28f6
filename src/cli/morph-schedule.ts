// When a morph rests and when it travels.
import type { Flags } from './flags/common.js';
import { steadyTiming, type Timing } from './timeline.js';

export const TRAVEL_SECONDS = 1.95;
export const HOLD_SECONDS = 0.65;
/** A reveal has only the one image to show. */
export const REVEAL_HOLD_SECONDS = 1.3;

export interface ScheduleFlags extends Flags {
  hold?: number;
}

export interface Schedule {
  timing: Timing;
  /** Which morph shows, counted from 0, and its progress. */
  at(seconds: number): { leg: number; progress: number };
}

/** One image is a reveal, which has a stop before it where nothing shows and nothing rests. */
export function scheduleMorph(imageCount: number, flags: ScheduleFlags): Schedule {
  const isReveal = imageCount === 1;
  const legs = Math.max(2, imageCount) - (flags.once ? 1 : 0);
  const usualHold = flags.hold ?? (isReveal ? REVEAL_HOLD_SECONDS : HOLD_SECONDS);
  const usualLength = legs * TRAVEL_SECONDS + imageCount * usualHold;
  if (flags.hold !== undefined && flags.hold * imageCount >= (flags.duration ?? usualLength)) {
    throw new Error(
      `--hold ${flags.hold} on ${imageCount === 1 ? 'the image' : `each of ${imageCount} images`} leaves no time to move in --duration ${flags.duration}. Lower --hold, or leave --duration out.`,
    );
  }
  const timing = steadyTiming(flags, usualLength);
  // Whole frames make the length a little more or less than was asked.
  const asked = flags.duration ?? usualLength;
  const holdShare = usualHold / (flags.hold === undefined ? usualLength : asked);
  const travelShare = (1 - imageCount * holdShare) / legs;
  // A loop closes in the middle of its first rest.
  const firstRest = isReveal ? 0 : flags.once ? holdShare : holdShare / 2;
  const lastFrame = (timing.frameCount - 1) / timing.fps;
  return {
    timing,
    at(seconds) {
      if (flags.once && seconds >= lastFrame) return { leg: legs - 1, progress: 1 };
      const since = Math.max(0, seconds / timing.seconds - firstRest);
      const leg = Math.min(legs - 1, Math.floor(since / (travelShare + holdShare)));
      const progress = (since - leg * (travelShare + holdShare)) / travelShare;
      return { leg, progress: Math.max(0, Math.min(1, progress)) };
    },
  };
}
