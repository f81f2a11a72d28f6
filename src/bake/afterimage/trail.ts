// Records a moving sprite's trail, so that any frame of a loop can be drawn on its own.
import type { Afterimage, AfterimageOptions, MatrixLike, Size } from '../../index.js';
import { TIME_EPSILON, type Timing } from '../timing.js';
import type { Motion } from './motion.js';

/**
 * Several poses are recorded per frame, so that ghosts lie on a curved path and not on the straight
 * lines between the frames' positions.
 */
const RECORDS_PER_FRAME = 8;

/**
 * Returns a value near `wanted` that goes into `whole` a whole number of times, or `minimum` if
 * that is larger.
 */
export function nearestDivisor(whole: number, wanted: number, minimum: number): number {
  return Math.max(minimum, whole / Math.max(1, Math.round(whole / wanted)));
}

/**
 * Returns an interval or a spacing that divides the loop evenly. Every loop then creates its
 * ghosts at the same places, so the animation repeats without a jump.
 */
export function fitGhostsToLoop(
  { interval, spacing }: Afterimage<unknown>['options'],
  { at, timing }: Motion,
): AfterimageOptions {
  if (!spacing)
    return { interval: Math.min(3600, nearestDivisor(timing.seconds, interval, 0.0001)) };
  const records = timing.frameCount * RECORDS_PER_FRAME;
  let length = 0;
  for (let i = 0; i < records; i++) {
    const [from, to] = [
      at((i * timing.seconds) / records),
      at(((i + 1) * timing.seconds) / records),
    ];
    length += Math.hypot(to.x - from.x, to.y - from.y);
  }
  return { spacing: Math.min(16_384, nearestDivisor(length, spacing, 0.1)) };
}

/** Returns the space that a sprite needs with its ghosts, which may be larger or offset. */
export function sizeWithGhosts(
  { width, height }: Size,
  { endScale = 1, offset }: AfterimageOptions,
): Size {
  const growth = Math.max(1, endScale);
  return {
    width: width * growth + 2 * Math.abs(offset?.x ?? 0),
    height: height * growth + 2 * Math.abs(offset?.y ?? 0),
  };
}

/**
 * Returns a function that records every pose up to a time, which is quick beside drawing them. The
 * function returns the time of the latest pose, at which to draw. If the motion `hasLeadIn`, it
 * starts before time 0, so that the first frame shows the ghosts of the previous loop.
 */
export function createTrailRecorder<Image>(
  trail: Pick<Afterimage<Image>, 'options' | 'record'>,
  { fps, frameCount }: Timing,
  spriteAt: (seconds: number) => [image: Image, pose: MatrixLike],
  hasLeadIn = true,
): (seconds: number) => number {
  const { count, interval } = trail.options;
  // The lead-in is limited to 16 loops, because earlier loops only repeat the same ghosts.
  const leadInFrames = Math.min(Math.ceil((count + 1) * interval * fps) + 1, 16 * frameCount);
  const firstRecord = hasLeadIn ? -leadInFrames * RECORDS_PER_FRAME : 0;
  let record = firstRecord;
  return (seconds) => {
    const last = Math.floor((seconds + TIME_EPSILON) * fps * RECORDS_PER_FRAME);
    // A thread pool or a seek may ask for frames out of order. Recording then starts again from the
    // beginning, and recording an earlier time clears the trail.
    if (record > last + 1) record = firstRecord;
    for (; record <= last; record++) {
      const time = record / RECORDS_PER_FRAME / fps;
      trail.record(time, ...spriteAt(time));
    }
    return last / RECORDS_PER_FRAME / fps;
  };
}
