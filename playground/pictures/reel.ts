// Every frame is kept decoded, so that any moment can be drawn at once.
import type { Size } from 'blitfx';
import { scaledSize, scaleInto } from './clip.js';

const MOST_FRAMES = 3600;
/** 256 MB. A long clip is kept smaller, and never cut short. */
const MOST_PIXELS = 2 ** 26;

/** The size at which to keep each of `count` frames. */
export function sizeToKeep(frame: Size, count: number, room: Size): Size {
  if (count > MOST_FRAMES) {
    throw new Error(
      `It has ${count} frames, and this page holds ${MOST_FRAMES}. The command line takes it.`,
    );
  }
  const affordable = Math.sqrt(MOST_PIXELS / (count * frame.width * frame.height));
  return scaledSize(frame, Math.min(1, affordable, scaleInto(frame, room)));
}
