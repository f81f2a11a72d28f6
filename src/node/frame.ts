import type { Pixels } from '../core/math/pixels.js';
import type { PointLike } from '../core/math/point.js';

/** One frame of a file. */
export interface TimedFrame {
  /** The picture, in sRGB. */
  pixels: Pixels;
  /** How long the frame is shown, in seconds. Absent if the file holds no timing. */
  duration?: number;
  /** A sprite's origin in a sheet, from (0, 0) at its top left to (1, 1) at its bottom right. */
  pivot?: PointLike;
}

/**
 * A frame that one consumer owns. Allocating a buffer for each frame of a video costs more
 * in garbage collection than a quick effect takes to draw.
 */
export interface OwnedFrame extends TimedFrame {
  /** Gives the buffer back for a later frame. The pixels must not be used afterwards. */
  recycle?(): void;
  /** Says that the clip is meant to be opaque, so a writer may put it on black and drop alpha. */
  isOpaque?: boolean;
}
