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

/** The options of a `Morph`. Lengths are in pixels of the images. */
export interface MorphOptions {
  /**
   * The look to start from. Each option that is given overrides it.
   * @group General
   */
  preset?: 'stardust' | 'classic' | 'dust' | 'embers';
  /**
   * Picks the random pattern. The same seed gives the same frames.
   * @group General
   */
  seed?: number;
  /**
   * The top left of the first image.
   * @group Placement
   */
  fromAt?: PointLike;
  /**
   * The top left of the last image. By default it is centred on the first, to a whole pixel.
   * @group Placement
   */
  toAt?: PointLike;
  /**
   * The side of the block of pixels that each particle carries. By default it is the smallest that
   * fits `maxParticles`.
   * @group Particles
   */
  particleSize?: number;
  /**
   * The most particles to use when `particleSize` is not given.
   * @group Particles
   */
  maxParticles?: number;
  /**
   * How far particles fly out. By default it suits the size of the images.
   * @group Flight
   */
  scatter?: number;
  /**
   * The way in which particles fly out. `flow` carries them as sheets that fold.
   * @group Flight
   */
  shape?: 'flow' | 'burst' | 'swirl' | 'wind';
  /**
   * Where the wind blows, in degrees clockwise from the right.
   * @group Flight
   */
  windAngle?: number;
  /**
   * How far apart in time particles leave.
   * @group Flight
   */
  stagger?: number;
  /**
   * The direction in which particles are released. Any but `none` makes `stagger` 0.65, unless you
   * or the preset set it.
   * @group Flight
   */
  sweep?: 'none' | 'right' | 'left' | 'down' | 'up' | 'outward' | 'inward';
  /**
   * How particles slow down as they gather. `back` overshoots and then settles.
   * @group Flight
   */
  easing?: 'smooth' | 'linear' | 'in' | 'out' | 'back';
  /**
   * How each particle finds its partner in the next image.
   * @group Particles
   */
  pairing?: 'position' | 'color' | 'random';
  /**
   * When in its flight a particle takes on its new colour.
   * @group Particles
   */
  colorBlend?: 'gradual' | 'early' | 'late';
  /**
   * How much particles larger than a pixel shrink in the cloud.
   * @group Particles
   */
  shrink?: number;
  /**
   * How much particles fade in the cloud.
   * @group Particles
   */
  fade?: number;
  /**
   * How strongly eddies fold and stir the cloud.
   * @group Flight
   */
  turbulence?: number;
  /**
   * How uneven the front of a sweep is.
   * @group Flight
   */
  ragged?: number;
  /**
   * How much a dissolve drifts and fades out one grain at a time, or an assembly fades in that way.
   * @group Flight
   */
  dwindle?: number;
  /**
   * How much square particles turn into round grains in flight.
   * @group Grains
   */
  roundness?: number;
  /**
   * How much grains differ in size and brightness.
   * @group Grains
   */
  variation?: number;
  /**
   * How far fast grains stretch and trail along their paths.
   * @group Grains
   */
  streaks?: number;
  /**
   * How many grains glint.
   * @group Grains
   */
  glints?: number;
  /**
   * How strongly light colours bloom, and burn white where the cloud is dense.
   * @group Grains
   */
  glow?: number;
  /**
   * For how much of their flight grains burn, cooling from yellow to red.
   * @group Grains
   */
  heat?: number;
  /**
   * How far from the `pointer` particles are pushed aside. By default it suits the images.
   * @group Flight
   */
  pointerRadius?: number;
}

/** Up to this coordinate, single precision holds a position to 1/64 of a pixel. */
const MAX_POSITION = 65_536;

export const MAX_PARTICLE_SIZE = 1024;

/** A sweep is visible only if particles leave at clearly different times. */
const SWEEP_DEFAULTS: MorphOptions = { stagger: 0.65 };

/** Unlike a preset's own values, these give way to the defaults of a sweep. */
const CLASSIC_DEFAULTS: MorphOptions = { stagger: 0.2 };

/** The defaults are the `stardust` preset. */
export const MORPH_OPTIONS = {
  preset: choice('stardust', 'classic', 'dust', 'embers'),
  seed: SEED,
  fromAt: point({ x: 0, y: 0 }, -MAX_POSITION, MAX_POSITION, 'px'),
  toAt: point(undefined, -MAX_POSITION, MAX_POSITION, 'px'),
  particleSize: integer(undefined, 1, MAX_PARTICLE_SIZE, 'px'),
  maxParticles: integer(2 ** 20, 1, 2 ** 27),
  scatter: number(undefined, 0, 16_384, 'px'),
  shape: choice('flow', 'burst', 'swirl', 'wind'),
  windAngle: number(-20, -360, 360, 'degrees'),
  stagger: number(0.4),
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

/** How each preset differs from the declared defaults, which are `stardust`. */
const PRESETS: Record<Exclude<MorphOptions['preset'], 'stardust' | undefined>, MorphOptions> = {
  classic: { shape: 'burst', turbulence: 0.5, roundness: 0, glints: 0, glow: 0 },
  dust: {
    shape: 'wind',
    windAngle: -65,
    sweep: 'right',
    stagger: 0.55,
    ragged: 0.75,
    turbulence: 0.7,
    dwindle: 1,
    roundness: 0.6,
    streaks: 0.1,
    glints: 0,
    glow: 0,
  },
  embers: {
    shape: 'wind',
    windAngle: -85,
    sweep: 'down',
    stagger: 0.7,
    ragged: 0.6,
    turbulence: 0.7,
    dwindle: 1,
    glints: 0.2,
    glow: 0.9,
    heat: 1,
  },
};

/** The options of a morph with every default worked out. */
export type MorphSettings = Readonly<Required<MorphOptions>>;

/** Checks options, and fills in the defaults that do not depend on the images. */
export function resolveMorphOptions(
  options: MorphOptions,
): Resolved<MorphOptions, typeof MORPH_OPTIONS> {
  const sweeps = options?.sweep && options.sweep !== 'none';
  const preset = PRESETS[options?.preset as keyof typeof PRESETS];
  return resolveOptions('Morph', MORPH_OPTIONS, options, {
    ...(options?.preset === 'classic' && CLASSIC_DEFAULTS),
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
