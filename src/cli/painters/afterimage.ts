import { Afterimage, type AfterimageOptions, BitmapData, drawAfterimage } from '../../index.js';
import { type Background, Canvas } from '../canvas.js';
import { type MotionPlan, phaseOf, planMotion, poseAt } from '../motion.js';
import type { FramePainter } from '../scene.js';
import { frameIndexAt, type Sprite } from '../sprite.js';

/** Poses recorded for each frame, so that ghosts follow a curve and not its chords. */
export const RECORDS_PER_FRAME = 8;
/** A sprite of more pixels, in all its frames, is not copied to workers. */
const MOST_SHARED_PIXELS = 2 ** 24;

export interface AfterimageSetup {
  options: AfterimageOptions;
  sprite: Sprite;
  /** How long the sprite's frames take to come round. */
  cycleSeconds: number;
  plan: MotionPlan;
  background: Background;
}

/** A cue is a frame's number. Every pose before it is recorded, which is quick beside drawing. */
export function afterimagePainter(setup: AfterimageSetup): FramePainter<number> {
  const { options, sprite, cycleSeconds, plan, background } = setup;
  const motion = planMotion(plan);
  const { fps, frameCount } = motion.timing;
  const canvas = new Canvas(motion.size, background);
  const bitmaps = sprite.frames.map((pixels) => BitmapData.fromPixels(pixels));
  const frameAt = (seconds: number): BitmapData =>
    bitmaps[sprite.seconds ? frameIndexAt(sprite, phaseOf(seconds, cycleSeconds)) : 0];
  const placeAt = (seconds: number) => poseAt(sprite, motion, plan.flags, seconds);
  const trail = new Afterimage<BitmapData>(options);
  const { count, interval, smoothing } = trail.options;
  // The first frame shows the ghosts of the loop before it. Earlier loops only repeat them.
  const leadIn = Math.min(Math.ceil((count + 1) * interval * fps) + 1, 16 * frameCount);
  const firstRecord = -leadIn * RECORDS_PER_FRAME;
  let record = firstRecord;
  const isShared = bitmaps.length * sprite.width * sprite.height <= MOST_SHARED_PIXELS;
  return {
    size: motion.size,
    recipe: isShared ? { effect: 'afterimage', setup } : undefined,
    paint(index) {
      const last = index * RECORDS_PER_FRAME;
      // A pool need not keep its tasks in order. Recording an earlier time restarts the trail.
      if (record > last) record = firstRecord;
      for (; record <= last; record++) {
        const seconds = record / RECORDS_PER_FRAME / fps;
        trail.record(seconds, frameAt(seconds), placeAt(seconds));
      }
      const now = index / fps;
      drawAfterimage(canvas.cleared(), trail, now);
      canvas.bitmap.draw(frameAt(now), placeAt(now), null, null, null, smoothing);
      return canvas.bitmap;
    },
  };
}
