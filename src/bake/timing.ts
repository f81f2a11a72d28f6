// Frame rates and durations.

/**
 * In seconds: far shorter than any frame, and far above the rounding error in a sum of durations.
 */
export const TIME_EPSILON = 1e-6;
/** A GIF stores durations in hundredths of a second, so it can hold 25 fps exactly but not 30. */
export const GIF_FPS = 25;
/** A frame that is shown for at least this long counts as a still, whose errors can be seen. */
export const STILL_SECONDS = 0.25;

export interface Timing {
  fps: number;
  frameCount: number;
  /** The length of exactly `frameCount` frames, so that a loop repeats without a jump. */
  seconds: number;
}

/** Rounds a length to a whole number of frames, of which there is at least one. */
export function timingOf(seconds: number, fps: number): Timing {
  const frameCount = Math.max(1, Math.round(seconds * fps));
  return { fps, frameCount, seconds: frameCount / fps };
}

/** Returns how far a time is through its period, from 0 up to 1, for negative times too. */
export function phaseOf(seconds: number, period: number): number {
  return seconds / period - Math.floor(seconds / period);
}

/** Returns the length nearest to `seconds` in which a cycle plays a whole number of times. */
export function wholeCycles(seconds: number, cycleSeconds: number): number {
  return cycleSeconds ? cycleSeconds * Math.max(1, Math.round(seconds / cycleSeconds)) : seconds;
}

/**
 * Returns the index of the frame that a looping animation shows at a time. `endTimes` holds the
 * time at which each frame ends, and may be empty for a still.
 */
export function frameIndexAt(endTimes: readonly number[], seconds: number): number {
  const length = endTimes.at(-1) || 1;
  // The epsilon makes a time on the boundary of two frames pick the later one, despite rounding.
  const time = phaseOf(seconds + TIME_EPSILON, length) * length;
  const index = endTimes.findIndex((end) => end > time);
  return Math.max(0, index);
}

/**
 * Returns a function that converts each duration in seconds to whole ticks. The rounding error
 * carries over to the next frame, so the total length does not drift.
 */
export function createTickRounder(
  ticksPerSecond: number,
  minTicks: number,
  maxTicks = Number.POSITIVE_INFINITY,
): (duration: number) => number {
  let remainder = 0;
  return (duration) => {
    remainder += duration * ticksPerSecond;
    const ticks = Math.max(minTicks, Math.round(remainder));
    // Time that was added to reach `minTicks` is not taken back from a later frame.
    remainder = Math.max(remainder - ticks, -0.5);
    return Math.min(ticks, maxTicks);
  };
}
