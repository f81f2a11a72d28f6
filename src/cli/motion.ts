// Where a sprite is at each moment, and how large a picture that needs.

import type { Size } from '../index.js';
import { Matrix, type PointLike } from '../index.js';
import type { Flags } from './flags/common.js';
import { checkPicture } from './limits.js';
import { PATHS, type PathName } from './paths.js';
import { evenSize } from './size.js';
import { steadyTiming, type Timing } from './timeline.js';

export interface MotionFlags extends Flags {
  path?: PathName;
  velocity?: PointLike;
  facing?: 'left' | 'right';
}

export interface Motion {
  size: Size;
  timing: Timing;
  /** The sprite's centre in the picture. */
  at(seconds: number): PointLike;
}

/** The room that a sprite takes, and the length of its animation. */
type Mover = Size & { seconds: number };

export interface MotionPlan {
  mover: Mover;
  flags: MotionFlags;
  /** How long a ghost lives. */
  trailSeconds: number;
}

export const LOOP_SECONDS = 2.4;
/** Around the path, in sprite sizes. */
const MARGIN = 0.25;

export function phaseOf(seconds: number, period: number): number {
  return seconds / period - Math.floor(seconds / period);
}

function unitOf(sprite: Size): number {
  return (sprite.width + sprite.height) / 2;
}

/** The picture that gives a sprite room on a path. */
export function roomFor(sprite: Size, { path = 'dash' }: MotionFlags): Size {
  const { x, y } = PATHS[path].reach;
  const unit = unitOf(sprite);
  return evenSize(sprite.width + (x + 2 * MARGIN) * unit, sprite.height + (y + 2 * MARGIN) * unit);
}

function alongPath(sprite: Mover, flags: MotionFlags): Motion {
  const size = flags.size ?? roomFor(sprite, flags);
  const cycles = Math.max(1, Math.round(LOOP_SECONDS / sprite.seconds));
  const timing = steadyTiming(flags, sprite.seconds ? cycles * sprite.seconds : LOOP_SECONDS);
  const path = PATHS[flags.path ?? 'dash'];
  const unit = unitOf(sprite);
  const swingX = Math.max(0, (size.width - sprite.width) / 2 - MARGIN * unit);
  const roomY = Math.max(0, (size.height - sprite.height) / 2 - MARGIN * unit);
  const swingY = Math.min(roomY, Math.max(swingX / path.reach.x, unit / 2) * path.reach.y);
  return {
    size,
    timing,
    at(seconds) {
      const { x, y } = path.at(phaseOf(seconds, timing.seconds));
      return { x: size.width / 2 + x * swingX, y: size.height / 2 + y * swingY };
    },
  };
}

/** Through the centre. Unless told how long, it runs from off one edge until its trail is off the other. */
function atVelocity(
  sprite: Mover,
  flags: MotionFlags,
  { x, y }: PointLike,
  trailSeconds: number,
): Motion {
  const speed = Math.hypot(x, y);
  if (speed === 0) throw new Error('--velocity must not be 0,0: a sprite at rest leaves no trail.');
  const extent = (side: number, pace: number): number =>
    side + unitOf(sprite) * (2 * MARGIN + (4 * Math.abs(pace)) / speed);
  const size = flags.size ?? evenSize(extent(sprite.width, x), extent(sprite.height, y));
  const crossing = Math.min(
    (size.width + sprite.width) / Math.abs(x),
    (size.height + sprite.height) / Math.abs(y),
  );
  const timing = steadyTiming(flags, crossing + trailSeconds);
  const middle = Math.min(crossing, timing.seconds) / 2;
  return {
    size,
    timing,
    at: (seconds) => ({
      x: size.width / 2 + x * (seconds - middle),
      y: size.height / 2 + y * (seconds - middle),
    }),
  };
}

export function planMotion({ mover, flags, trailSeconds }: MotionPlan): Motion {
  const motion = flags.velocity
    ? atVelocity(mover, flags, flags.velocity, trailSeconds)
    : alongPath(mover, flags);
  checkPicture(flags, motion.size, '--scale, --end-scale or --offset');
  return motion;
}

/** Whether the sprite is next to move left. At rest it looks ahead, so it turns before it sets off. */
function headsLeft({ at, timing }: Motion, seconds: number): boolean {
  const { x } = at(seconds);
  for (let ahead = 1; ahead <= 100; ahead++) {
    const change = at(seconds + (ahead * timing.seconds) / 200).x - x;
    if (Math.abs(change) > 1e-6) return change < 0;
  }
  return false;
}

/** The sprite's matrix. It is mirrored to face its way only when told which way the art faces. */
export function poseAt(
  sprite: Size,
  motion: Motion,
  { facing }: MotionFlags,
  seconds: number,
): Matrix {
  const { x, y } = motion.at(seconds);
  const flip = facing && headsLeft(motion, seconds) !== (facing === 'left') ? -1 : 1;
  return new Matrix(flip, 0, 0, 1, x - (flip * sprite.width) / 2, y - sprite.height / 2);
}
