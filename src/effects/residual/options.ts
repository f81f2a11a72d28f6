import {
  BLEND_MODE,
  type EffectBlendMode,
  integer,
  number,
  type OptionSpecs,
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
  count: {
    ...integer(8, 1, 255),
    meaning: 'How many ghosts an opaque stamp leaves. For fog, how many steps it takes to thicken.',
  },
  fog: {
    type: 'boolean',
    default: false,
    meaning: 'Makes alpha grow at each step instead of fading. Untouched pixels stay clear.',
  },
  alpha: { ...number(1), meaning: 'Opacity of the whole surface.' },
  fadeTo: { type: 'color', meaning: 'Colour that pixels turn to as they fade.' },
  blendMode: BLEND_MODE,
  smoothing: SMOOTHING,
  maxMemory: {
    ...integer(256, 1, 2048, 'MB'),
    meaning: 'Tiles to keep. Past this, those stamped longest ago are dropped.',
  },
} as const satisfies OptionSpecs<ResidualOptions>;

/** The options of a `ResidualSurface`, with defaults filled in. */
export type ResidualSettings = Resolved<ResidualOptions, typeof RESIDUAL_OPTIONS>;
