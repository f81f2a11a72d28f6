import type { ClipFrame } from './clip.js';

/**
 * In seconds: far below any frame's duration, and far above the rounding error in a sum of them.
 */
const EPSILON = 1e-6;

/**
 * Lengthens each frame to at least `minDuration` seconds. The extra time is taken from the frames
 * that follow, and a frame with no time left is dropped, so the animation keeps its speed.
 */
export async function* enforceMinDuration(
  frames: AsyncIterable<ClipFrame>,
  minDuration: number,
): AsyncGenerator<ClipFrame> {
  let borrowed = 0;
  for await (const frame of frames) {
    const remaining = frame.duration - borrowed;
    if (borrowed > 0 && remaining < EPSILON) {
      borrowed = -remaining;
      continue;
    }
    frame.duration = Math.max(remaining, minDuration);
    borrowed = frame.duration - remaining;
    yield frame;
  }
}
