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
  /** From the frame to the world, with the offset and the scale for its age. */
  readonly matrix: Affine;
  readonly shade: Shade;
}

/** One level of 8-bit alpha, so that even the last ghost of a long trail shows. */
const FAINTEST = 1 / 256;

export function createGhost<Frame>(): Ghost<Frame> {
  return { pose: createPose(), matrix: createAffine(), shade: createShade() };
}

function tintChannel({ tint, ramp }: Settings, age: number, shift: number): number {
  const base = ((tint >> shift) & 255) / 255;
  if (!ramp) return base;
  const position = age * (ramp.length - 1);
  const before = (ramp[Math.floor(position)] >> shift) & 255;
  const after = (ramp[Math.ceil(position)] >> shift) & 255;
  return (base * lerp(before, after, position % 1)) / 255;
}

/** Sets a ghost's matrix and shade for an `age` from 0, at birth, to 1. */
export function ageGhost(
  { pose, matrix, shade }: Ghost<unknown>,
  settings: Settings,
  age: number,
): void {
  const { alpha, falloff, endScale, offset } = settings;
  shade.opacity = Math.max(alpha * (1 - age) ** falloff, Math.min(alpha, FAINTEST));
  shade.red = tintChannel(settings, age, 16);
  shade.green = tintChannel(settings, age, 8);
  shade.blue = tintChannel(settings, age, 0);
  shade.silhouette = settings.silhouette ? 1 : 0;

  const { a, b, c, d, tx, ty } = pose.matrix;
  const scale = lerp(1, endScale, age);
  const x = tx + offset.x + (1 - scale) * (a * pose.pivotX + c * pose.pivotY);
  const y = ty + offset.y + (1 - scale) * (b * pose.pivotX + d * pose.pivotY);
  setAffine(matrix, a * scale, b * scale, c * scale, d * scale, x, y);
}
