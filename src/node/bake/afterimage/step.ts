import { frameIndexAt, TIME_EPSILON } from '../../../bake/timing.js';
import {
  Afterimage,
  type AfterimageOptions,
  BitmapData,
  drawAfterimage,
  type Matrix,
  type PointLike,
} from '../../../index.js';
import type { Step } from '../scene.js';
import { type MotionPlan, planMotion, poseAt } from './motion.js';
import type { Sprite } from './sprite.js';

/**
 * Several poses are recorded per frame, so that ghosts lie on a curved path and not on the straight
 * lines between the frames' positions.
 */
export const RECORDS_PER_FRAME = 8;
/** A sprite with more pixels than this, over all its frames, is not copied to worker threads. */
const MAX_WORKER_PIXELS = 2 ** 24;

export interface AfterimageSetup {
  options: AfterimageOptions;
  sprite: Sprite;
  /** The time in which the sprite plays its own frames once. */
  cycleSeconds: number;
  plan: MotionPlan;
  /** Where in the picture the top left corner of the motion's own area lies. */
  origin: PointLike;
  /** When the motion begins. Nothing is drawn before then. */
  startSeconds: number;
}

/** The step first records every earlier pose that it has not seen, which is quick beside drawing. */
export function createAfterimageStep(setup: AfterimageSetup): Step {
  const { options, sprite, cycleSeconds, plan, origin, startSeconds } = setup;
  const motion = planMotion(plan);
  const { fps, frameCount } = motion.timing;
  const bitmaps = sprite.frames.map((pixels) => BitmapData.fromPixels(pixels));
  const pace = sprite.seconds && sprite.seconds / cycleSeconds;
  const frameAt = (seconds: number): BitmapData =>
    bitmaps[frameIndexAt(sprite.endTimes, seconds * pace)];
  function matrixAt(seconds: number): Matrix {
    const matrix = poseAt(sprite, motion, plan, seconds);
    matrix.translate(origin.x, origin.y);
    return matrix;
  }
  const trail = new Afterimage<BitmapData>(options);
  const { count, interval, smoothing } = trail.options;
  // Recording starts before time 0, so that the first frame shows the ghosts of the previous loop.
  // The lead-in is limited to 16 loops, because earlier loops only repeat the same ghosts.
  const leadInFrames = Math.min(Math.ceil((count + 1) * interval * fps) + 1, 16 * frameCount);
  const firstRecord = startSeconds > 0 ? 0 : -leadInFrames * RECORDS_PER_FRAME;
  let record = firstRecord;
  function apply(picture: BitmapData, seconds: number): BitmapData {
    const last = Math.floor((seconds - startSeconds + TIME_EPSILON) * fps * RECORDS_PER_FRAME);
    if (last < 0) return picture;
    // A thread pool may deliver frames out of order. Recording then starts again from the
    // beginning, and recording an earlier time clears the trail.
    if (record > last) record = firstRecord;
    for (; record <= last; record++) {
      const time = record / RECORDS_PER_FRAME / fps;
      trail.record(time, frameAt(time), matrixAt(time));
    }
    const now = last / RECORDS_PER_FRAME / fps;
    drawAfterimage(picture, trail, now);
    picture.draw(frameAt(now), matrixAt(now), null, null, null, smoothing);
    return picture;
  }
  const canUseWorkers = bitmaps.length * sprite.width * sprite.height <= MAX_WORKER_PIXELS;
  return { apply, descriptor: canUseWorkers ? { name: 'afterimage', setup } : undefined };
}
