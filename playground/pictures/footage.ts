// Footage is a video or an animated image whose frames are decoded only as they are needed, so that
// its length costs no memory.
import type { Pixels, Size } from 'blitfx';
import { centredCorner } from '../../src/bake/fit.js';
import type { Framing } from '../../src/bake/framing.js';
import type { Area } from '../../src/bake/raster.js';
import { frameIndexAt, GIF_FPS, timingOf } from '../../src/bake/timing.js';
import { type Context2D, rasterize } from '../art/paint.js';

/** Draws the whole of a decoded frame, stretched over an area. */
export type DrawFrame = (context: Context2D, area: Area) => void;

export interface Footage extends Size {
  kind: 'video' | 'animation';
  file: File;
  /** The time at which each frame ends, in seconds. */
  endTimes: readonly number[];
  /** If there is sound, this is the time in the file at which the first frame shows. */
  soundStart?: number;
  /** Decodes the frames from an index on. Each is valid only until the next is requested. */
  decode(firstIndex: number): AsyncGenerator<DrawFrame>;
  isPixelArt?: boolean;
  /** The cut-out and the repainting that each frame gets. */
  edit?(frame: Pixels): Pixels;
}

/** The frames of an output that shows footage. */
export interface Playback {
  seconds: number;
  /** Absent if the footage keeps its own timing. */
  fps?: number;
  endTimes: readonly number[];
  sourceIndexOf(outputIndex: number): number;
}

/** Faster footage is slowed to `GIF_FPS` in a GIF, whose size grows with every frame. */
const MAX_GIF_FPS = 30.5;

export function planPlayback({ endTimes }: Footage, isGif: boolean): Playback {
  const length = endTimes[endTimes.length - 1];
  if (!isGif || endTimes.length / length <= MAX_GIF_FPS)
    return { seconds: length, endTimes, sourceIndexOf: (index) => index };
  const { fps, frameCount, seconds } = timingOf(length, GIF_FPS);
  return {
    fps,
    seconds,
    endTimes: Array.from({ length: frameCount }, (_, index) => (index + 1) / fps),
    sourceIndexOf: (index) => frameIndexAt(endTimes, index / fps),
  };
}

/** Returns the middle part of a frame, at the framing's size. */
export function rasterizeFrame(whole: Size, draw: DrawFrame, { part, size }: Framing): Pixels {
  const { x, y } = centredCorner(part, whole);
  const [scaleX, scaleY] = [size.width / part.width, size.height / part.height];
  return rasterize(size.width, size.height, (context) => {
    context.imageSmoothingQuality = 'high';
    // The canvas's edges do the cropping, because WebKit ignores a video frame's source rectangle.
    draw(context, {
      x: -x * scaleX,
      y: -y * scaleY,
      width: whole.width * scaleX,
      height: whole.height * scaleY,
    });
  });
}
