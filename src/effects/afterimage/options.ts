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

/** The options of an `Afterimage`. Colours are 0xRRGGBB. */
export interface AfterimageOptions {
  /** How many ghosts follow the sprite. */
  count?: number;
  /** Seconds between ghosts. Each lives for `count + 1` intervals. */
  interval?: number;
  /**
   * Leaves a ghost every so many pixels travelled, instead of every interval. It ages by time or by
   * distance, whichever is further along, so it never pops out.
   */
  spacing?: number;
  /** The opacity of a new ghost. */
  alpha?: number;
  /** The shape of the fade: 1 is linear, more fades sooner, and 0 does not fade. */
  falloff?: number;
  /** The size that a ghost reaches as it dies, about its pivot. */
  endScale?: number;
  /** Multiplies every ghost's colour. */
  tint?: number;
  /** Tints that a ghost passes through, from birth to death. */
  ramp?: readonly number[];
  /** Fills each ghost's shape with its tint, instead of multiplying. */
  silhouette?: boolean;
  /** How the trail combines with what is behind it. */
  blendMode?: EffectBlendMode;
  /** Moves every ghost, in world pixels. */
  offset?: PointLike;
  /** Samples bilinearly when scaled or turned. */
  smoothing?: boolean;
  /** Start with it false for a trail that shows only after `emitFor`. */
  emitting?: boolean;
}

/** Those that make the look. A command line or a form has no use for `emitting`. */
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
