import type { PointLike } from '../../core/math/point.js';
import { clamp } from '../../core/math/scalar.js';
import { resolveOptions } from '../../core/options/resolve.js';
import {
  choice,
  integer,
  number,
  type OptionRule,
  type OptionRules,
  point,
  type Resolved,
  SEED,
} from '../../core/options/spec.js';
import { PRESETS } from './presets.js';

/** The options of a `Morph`. Lengths are in pixels of the images. */
export interface MorphOptions {
  /** The look to start from. Each option that is given overrides it. */
  preset?: 'stardust' | 'classic' | 'dust' | 'embers';
  /** Picks the shape of the cloud. */
  seed?: number;
  /** The top left of the first image. */
  fromAt?: PointLike;
  /** The top left of the last image. By default it is centred on the first, to a whole pixel. */
  toAt?: PointLike;
  /** The side of the block that each particle carries. By default, the least that fits the budget. */
  particleSize?: number;
  /** The budget that picks `particleSize` when that is not given. */
  maxParticles?: number;
  /** How far particles fly out. By default it suits the size of the images. */
  scatter?: number;
  /** The way in which particles fly out. */
  shape?: 'burst' | 'swirl' | 'wind';
  /** Where the wind blows, in degrees clockwise from the right. */
  windAngle?: number;
  /** How far apart in time particles leave, from 0 to 1. */
  stagger?: number;
  /** The direction in which particles are released. It raises the default `stagger`. */
  sweep?: 'none' | 'right' | 'left' | 'down' | 'up' | 'outward' | 'inward';
  /** How particles gather. */
  easing?: 'smooth' | 'linear' | 'in' | 'out' | 'back';
  /** How each particle finds its partner in the next image. */
  pairing?: 'position' | 'color' | 'random';
  /** When in its flight a particle takes on its new colour. */
  colorBlend?: 'gradual' | 'early' | 'late';
  /** How much particles larger than a pixel shrink in the cloud, from 0 to 1. */
  shrink?: number;
  /** How much particles fade in the cloud, from 0 to 1. */
  fade?: number;
  /** How far eddies stir the cloud into wisps, from 0 to 1. */
  turbulence?: number;
  /** How uneven the front of a sweep is, from 0 to 1. */
  ragged?: number;
  /** How far a dissolve drifts and goes out grain by grain, or an assembly comes in so, from 0 to 1. */
  dwindle?: number;
  /** How far square particles give way to round grains in flight, from 0 to 1. */
  roundness?: number;
  /** How much grains differ in size, from 0 to 1. */
  variation?: number;
  /** How far fast grains stretch along their paths, from 0 to 1. */
  streaks?: number;
  /** How many grains glint, from 0 to 1. */
  glints?: number;
  /** The strength of the light around the cloud, in its own colours, from 0 to 1. */
  glow?: number;
  /** How far grains burn as they leave, and cool from yellow to red, from 0 to 1. */
  heat?: number;
  /** How far from the `pointer` particles are pushed aside. By default it suits the images. */
  pointerRadius?: number;
}

/** Within this, single precision holds a position to 1/64 of a pixel. */
const MAX_POSITION = 65_536;

export const MAX_PARTICLE_SIZE = 1024;

/** A sweep shows only if particles leave well apart. */
const SWEEP_DEFAULTS: MorphOptions = { stagger: 0.65 };

/** The defaults are the `stardust` preset. */
export const MORPH_OPTIONS = {
  preset: choice('stardust', 'classic', 'dust', 'embers'),
  seed: SEED,
  fromAt: point({ x: 0, y: 0 }, -MAX_POSITION, MAX_POSITION, 'px'),
  toAt: point(undefined, -MAX_POSITION, MAX_POSITION, 'px'),
  particleSize: integer(undefined, 1, MAX_PARTICLE_SIZE, 'px'),
  maxParticles: integer(2 ** 20, 1, 2 ** 27),
  scatter: number(undefined, 0, 16_384, 'px'),
  shape: choice('burst', 'swirl', 'wind'),
  windAngle: number(-20, -360, 360, 'degrees'),
  stagger: number(0.2),
  sweep: choice('none', 'right', 'left', 'down', 'up', 'outward', 'inward'),
  easing: choice('smooth', 'linear', 'in', 'out', 'back'),
  pairing: choice('position', 'color', 'random'),
  colorBlend: choice('gradual', 'early', 'late'),
  shrink: number(0.45),
  fade: number(0),
  turbulence: number(0.8),
  ragged: number(0.5),
  dwindle: number(0),
  roundness: number(1),
  variation: number(0.6),
  streaks: number(0.5),
  glints: number(0.5),
  glow: number(0.6),
  heat: number(0),
  pointerRadius: number(undefined, 1, 16_384, 'px'),
} as const satisfies OptionRules<MorphOptions>;

/** The options of a morph with every default worked out. */
export type MorphSettings = Readonly<Required<MorphOptions>>;

/** Checks options, and fills in the defaults that do not depend on the images. */
export function resolveMorphOptions(
  options: MorphOptions,
): Resolved<MorphOptions, typeof MORPH_OPTIONS> {
  const sweeps = options?.sweep && options.sweep !== 'none';
  const preset = PRESETS[options?.preset as keyof typeof PRESETS];
  return resolveOptions('Morph', MORPH_OPTIONS, options, {
    ...(sweeps && SWEEP_DEFAULTS),
    ...preset,
  });
}

/** The same options for images with `scale` times the pixels on each axis. */
export function scaleMorphOptions<Options extends MorphOptions>(
  options: Options,
  scale: number,
): Options {
  const scaled = { ...options } as Record<string, unknown>;
  for (const [name, spec] of Object.entries<OptionRule>(MORPH_OPTIONS)) {
    const value = scaled[name];
    if (value === undefined || !('unit' in spec) || spec.unit !== 'px') continue;
    const fit = (length: number): number => clamp(length * scale, spec.min, spec.max);
    if (spec.type === 'point') {
      scaled[name] = { x: fit((value as PointLike).x), y: fit((value as PointLike).y) };
    } else {
      scaled[name] =
        spec.type === 'integer' ? Math.round(fit(value as number)) : fit(value as number);
    }
  }
  return scaled as Options;
}
