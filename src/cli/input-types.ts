import type { Size } from '../index.js';
import type { FramesInfo, TimedFrame } from '../node/index.js';

/** The art that a command works on: a file, a `text:` argument, or one of the demo's drawings. */
export interface Input extends FramesInfo {
  path: string;
  /** Reads the frames. A vector image is rasterised at `size`, and other inputs ignore `size`. */
  frames(size?: Size): AsyncIterable<TimedFrame>;
  /** Returns the same text in a 0xRRGGBB colour. Only text inputs have this method. */
  withTextColor?(color: number): Input;
}
