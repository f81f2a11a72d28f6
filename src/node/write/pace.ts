import type { ClipFrame } from './clip.js';

/** Far below any frame's length, and far above the error in a sum of them. */
const TOLERANCE = 1e-6;

/**
 * Shows no frame for less than `shortest` seconds. The time is taken from the frames that follow,
 * and one that has none left is dropped, so that the whole keeps its speed.
 */
export async function* pace(
  frames: AsyncIterable<ClipFrame>,
  shortest: number,
): AsyncGenerator<ClipFrame> {
  let borrowed = 0;
  for await (const frame of frames) {
    const left = frame.duration - borrowed;
    if (borrowed > 0 && left < TOLERANCE) {
      borrowed = -left;
      continue;
    }
    frame.duration = Math.max(left, shortest);
    borrowed = frame.duration - left;
    yield frame;
  }
}
