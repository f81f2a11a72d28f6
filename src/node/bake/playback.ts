// Decides the time of each output frame, and which frame of an animated input shows at that time.

import { GIF_FPS, TIME_EPSILON, type Timing, timingOf } from '../../bake/timing.js';
import type { OwnedFrame } from '../frame.js';
import type { Input } from './input-types.js';
import { checkFrameCount } from './limits.js';
import { outputHasExtension, type Settings } from './settings.js';

/** An input's pixels, with the start time and the duration of the output frame that shows them. */
export interface PlaybackFrame extends OwnedFrame {
  seconds: number;
  duration: number;
}

export interface Playback extends Omit<Timing, 'fps'> {
  playbackFrames(): AsyncIterable<PlaybackFrame>;
}

const MIN_RELIABLE_MEAN_FPS = 10;

/**
 * Returns the format's highest usable frame rate. Browsers slow down an animated image whose frames
 * are any shorter.
 */
function maxFps(settings: Settings): number {
  if (outputHasExtension('.gif', settings)) return 50;
  const isImage = ['.png', '.apng', '.webp'].some((extension) =>
    outputHasExtension(extension, settings),
  );
  return isImage ? 90 : Number.POSITIVE_INFINITY;
}

export function chooseFps(settings: Settings, defaultFps?: number): number {
  const wanted =
    settings.fps ?? defaultFps ?? (outputHasExtension('.gif', settings) ? GIF_FPS : 30);
  return Math.min(wanted, maxFps(settings));
}

export function constantRateTiming(
  settings: Settings,
  defaultSeconds: number,
  defaultFps?: number,
): Timing {
  const timing = timingOf(settings.duration ?? defaultSeconds, chooseFps(settings, defaultFps));
  checkFrameCount(settings, timing.frameCount);
  return timing;
}

async function* readWithOwnTiming(input: Input): AsyncIterable<PlaybackFrame> {
  let seconds = 0;
  for await (const { pixels, duration = 0, recycle } of input.frames()) {
    yield { pixels, seconds, duration, recycle };
    seconds += duration;
  }
}

/** Resamples the input to a constant frame rate, and cuts or repeats it to fill the time. */
async function* readResampled(
  input: Input,
  { fps, frameCount }: Timing,
): AsyncIterable<PlaybackFrame> {
  const defaultDuration = input.frameCount === 1 ? Number.POSITIVE_INFINITY : 1 / fps;
  let index = 0;
  let shownUntil = 0;
  while (true) {
    for await (const { pixels, duration, recycle } of input.frames()) {
      shownUntil += duration || defaultDuration;
      const end = Math.ceil((shownUntil - TIME_EPSILON) * fps);
      if (end <= index) recycle?.();
      // Pixels that several output frames show have no single owner.
      const owned = end === index + 1 && { recycle };
      for (; index < end; index++) {
        yield { pixels, seconds: index / fps, duration: 1 / fps, ...owned };
        if (index === frameCount - 1) return;
      }
    }
  }
}

/**
 * Plans the output frames for an input. The input keeps its own timing, unless `fps` or `duration`
 * is given or the input is too fast for the format. A still lasts `stillSeconds`.
 */
export function planPlayback(input: Input, settings: Settings, stillSeconds: number): Playback {
  const { kind, frameCount, duration } = input;
  const isAnimated = frameCount > 1;
  const inputFps = isAnimated && duration ? frameCount / duration : undefined;
  const isTooFast = (inputFps ?? 0) > maxFps(settings) + TIME_EPSILON;
  if (inputFps && !isTooFast && settings.fps === undefined && settings.duration === undefined) {
    checkFrameCount(settings, frameCount);
    return {
      frameCount,
      seconds: frameCount / inputFps,
      playbackFrames: () => readWithOwnTiming(input),
    };
  }
  // A video keeps its mean frame rate unless the mean is low. A low mean comes from long pauses,
  // and says nothing about how fast the video moves between them.
  const keepsRate = isTooFast || (kind === 'video' && (inputFps ?? 0) >= MIN_RELIABLE_MEAN_FPS);
  const fps = chooseFps(settings, keepsRate ? inputFps : undefined);
  const timing = constantRateTiming(
    settings,
    isAnimated ? (duration ?? frameCount / fps) : stillSeconds,
    fps,
  );
  return { ...timing, playbackFrames: () => readResampled(input, timing) };
}
