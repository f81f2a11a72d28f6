import type { Size } from '../../core/math/size.js';
import type { TimedFrame } from '../frame.js';

/** What `readFrames` would give for the same path and options. */
export interface FramesInfo extends Size {
  /** A folder of frames and a sprite sheet are animations. */
  kind: 'vector' | 'still' | 'animation' | 'video';
  /** How many frames there are; 1 for a still. */
  frameCount: number;
  /** The length in seconds. Absent where the frames have no durations. */
  duration?: number;
  /** Whether it is a video with sound. */
  hasAudio: boolean;
  /** The names that the `tag` option takes. */
  tags: string[];
  /** Every file that makes up the input, ready for the `protect` option of `writeFrames`. */
  files: string[];
}

/** @internal An input that has been checked and measured, but not decoded. */
export interface Source extends Size, Pick<FramesInfo, 'kind' | 'frameCount'> {
  duration?: number;
  hasAudio?: boolean;
  tags?: string[];
  /** The files that it refers to. */
  companions?: string[];
  frames(): AsyncIterable<TimedFrame>;
}
