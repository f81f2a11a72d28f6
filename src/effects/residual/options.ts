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
  /**
   * How many ghosts an opaque stamp leaves. For fog, how many steps it takes to thicken. At 255,
   * eight bits may show only 254.
   */
  count?: number;
  /** Makes alpha grow at each step instead of fading. Pixels that nothing touched stay clear. */
  fog?: boolean;
  /** The opacity of the whole surface. */
  alpha?: number;
  /**
   * A 0xRRGGBB colour that pixels turn to as they fade. It goes by alpha, so soft edges take it
   * first.
   */
  fadeTo?: number;
  /** How the trail combines with what is behind it. */
  blendMode?: EffectBlendMode;
  /** Samples bilinearly when scaled or turned. */
  smoothing?: boolean;
  /**
   * Megabytes of tiles to keep. Past this, those stamped longest ago are dropped. A tile is 32×32
   * pixels and 4 KB on the CPU, and 256×256 and 256 KB on a GPU.
   */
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
