// Divides a morph's length between its transitions and its holds. A single image is a reveal, which
// gathers from a blank picture. The blank picture counts for the transitions, but has no hold.
import type { MorphSchedule } from '../../../bake/morph-schedule.js';
import { OptionError } from '../option-error.js';
import type { Scene } from '../scene.js';
import { outputHasExtension, outputIsWebImage, type Settings } from '../settings.js';

export const TRANSITION_SECONDS = 1.95;
export const HOLD_SECONDS = 0.65;
/** A reveal's hold is longer because it is the only hold. */
export const REVEAL_HOLD_SECONDS = 1.3;
/** The progress at which a reveal starts if its first frame is also its thumbnail. */
const THUMBNAIL_PROGRESS = 0.4;

type Length = Pick<Scene, 'seconds' | 'frameCount'>;

function transitionCountOf(imageCount: number, { once }: Settings): number {
  return Math.max(2, imageCount) - (once ? 1 : 0);
}

function holdOf(imageCount: number, { hold }: Settings): number {
  return hold ?? (imageCount === 1 ? REVEAL_HOLD_SECONDS : HOLD_SECONDS);
}

/** Returns the length of the morph at its own pace. */
export function naturalSeconds(imageCount: number, settings: Settings): number {
  const transitions = transitionCountOf(imageCount, settings) * TRANSITION_SECONDS;
  return transitions + imageCount * holdOf(imageCount, settings);
}

/**
 * Whether a reveal must start part of the way through. The first frame of a GIF or a WebP is its
 * thumbnail, and would be blank. A WebP that plays once is left alone, as pages use it as an
 * entrance over their own content.
 */
export function startsAtThumbnail(imageCount: number, settings: Settings): boolean {
  const { once, over } = settings;
  const hasThumbnail = once ? outputHasExtension('.gif', settings) : outputIsWebImage(settings);
  return imageCount === 1 && hasThumbnail && over === undefined;
}

/** Shares `seconds` between holds of `holdSeconds` and the transitions. */
function divide(
  imageCount: number,
  settings: Settings,
  seconds: number,
  holdSeconds: number,
): Omit<MorphSchedule, 'endSeconds'> {
  const { once, hold } = settings;
  const transitionCount = transitionCountOf(imageCount, settings);
  const movingSeconds = seconds - imageCount * holdSeconds;
  if (movingSeconds <= 0) {
    const images = imageCount === 1 ? 'the image' : `each of ${imageCount} images`;
    throw new OptionError(
      `"hold" ${hold} on ${images} leaves no time to move in ${Number(seconds.toFixed(2))} s. Lower "hold", or give a longer "duration".`,
    );
  }
  const hasThumbnail = startsAtThumbnail(imageCount, settings);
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
export function scheduleAlone(
  imageCount: number,
  settings: Settings,
  { seconds, frameCount }: Length,
): MorphSchedule {
  const natural = naturalSeconds(imageCount, settings);
  // Rounding to whole frames makes the real length differ a little from the requested one.
  const stretch =
    seconds / (settings.hold === undefined ? natural : (settings.duration ?? natural));
  const endSeconds = settings.once ? seconds - seconds / frameCount : seconds;
  const holdSeconds = holdOf(imageCount, settings) * stretch;
  return { ...divide(imageCount, settings, seconds, holdSeconds), endSeconds };
}

/**
 * Plans the morph from `at` to the end of some footage. The transitions keep their pace, and the
 * holds fill the rest unless `hold` is given. In too short a time, all of it is hurried.
 */
export function scheduleOver(
  imageCount: number,
  settings: Settings,
  { seconds, frameCount }: Length,
): MorphSchedule {
  const { at = 0, hold } = settings;
  const [available, natural] = [seconds - at, naturalSeconds(imageCount, settings)];
  const ownHold = holdOf(imageCount, settings);
  const filledHold =
    available < natural
      ? (ownHold * available) / natural
      : ownHold + (available - natural) / imageCount;
  const length = hold === undefined ? available : Math.min(available, natural);
  const endSeconds = available - seconds / frameCount;
  return { ...divide(imageCount, settings, length, hold ?? filledHold), endSeconds };
}
