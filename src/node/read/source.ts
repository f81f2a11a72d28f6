import type { Size } from '../../core/math/size.js';
import type { TimedFrame } from '../frame.js';

/** Describes what `readFrames` would yield for the same path and options. */
export interface FramesInfo extends Size {
  /** The kind of input. A folder of frames and a sprite sheet both count as `animation`. */
  kind: 'vector' | 'still' | 'animation' | 'video';
  /** How many frames there are; 1 for a still. */
  frameCount: number;
  /** The length in seconds. Absent where the frames have no durations. */
  duration?: number;
  /** Whether the input is a video with sound. */
  hasAudio: boolean;
  /** The names that the `tag` option takes. */
  tags: string[];
  /** Every file that makes up the input, ready for the `protect` option of `writeFrames`. */
  files: string[];
}

/** @internal An input that has been checked and measured, but not decoded. */
export interface FrameSource extends Size, Pick<FramesInfo, 'kind' | 'frameCount'> {
  duration?: number;
  hasAudio?: boolean;
  tags?: string[];
  /** The other files that the input refers to, such as a sheet's images. */
  referencedFiles?: string[];
  frames(): AsyncIterable<TimedFrame>;
}
