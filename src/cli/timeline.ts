// When each frame of the output falls, and which frame of a moving input shows then.
import type { Pixels, Size } from '../index.js';
import type { WriteOptions } from '../node/index.js';
import type { Input } from './art-source.js';
import { type Flags, writes } from './flags/common.js';
import { checkLength } from './limits.js';

export interface Timing {
  fps: number;
  frameCount: number;
  /** Exactly `frameCount` frames long, so that a loop closes. */
  seconds: number;
}

export interface Moment {
  pixels: Pixels;
  seconds: number;
  duration: number;
}

export interface Playback extends Omit<Timing, 'fps'> {
  moments(size?: Size): AsyncIterable<Moment>;
}

/** Far below any frame's length, and far above the error in a sum of them. */
const TOLERANCE = 1e-6;
const LEAST_STEADY_RATE = 10;

/** Browsers play shorter frames of an animated image slowly. */
function fastestRate(flags: Flags): number {
  if (writes('.gif', flags)) return 50;
  const isImage = ['.png', '.apng', '.webp'].some((extension) => writes(extension, flags));
  return isImage ? 90 : Number.POSITIVE_INFINITY;
}

function rateOf(flags: Flags, defaultFps?: number): number {
  // A GIF counts in hundredths of a second, which 30 frames a second do not divide evenly.
  const wanted = flags.fps ?? defaultFps ?? (writes('.gif', flags) ? 25 : 30);
  return Math.min(wanted, fastestRate(flags));
}

export function steadyTiming(flags: Flags, defaultSeconds: number, defaultFps?: number): Timing {
  const fps = rateOf(flags, defaultFps);
  const frameCount = Math.max(1, Math.round((flags.duration ?? defaultSeconds) * fps));
  checkLength(flags, frameCount);
  return { fps, frameCount, seconds: frameCount / fps };
}

async function* asRecorded(input: Input, size?: Size): AsyncIterable<Moment> {
  let seconds = 0;
  for await (const { pixels, duration = 0 } of input.frames(size)) {
    yield { pixels, seconds, duration };
    seconds += duration;
  }
}

/** The input at a steady rate, cut short or repeated to fill the time. */
async function* resampled(
  input: Input,
  { fps, frameCount }: Timing,
  size?: Size,
): AsyncIterable<Moment> {
  const untimed = input.frameCount === 1 ? Number.POSITIVE_INFINITY : 1 / fps;
  let index = 0;
  let shownUntil = 0;
  while (true) {
    for await (const { pixels, duration } of input.frames(size)) {
      shownUntil += duration || untimed;
      for (; index / fps < shownUntil - TOLERANCE; index++) {
        yield { pixels, seconds: index / fps, duration: 1 / fps };
        if (index === frameCount - 1) return;
      }
    }
  }
}

/** Plays an input with its own timing unless a flag asks for another. A still lasts `stillSeconds`. */
export function playback(input: Input, flags: Flags, stillSeconds: number): Playback {
  const { kind, frameCount, duration } = input;
  const moves = frameCount > 1;
  const ownRate = moves && duration ? frameCount / duration : undefined;
  const isTooFast = (ownRate ?? 0) > fastestRate(flags) + TOLERANCE;
  if (ownRate && !isTooFast && flags.fps === undefined && flags.duration === undefined) {
    checkLength(flags, frameCount);
    return {
      frameCount,
      seconds: frameCount / ownRate,
      moments: (size) => asRecorded(input, size),
    };
  }
  // A low mean is that of long rests, between which the video may move at any rate.
  const keepsRate = isTooFast || (kind === 'video' && (ownRate ?? 0) >= LEAST_STEADY_RATE);
  const fps = rateOf(flags, keepsRate ? ownRate : undefined);
  const timing = steadyTiming(flags, moves ? (duration ?? frameCount / fps) : stillSeconds, fps);
  return { ...timing, moments: (size) => resampled(input, timing, size) };
}

/** The input's sound, from where the first frame to be written falls. It repeats as the picture does. */
export async function soundOf(input: Input, flags: Flags): Promise<WriteOptions['audio']> {
  if (!input.hasAudio) return undefined;
  const sound = {
    path: input.path,
    repeatEvery: flags.duration && Math.max(0.001, input.duration ?? 0),
  };
  let skipped = flags.frames?.first ?? 0;
  if (skipped > 0) {
    for await (const { seconds } of playback(input, flags, 0).moments()) {
      if (skipped-- === 0) return { ...sound, start: seconds };
    }
  }
  return sound;
}
