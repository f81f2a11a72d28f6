import {
  BLEND_MODE,
  type EffectBlendMode,
  integer,
  number,
  type OptionRules,
  type Resolved,
  SMOOTHING,
} from '../../core/options/spec.js';

/** The options of a `ResidualSurface`. */
export interface ResidualOptions {
  /** How many ghosts an opaque stamp leaves. For fog, how many steps it takes to thicken. */
  count?: number;
  /** Makes alpha grow at each step instead of fading. Pixels that nothing touched stay clear. */
  fog?: boolean;
  /** The opacity of the whole surface. */
  alpha?: number;
  /** A 0xRRGGBB colour that pixels turn to as they fade. */
  fadeTo?: number;
  /** How the trail combines with what is behind it. */
  blendMode?: EffectBlendMode;
  /** Samples bilinearly when scaled or turned. */
  smoothing?: boolean;
  /** Megabytes of tiles to keep. Past this, those stamped longest ago are dropped. */
  maxMemory?: number;
}

export const RESIDUAL_OPTIONS = {
  count: integer(8, 1, 255),
  fog: { type: 'boolean', default: false },
  alpha: number(1),
  fadeTo: { type: 'color' },
  blendMode: BLEND_MODE,
  smoothing: SMOOTHING,
  maxMemory: integer(256, 1, 2048, 'MB'),
} as const satisfies OptionRules<ResidualOptions>;

/** The options of a `ResidualSurface`, with defaults filled in. */
export type ResidualSettings = Resolved<ResidualOptions, typeof RESIDUAL_OPTIONS>;
