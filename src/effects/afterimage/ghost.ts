// How a pose looks at each point of its life. Every renderer draws exactly these numbers.
import { type Affine, createAffine, setAffine } from '../../math/affine.js';
import { lerp } from '../../math/scalar.js';
import { createShade, type Shade } from '../../math/shade.js';
import type { Resolved } from '../../options/spec.js';
import type { AFTERIMAGE_OPTIONS, AfterimageOptions } from './options.js';
import { createPose, type Pose } from './pose.js';

type Settings = Resolved<AfterimageOptions, typeof AFTERIMAGE_OPTIONS>;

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

function tintGhost({ age, shade }: Ghost<unknown>, { tint, ramp = WHITE }: Settings): void {
  const position = age * (ramp.length - 1);
  const before = ramp[Math.floor(position)];
  const after = ramp[Math.ceil(position)];
  const amount = position - Math.floor(position);
  shade.red = ((tint >> 16) * lerp(before >> 16, after >> 16, amount)) / 255 ** 2;
  shade.green =
    (((tint >> 8) & 255) * lerp((before >> 8) & 255, (after >> 8) & 255, amount)) / 255 ** 2;
  shade.blue = ((tint & 255) * lerp(before & 255, after & 255, amount)) / 255 ** 2;
}

/** Sets a ghost's matrix and shade for its age. */
export function ageGhost(ghost: Ghost<unknown>, settings: Settings): void {
  const { pose, age, matrix, shade } = ghost;
  const { alpha, falloff, endScale, offset } = settings;
  tintGhost(ghost, settings);
  shade.opacity = Math.max(alpha * (1 - age) ** falloff, Math.min(alpha, FAINTEST));
  shade.silhouette = settings.silhouette ? 1 : 0;

  const { a, b, c, d, tx, ty } = pose.matrix;
  const scale = lerp(1, endScale, age);
  const x = tx + offset.x + (1 - scale) * (a * pose.pivotX + c * pose.pivotY);
  const y = ty + offset.y + (1 - scale) * (b * pose.pivotX + d * pose.pivotY);
  setAffine(matrix, a * scale, b * scale, c * scale, d * scale, x, y);
}
