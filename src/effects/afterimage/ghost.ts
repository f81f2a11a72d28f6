// A ghost is a fading copy of a sprite in one of its earlier poses. This file computes a ghost's
// transform, tint and opacity from its age. Every renderer draws with exactly these numbers.
import { type Affine, concatAffine, createAffine, setAffine } from '../../core/math/affine.js';
import { lerp } from '../../core/math/scalar.js';
import { createShade, type Shade } from '../../core/math/shade.js';
import type { AfterimageSettings } from './options.js';
import { createPose, type Pose, pivotWorldX, pivotWorldY } from './pose.js';
import { Snapshot } from './snapshot.js';

export interface Ghost<Frame> {
  readonly pose: Pose<Frame>;
  /**
   * The age, from 0 at birth to 1 at the end of the ghost's life. It is a field because V8 would
   * box it at every call if it were an argument.
   */
  age: number;
  /** Maps the frame to the world. It includes the `offset` option and the scale for this age. */
  readonly matrix: Affine;
  readonly shade: Shade;
}

/** About one level of 8-bit alpha, so that even the last ghost of a long trail is visible. */
const MIN_ALPHA = 1 / 256;
const WHITE_RAMP = [0xffffff];

export function createGhost<Frame>(): Ghost<Frame> {
  return { pose: createPose(), age: 0, matrix: createAffine(), shade: createShade() };
}

/**
 * Returns one channel of the ghost's tint, from 0 to 1: the `tint` option times the `ramp` colour
 * at the ghost's age. `shift` is the channel's bit position in 0xRRGGBB.
 */
function tintChannel(
  { age }: Ghost<unknown>,
  { tint, ramp = WHITE_RAMP }: AfterimageSettings,
  shift: number,
): number {
  const position = age * (ramp.length - 1);
  const before = (ramp[Math.floor(position)] >> shift) & 255;
  const after = (ramp[Math.ceil(position)] >> shift) & 255;
  return (((tint >> shift) & 255) * lerp(before, after, position % 1)) / 255 ** 2;
}

/** Updates a ghost's matrix and shade to match its age. */
export function updateGhost(ghost: Ghost<unknown>, settings: AfterimageSettings): void {
  const { pose, age, matrix, shade } = ghost;
  const { alpha, falloff, endScale, offset } = settings;
  shade.redTint = tintChannel(ghost, settings, 16);
  shade.greenTint = tintChannel(ghost, settings, 8);
  shade.blueTint = tintChannel(ghost, settings, 0);
  shade.alpha = Math.max(alpha * (1 - age) ** falloff, Math.min(alpha, MIN_ALPHA));
  shade.silhouette = +settings.silhouette;

  const { a, b, c, d, tx, ty } = pose.matrix;
  const scale = lerp(1, endScale, age);
  setAffine(
    matrix,
    a * scale,
    b * scale,
    c * scale,
    d * scale,
    lerp(tx, pivotWorldX(pose), 1 - scale) + offset.x,
    lerp(ty, pivotWorldY(pose), 1 - scale) + offset.y,
  );
  if (pose.frame instanceof Snapshot) concatAffine(matrix, pose.frame.toObject, matrix);
}
