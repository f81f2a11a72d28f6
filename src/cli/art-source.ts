import type { Size } from '../index.js';
import type { FramesInfo, TimedFrame } from '../node/index.js';

/** Art to work on: a file, text, or the demo's own drawings. */
export interface Input extends FramesInfo {
  path: string;
  /** `size` is the size at which to rasterise a vector image; others ignore it. */
  frames(size?: Size): AsyncIterable<TimedFrame>;
  /** Only text has this: the same text in a 0xRRGGBB colour. */
  inkedIn?(color: number): Input;
}
