import {
  BLEND_MODE,
  type EffectBlendMode,
  type OptionSpecs,
  SMOOTHING,
} from '../../options/spec.js';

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
    type: 'integer',
    default: 8,
    min: 1,
    max: 255,
    meaning: 'How many ghosts an opaque stamp leaves. For fog, how many steps it takes to thicken.',
  },
  fog: {
    type: 'boolean',
    default: false,
    meaning: 'Makes alpha grow at each step instead of fading. Untouched pixels stay clear.',
  },
  alpha: { type: 'number', default: 1, min: 0, max: 1, meaning: 'Opacity of the whole surface.' },
  fadeTo: { type: 'color', meaning: 'Colour that pixels turn to as they fade.' },
  blendMode: BLEND_MODE,
  smoothing: SMOOTHING,
  maxMemory: {
    type: 'integer',
    default: 256,
    min: 1,
    max: 2048,
    unit: 'MB',
    meaning: 'Tiles to keep. Past this, those stamped longest ago are dropped.',
  },
} as const satisfies OptionSpecs<ResidualOptions>;
