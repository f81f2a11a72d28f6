// Flies the visitor's picture along the command line's own figure of eight. The picture may be a
// logo, so it is never mirrored.
import type { MatrixLike, Pixels, Size } from 'blitfx';
import {
  type Motion,
  type MotionPlan,
  planMotion,
  poseAt,
} from '../../src/bake/afterimage/motion.js';
import { frameIndexAt, type Timing, wholeCycles } from '../../src/bake/timing.js';
import { type Clip, durationOf } from '../pictures/clip.js';
import type { Flags } from './demo.js';

export const LOOP_SECONDS = 4;
const PATH = 'eight';

/** A sprite's frames, and its frame and pose at any time. */
export interface MovingSprite {
  frames: readonly Pixels[];
  at(seconds: number): { frame: number; pose: MatrixLike };
}

export interface Flight extends MovingSprite {
  motion: Motion;
}

/** `extent` is the space that the sprite needs with its ghosts. */
export function planFlight(clip: Clip, extent: Size, size: Size, fps: number): Flight {
  const seconds = durationOf(clip);
  const plan: MotionPlan = {
    path: PATH,
    size,
    fps,
    duration: wholeCycles(LOOP_SECONDS, seconds),
    spriteExtent: { width: extent.width, height: extent.height, seconds },
    trailSeconds: 0,
  };
  const motion = planMotion(plan);
  // The loop is rounded to whole frames, and the sprite's own animation keeps in step with it.
  const pace = (plan.duration as number) / motion.timing.seconds;
  return {
    motion,
    frames: clip.frames,
    at: (time) => ({
      frame: frameIndexAt(clip.endTimes, time * pace),
      pose: poseAt(clip, motion, plan, time),
    }),
  };
}

/** Returns the flags with which the `afterimage` command makes that flight from a saved picture. */
export function flightFlags({ seconds }: Timing): Flags {
  return { path: PATH, duration: seconds, scale: 1, cutout: 'none' };
}
