// Decides the time of each output frame, and which frame of an animated input shows at that time.
import type { Pixels, Size } from '../index.js';
import type { WriteOptions } from '../node/index.js';
import { type Flags, outputHasExtension } from './flags/common.js';
import type { Input } from './input-types.js';
import { checkFrameCount } from './limits.js';

export interface Timing {
  fps: number;
  frameCount: number;
  /** The length of exactly `frameCount` frames, so that a loop repeats without a jump. */
  seconds: number;
}

/** An input's pixels, with the start time and the duration of the output frame that shows them. */
export interface PlaybackFrame {
  pixels: Pixels;
  seconds: number;
  duration: number;
}

export interface Playback extends Omit<Timing, 'fps'> {
  playbackFrames(size?: Size): AsyncIterable<PlaybackFrame>;
}

/**
 * In seconds: far shorter than any frame, and far above the rounding error in a sum of durations.
 */
const EPSILON = 1e-6;
const MIN_RELIABLE_MEAN_FPS = 10;

/**
 * Returns the format's highest usable frame rate. Browsers slow down an animated image whose frames
 * are any shorter.
 */
function maxFps(flags: Flags): number {
  if (outputHasExtension('.gif', flags)) return 50;
  const isImage = ['.png', '.apng', '.webp'].some((extension) =>
    outputHasExtension(extension, flags),
  );
  return isImage ? 90 : Number.POSITIVE_INFINITY;
}

function chooseFps(flags: Flags, defaultFps?: number): number {
  // A GIF stores durations in hundredths of a second, so it can hold 25 fps exactly but not 30.
  const wanted = flags.fps ?? defaultFps ?? (outputHasExtension('.gif', flags) ? 25 : 30);
  return Math.min(wanted, maxFps(flags));
}

export function constantRateTiming(
  flags: Flags,
  defaultSeconds: number,
  defaultFps?: number,
): Timing {
  const fps = chooseFps(flags, defaultFps);
  const frameCount = Math.max(1, Math.round((flags.duration ?? defaultSeconds) * fps));
  checkFrameCount(flags, frameCount);
  return { fps, frameCount, seconds: frameCount / fps };
}

async function* readWithOwnTiming(input: Input, size?: Size): AsyncIterable<PlaybackFrame> {
  let seconds = 0;
  for await (const { pixels, duration = 0 } of input.frames(size)) {
    yield { pixels, seconds, duration };
    seconds += duration;
  }
}

/** Resamples the input to a constant frame rate, and cuts or repeats it to fill the time. */
async function* readResampled(
  input: Input,
  { fps, frameCount }: Timing,
  size?: Size,
): AsyncIterable<PlaybackFrame> {
  const defaultDuration = input.frameCount === 1 ? Number.POSITIVE_INFINITY : 1 / fps;
  let index = 0;
  let shownUntil = 0;
  while (true) {
    for await (const { pixels, duration } of input.frames(size)) {
      shownUntil += duration || defaultDuration;
      for (; index / fps < shownUntil - EPSILON; index++) {
        yield { pixels, seconds: index / fps, duration: 1 / fps };
        if (index === frameCount - 1) return;
      }
    }
  }
}

/**
 * Plans the output frames for an input. The input keeps its own timing, unless --fps or --duration
 * is given or the input is too fast for the format. A still lasts `stillSeconds`.
 */
export function planPlayback(input: Input, flags: Flags, stillSeconds: number): Playback {
  const { kind, frameCount, duration } = input;
  const isAnimated = frameCount > 1;
  const inputFps = isAnimated && duration ? frameCount / duration : undefined;
  const isTooFast = (inputFps ?? 0) > maxFps(flags) + EPSILON;
  if (inputFps && !isTooFast && flags.fps === undefined && flags.duration === undefined) {
    checkFrameCount(flags, frameCount);
    return {
      frameCount,
      seconds: frameCount / inputFps,
      playbackFrames: (size) => readWithOwnTiming(input, size),
    };
  }
  // A video keeps its mean frame rate unless the mean is low. A low mean comes from long pauses,
  // and says nothing about how fast the video moves between them.
  const keepsRate = isTooFast || (kind === 'video' && (inputFps ?? 0) >= MIN_RELIABLE_MEAN_FPS);
  const fps = chooseFps(flags, keepsRate ? inputFps : undefined);
  const timing = constantRateTiming(
    flags,
    isAnimated ? (duration ?? frameCount / fps) : stillSeconds,
    fps,
  );
  return { ...timing, playbackFrames: (size) => readResampled(input, timing, size) };
}

/**
 * Returns the input's audio track, starting at the time of the first frame to be written. If
 * --duration repeats the picture, the audio repeats with it.
 */
export async function audioOf(input: Input, flags: Flags): Promise<WriteOptions['audio']> {
  if (!input.hasAudio) return undefined;
  const audio = {
    path: input.path,
    repeatEvery: flags.duration && Math.max(0.001, input.duration ?? 0),
  };
  let framesToSkip = flags.frames?.first ?? 0;
  if (framesToSkip > 0) {
    for await (const { seconds } of planPlayback(input, flags, 0).playbackFrames()) {
      if (framesToSkip-- === 0) return { ...audio, start: seconds };
    }
  }
  return audio;
}
