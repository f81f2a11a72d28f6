import { type MotionPlan, planMotion, poseAt } from '../../../bake/afterimage/motion.js';
import { createTrailRecorder } from '../../../bake/afterimage/trail.js';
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
import type { Sprite } from './sprite.js';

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

export function createAfterimageStep(setup: AfterimageSetup): Step {
  const { options, sprite, cycleSeconds, plan, origin, startSeconds } = setup;
  const motion = planMotion(plan);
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
  const { smoothing } = trail.options;
  const recordUpTo = createTrailRecorder(
    trail,
    motion.timing,
    (seconds) => [frameAt(seconds), matrixAt(seconds)],
    startSeconds === 0,
  );
  function apply(picture: BitmapData, seconds: number): BitmapData {
    if (seconds < startSeconds - TIME_EPSILON) return picture;
    const now = recordUpTo(seconds - startSeconds);
    drawAfterimage(picture, trail, now);
    picture.draw(frameAt(now), matrixAt(now), null, null, null, smoothing);
    return picture;
  }
  const canUseWorkers = bitmaps.length * sprite.width * sprite.height <= MAX_WORKER_PIXELS;
  return { apply, descriptor: canUseWorkers ? { name: 'afterimage', setup } : undefined };
}
