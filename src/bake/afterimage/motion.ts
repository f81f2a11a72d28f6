// Plans the motion of the `afterimage` command's sprite: where the sprite is at each time, and how
// large a picture the motion needs.

import { Matrix } from '../../core/math/matrix.js';
import type { PointLike } from '../../core/math/point.js';
import type { Size } from '../../core/math/size.js';
import { evenSize } from '../fit.js';
import { phaseOf, type Timing, timingOf, wholeCycles } from '../timing.js';
import { PATHS, type PathName } from './paths.js';

export interface Motion {
  size: Size;
  timing: Timing;
  /** Returns the position of the sprite's centre in the picture. */
  at(seconds: number): PointLike;
}

/** The space that a sprite takes up, and the length in seconds of its own animation. */
type SpriteExtent = Size & { seconds: number };

/** A plan is plain data, so that it can be sent to a worker thread. */
export interface MotionPlan {
  path?: PathName;
  /** Crosses the picture in a straight line, in place of a path. It must not be zero. */
  velocity?: PointLike;
  facing?: 'left' | 'right';
  size?: Size;
  duration?: number;
  spriteExtent: SpriteExtent;
  fps: number;
  /** How long a ghost lives. */
  trailSeconds: number;
}

export const LOOP_SECONDS = 2.4;
/** The margin around the path, as a multiple of the sprite's mean side. */
const MARGIN = 0.25;

function meanSideOf(sprite: Size): number {
  return (sprite.width + sprite.height) / 2;
}

/** Returns the picture size that a sprite needs to follow the chosen path. */
export function pictureSizeForPath(sprite: Size, path: PathName = 'dash'): Size {
  const { x, y } = PATHS[path].extent;
  const meanSide = meanSideOf(sprite);
  return evenSize(
    sprite.width + (x + 2 * MARGIN) * meanSide,
    sprite.height + (y + 2 * MARGIN) * meanSide,
  );
}

function planPathMotion(plan: MotionPlan): Motion {
  const { spriteExtent: sprite } = plan;
  const size = plan.size ?? pictureSizeForPath(sprite, plan.path);
  const timing = timingOf(plan.duration ?? wholeCycles(LOOP_SECONDS, sprite.seconds), plan.fps);
  const path = PATHS[plan.path ?? 'dash'];
  const meanSide = meanSideOf(sprite);
  const amplitudeX = Math.max(0, (size.width - sprite.width) / 2 - MARGIN * meanSide);
  const maxAmplitudeY = Math.max(0, (size.height - sprite.height) / 2 - MARGIN * meanSide);
  const amplitudeY = Math.min(
    maxAmplitudeY,
    Math.max(amplitudeX / path.extent.x, meanSide / 2) * path.extent.y,
  );
  return {
    size,
    timing,
    at(seconds) {
      const { x, y } = path.at(phaseOf(seconds, timing.seconds));
      return { x: size.width / 2 + x * amplitudeX, y: size.height / 2 + y * amplitudeY };
    },
  };
}

/**
 * Plans a straight line through the picture's centre. Without `duration`, the motion starts with
 * the sprite outside one edge, and ends when its trail has left by the opposite edge.
 */
function planLinearMotion(plan: MotionPlan, { x, y }: PointLike): Motion {
  const { spriteExtent: sprite, trailSeconds } = plan;
  const speed = Math.hypot(x, y);
  const pictureSide = (side: number, axisVelocity: number): number =>
    side + meanSideOf(sprite) * (2 * MARGIN + (4 * Math.abs(axisVelocity)) / speed);
  const size = plan.size ?? evenSize(pictureSide(sprite.width, x), pictureSide(sprite.height, y));
  const crossingSeconds = Math.min(
    (size.width + sprite.width) / Math.abs(x),
    (size.height + sprite.height) / Math.abs(y),
  );
  const timing = timingOf(plan.duration ?? crossingSeconds + trailSeconds, plan.fps);
  const centreSeconds = Math.min(crossingSeconds, timing.seconds) / 2;
  return {
    size,
    timing,
    at: (seconds) => ({
      x: size.width / 2 + x * (seconds - centreSeconds),
      y: size.height / 2 + y * (seconds - centreSeconds),
    }),
  };
}

export function planMotion(plan: MotionPlan): Motion {
  return plan.velocity ? planLinearMotion(plan, plan.velocity) : planPathMotion(plan);
}

/**
 * Whether the sprite's next horizontal movement is to the left. The search looks up to half a loop
 * ahead, so a resting sprite turns round before it sets off.
 */
function headsLeft({ at, timing }: Motion, seconds: number): boolean {
  const { x } = at(seconds);
  for (let ahead = 1; ahead <= 100; ahead++) {
    const change = at(seconds + (ahead * timing.seconds) / 200).x - x;
    if (Math.abs(change) > 1e-6) return change < 0;
  }
  return false;
}

/**
 * Returns the sprite's matrix at a time. If `facing` says which way the art faces, the sprite is
 * mirrored as needed to face its direction of travel.
 */
export function poseAt(
  sprite: Size,
  motion: Motion,
  { facing }: MotionPlan,
  seconds: number,
): Matrix {
  const { x, y } = motion.at(seconds);
  const flip = facing && headsLeft(motion, seconds) !== (facing === 'left') ? -1 : 1;
  return new Matrix(flip, 0, 0, 1, x - (flip * sprite.width) / 2, y - sprite.height / 2);
}
