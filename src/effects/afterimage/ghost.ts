// How a pose looks at each point of its life. Every renderer draws exactly these numbers.
import { type Affine, concatAffine, createAffine, setAffine } from '../../core/math/affine.js';
import { lerp } from '../../core/math/scalar.js';
import { createShade, type Shade } from '../../core/math/shade.js';
import type { AfterimageSettings } from './options.js';
import { createPose, type Pose, pivotWorldX, pivotWorldY } from './pose.js';
import { Snapshot } from './snapshot.js';

export interface Ghost<Frame> {
  readonly pose: Pose<Frame>;
  /** From 0, at birth, to 1. A field and not an argument, which V8 would box at every call. */
  age: number;
  /** From the frame to the world, with the offset and the scale for its age. */
  readonly matrix: Affine;
  readonly shade: Shade;
}

/** One level of 8-bit alpha, so that even the last ghost of a long trail shows. */
const FAINTEST = 1 / 256;
const WHITE = [0xffffff];

export function createGhost<Frame>(): Ghost<Frame> {
  return { pose: createPose(), age: 0, matrix: createAffine(), shade: createShade() };
}

/** One channel of the tint, times that of the ramp at the ghost's age. */
function channelOf(
  { age }: Ghost<unknown>,
  { tint, ramp = WHITE }: AfterimageSettings,
  shift: number,
): number {
  const position = age * (ramp.length - 1);
  const before = (ramp[Math.floor(position)] >> shift) & 255;
  const after = (ramp[Math.ceil(position)] >> shift) & 255;
  return (((tint >> shift) & 255) * lerp(before, after, position % 1)) / 255 ** 2;
}

/** Sets a ghost's matrix and shade for its age. */
export function ageGhost(ghost: Ghost<unknown>, settings: AfterimageSettings): void {
  const { pose, age, matrix, shade } = ghost;
  const { alpha, falloff, endScale, offset } = settings;
  shade.redTint = channelOf(ghost, settings, 16);
  shade.greenTint = channelOf(ghost, settings, 8);
  shade.blueTint = channelOf(ghost, settings, 0);
  shade.alpha = Math.max(alpha * (1 - age) ** falloff, Math.min(alpha, FAINTEST));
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
