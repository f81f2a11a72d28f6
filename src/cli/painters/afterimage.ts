import { Afterimage, type AfterimageOptions, BitmapData, drawAfterimage } from '../../index.js';
import { type Background, Canvas } from '../canvas.js';
import { type MotionPlan, phaseOf, planMotion, poseAt } from '../motion.js';
import type { FramePainter } from '../scene.js';
import { frameIndexAt, type Sprite } from '../sprite.js';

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
  background: Background;
}

/**
 * Creates a painter whose parameter is the frame's index. The painter first records every earlier
 * pose that it has not seen, which is quick compared with drawing.
 */
export function createAfterimagePainter(setup: AfterimageSetup): FramePainter<number> {
  const { options, sprite, cycleSeconds, plan, background } = setup;
  const motion = planMotion(plan);
  const { fps, frameCount } = motion.timing;
  const canvas = new Canvas(motion.size, background);
  const bitmaps = sprite.frames.map((pixels) => BitmapData.fromPixels(pixels));
  const frameAt = (seconds: number): BitmapData =>
    bitmaps[sprite.seconds ? frameIndexAt(sprite, phaseOf(seconds, cycleSeconds)) : 0];
  const matrixAt = (seconds: number) => poseAt(sprite, motion, plan.flags, seconds);
  const trail = new Afterimage<BitmapData>(options);
  const { count, interval, smoothing } = trail.options;
  // Recording starts before time 0, so that the first frame shows the ghosts of the previous loop.
  // The lead-in is limited to 16 loops, because earlier loops only repeat the same ghosts.
  const leadInFrames = Math.min(Math.ceil((count + 1) * interval * fps) + 1, 16 * frameCount);
  const firstRecord = -leadInFrames * RECORDS_PER_FRAME;
  let record = firstRecord;
  const canUseWorkers = bitmaps.length * sprite.width * sprite.height <= MAX_WORKER_PIXELS;
  return {
    size: motion.size,
    descriptor: canUseWorkers ? { effect: 'afterimage', setup } : undefined,
    paint(index) {
      const last = index * RECORDS_PER_FRAME;
      // A thread pool may deliver frames out of order. Recording then starts again from the
      // beginning, and recording an earlier time clears the trail.
      if (record > last) record = firstRecord;
      for (; record <= last; record++) {
        const seconds = record / RECORDS_PER_FRAME / fps;
        trail.record(seconds, frameAt(seconds), matrixAt(seconds));
      }
      const now = index / fps;
      drawAfterimage(canvas.clear(), trail, now);
      canvas.bitmap.draw(frameAt(now), matrixAt(now), null, null, null, smoothing);
      return canvas.bitmap;
    },
  };
}
