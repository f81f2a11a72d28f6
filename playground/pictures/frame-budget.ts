// Limits the memory that an animation takes. Every frame is kept decoded, so that a scene can seek
// to any time at once.
import type { Size } from 'blitfx';
import { scaleSize, scaleToFit } from '../../src/bake/fit.js';

const MAX_FRAMES = 3600;
/** This is 256 MB of RGBA. A long clip is stored at a lower resolution, and is never truncated. */
const MAX_PIXELS = 2 ** 26;

/** Returns the size at which to store each of `count` frames. Throws if there are too many. */
export function budgetedFrameSize(frame: Size, count: number, bounds: Size): Size {
  if (count > MAX_FRAMES) {
    throw new Error(
      `It has ${count} frames, and this page holds ${MAX_FRAMES}. The command line takes it.`,
    );
  }
  const budgetScale = Math.sqrt(MAX_PIXELS / (count * frame.width * frame.height));
  return scaleSize(frame, Math.min(1, budgetScale, scaleToFit(frame, bounds)));
}
