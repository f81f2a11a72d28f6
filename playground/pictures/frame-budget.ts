// Limits the memory that an animated sprite takes. Every frame of a sprite is kept decoded, because
// its ghosts show many frames at once.
import { scaleToFit, square } from '../../src/bake/fit.js';
import type { Footage } from './footage.js';

const MAX_FRAMES = 3600;
const MAX_SIZE = square(640);
/** This is 256 MB of RGBA. A long clip is stored at a lower resolution, and is never truncated. */
const MAX_PIXELS = 2 ** 26;

/** Returns the scale at which to store a sprite's frames. Throws if there are too many. */
export function spriteScale(footage: Footage): number {
  const count = footage.endTimes.length;
  if (count > MAX_FRAMES) {
    throw new Error(
      `It has ${count} frames, and a sprite may have ${MAX_FRAMES}. The Residual page takes any length.`,
    );
  }
  const budgetScale = Math.sqrt(MAX_PIXELS / (count * footage.width * footage.height));
  return Math.min(1, budgetScale, scaleToFit(footage, MAX_SIZE));
}
