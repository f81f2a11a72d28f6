import type { Size } from '../../index.js';
import type { OwnedFrame } from '../frame.js';
import type { FramesInfo } from '../read/source.js';

/** The size at which frames are wanted. */
export interface View extends Size {
  /** The middle part of the input that is wanted, in the input's own pixels. */
  crop?: Size;
}

/** The art that a bake works on: a file, a `text:` argument, or one of the demo's drawings. */
export interface Input extends FramesInfo {
  path: string;
  /** The seconds that `start` skipped, which its sound must skip too. */
  skippedSeconds?: number;
  /** The number of lines in a text input. */
  lineCount?: number;
  /**
   * Reads the frames. A vector image is rasterised to fit the view's size. If the view has a crop,
   * a video is cropped, and scaled to exactly that size. Other inputs ignore the view.
   */
  frames(view?: View): AsyncIterable<OwnedFrame>;
  /** Stops any decoder that is still running. Only videos have this method. */
  close?(): Promise<unknown>;
  /** Returns the same text in a 0xRRGGBB colour. Only text inputs have this method. */
  withTextColor?(color: number): Input;
}
