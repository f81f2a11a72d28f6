// Divides a morph's length between its transitions and its holds. A single image is a reveal, which
// gathers from a blank picture. The blank picture counts for the transitions, but has no hold.
import type { Timing } from '../timing.js';
import type { MorphSchedule } from './schedule.js';

export const TRANSITION_SECONDS = 1.95;
export const HOLD_SECONDS = 0.65;
/** A reveal's hold is longer because it is the only hold. */
export const REVEAL_HOLD_SECONDS = 1.3;
/** The progress at which a reveal starts if its first frame is also its thumbnail. */
const THUMBNAIL_PROGRESS = 0.4;

type Length = Omit<Timing, 'fps'>;

/** What decides a morph's schedule, apart from the length of its scene. */
export interface MorphPace {
  imageCount: number;
  once?: boolean;
  hold?: number;
  duration?: number;
  /** When a morph over footage starts. */
  at?: number;
  /** The output's extension, or undefined for a morph over footage, which has its own thumbnail. */
  extension?: string;
}

function transitionCountOf({ imageCount, once }: MorphPace): number {
  return Math.max(2, imageCount) - (once ? 1 : 0);
}

function holdOf({ imageCount, hold }: MorphPace): number {
  return hold ?? (imageCount === 1 ? REVEAL_HOLD_SECONDS : HOLD_SECONDS);
}

/** Returns the length of the morph at its own pace. */
export function naturalSeconds(pace: MorphPace): number {
  const transitions = transitionCountOf(pace) * TRANSITION_SECONDS;
  return transitions + pace.imageCount * holdOf(pace);
}

/**
 * Whether a reveal must start part of the way through. The first frame of a GIF or a WebP is its
 * thumbnail, and would be blank. A WebP that plays once is left alone, as pages use it as an
 * entrance over their own content.
 */
export function startsAtThumbnail(pace: MorphPace): boolean {
  const { imageCount, once, extension } = pace;
  return imageCount === 1 && (extension === '.gif' || (extension === '.webp' && !once));
}

/**
 * Shares `seconds` between holds of `holdSeconds` and the transitions. If the holds take it all,
 * the transitions' length is not positive.
 */
function divide(
  pace: MorphPace,
  seconds: number,
  holdSeconds: number,
): Omit<MorphSchedule, 'endSeconds'> {
  const { imageCount, once } = pace;
  const transitionCount = transitionCountOf(pace);
  const movingSeconds = seconds - imageCount * holdSeconds;
  const hasThumbnail = startsAtThumbnail(pace);
  const skipped = hasThumbnail && once ? THUMBNAIL_PROGRESS : 0;
  const transitionSeconds = movingSeconds / (transitionCount - skipped);
  // A looping animation starts and ends in the middle of the first image's hold.
  const firstHold = once ? holdSeconds : holdSeconds / 2;
  const startsOnImage = imageCount > 1 || (hasThumbnail && !once);
  return {
    transitionCount,
    transitionSeconds,
    // A looping reveal that starts on its image has the blank picture between its transitions.
    holdSeconds: imageCount === 1 && startsOnImage ? 0 : holdSeconds,
    startSeconds: startsOnImage ? firstHold : -skipped * transitionSeconds,
  };
}

/** Stretches the morph to fill a scene of its own. A given `hold` is not stretched. */
export function scheduleAlone(pace: MorphPace, { seconds, frameCount }: Length): MorphSchedule {
  const natural = naturalSeconds(pace);
  // Rounding to whole frames makes the real length differ a little from the requested one.
  const stretch = seconds / (pace.hold === undefined ? natural : (pace.duration ?? natural));
  const endSeconds = pace.once ? seconds - seconds / frameCount : seconds;
  const holdSeconds = holdOf(pace) * stretch;
  return { ...divide(pace, seconds, holdSeconds), endSeconds };
}

/**
 * Plans the morph from `at` to the end of some footage. The transitions keep their pace, and the
 * holds fill the rest unless `hold` is given. In too short a time, all of it is hurried.
 */
export function scheduleOver(pace: MorphPace, { seconds, frameCount }: Length): MorphSchedule {
  const { imageCount, at = 0, hold } = pace;
  const [available, natural] = [seconds - at, naturalSeconds(pace)];
  const ownHold = holdOf(pace);
  const filledHold =
    available < natural
      ? (ownHold * available) / natural
      : ownHold + (available - natural) / imageCount;
  const length = hold === undefined ? available : Math.min(available, natural);
  const endSeconds = available - seconds / frameCount;
  return { ...divide(pace, length, hold ?? filledHold), endSeconds };
}
