import { TIME_EPSILON } from '../../bake/timing.js';
import type { ClipFrame } from './clip.js';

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
    if (borrowed > 0 && remaining < TIME_EPSILON) {
      borrowed = -remaining;
      continue;
    }
    frame.duration = Math.max(remaining, minDuration);
    borrowed = frame.duration - remaining;
    yield frame;
  }
}
