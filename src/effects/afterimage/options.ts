import type { PointLike } from '../../core/math/point.js';
import {
  BLEND_MODE,
  type EffectBlendMode,
  integer,
  number,
  type OptionRules,
  point,
  type Resolved,
  SMOOTHING,
} from '../../core/options/spec.js';

/** The options of an `Afterimage`. Colours are 0xRRGGBB, and times are in seconds. */
export interface AfterimageOptions {
  /**
   * How many ghosts follow the sprite.
   * @group Ghosts
   */
  count?: number;
  /**
   * The time between ghosts. Each ghost lives for `count` + 1 intervals.
   * @group Ghosts
   */
  interval?: number;
  /**
   * Leaves a ghost each time the sprite has travelled this many pixels, instead of at every
   * interval.
   *
   * A ghost then ages by time or by distance, whichever makes it older, so that it never vanishes
   * abruptly.
   * @group Ghosts
   */
  spacing?: number;
  /**
   * The opacity of a new ghost.
   * @group Fade
   */
  alpha?: number;
  /**
   * The shape of the fade: 1 is linear, more fades sooner, and 0 does not fade.
   * @group Fade
   */
  falloff?: number;
  /**
   * The scale that a ghost reaches at the end of its life, about its pivot.
   * @group Fade
   */
  endScale?: number;
  /**
   * Multiplies every ghost's colour.
   * @group Colour
   */
  tint?: number;
  /**
   * The tints that a ghost passes through during its life.
   * @group Colour
   */
  ramp?: readonly number[];
  /**
   * Fills each ghost's shape with its tint, instead of multiplying its colours by the tint.
   * @group Colour
   */
  silhouette?: boolean;
  /**
   * How the trail combines with what is behind it.
   * @group Colour
   */
  blendMode?: EffectBlendMode;
  /**
   * Moves every ghost by this many pixels of the world.
   * @group Drawing
   */
  offset?: PointLike;
  /**
   * Filters ghosts bilinearly when they are scaled or rotated. Leave it off for pixel art.
   * @group Drawing
   */
  smoothing?: boolean;
  /**
   * Whether new ghosts appear. Start with false for a trail that shows only after `emitFor`.
   * @group Ghosts
   */
  emitting?: boolean;
}

/**
 * The options that decide how a trail looks. They leave out `emitting`, which is of no use on a
 * command line or in a form.
 */
export type GhostOptions = Omit<AfterimageOptions, 'emitting'>;

export const GHOST_OPTIONS = {
  count: integer(8, 1, 1024),
  interval: number(0.05, 0.0001, 3600, 's'),
  spacing: number(undefined, 0.1, 16_384, 'px'),
  alpha: number(0.6),
  falloff: number(1, 0, 8),
  endScale: number(1, 0, 16),
  tint: { type: 'color', default: 0xffffff },
  ramp: { type: 'colors' },
  silhouette: { type: 'boolean', default: false },
  blendMode: BLEND_MODE,
  offset: point({ x: 0, y: 0 }, -16_384, 16_384, 'px'),
  smoothing: SMOOTHING,
} as const satisfies OptionRules<GhostOptions>;

export const AFTERIMAGE_OPTIONS = {
  ...GHOST_OPTIONS,
  emitting: { type: 'boolean', default: true },
} as const satisfies OptionRules<AfterimageOptions>;

/** The options of an `Afterimage`, with defaults filled in. */
export type AfterimageSettings = Resolved<AfterimageOptions, typeof AFTERIMAGE_OPTIONS>;
