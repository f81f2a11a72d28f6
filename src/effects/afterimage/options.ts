import type { PointLike } from '../../core/math/point.js';
import {
  BLEND_MODE,
  type EffectBlendMode,
  integer,
  number,
  type OptionSpecs,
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
  /** Leaves a ghost every so many pixels travelled, instead of every interval. */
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
}

export const AFTERIMAGE_OPTIONS = {
  count: { ...integer(8, 1, 1024), meaning: 'How many ghosts follow the sprite.' },
  interval: {
    ...number(0.05, 0.0001, 3600, 's'),
    meaning: 'Time between ghosts. Each lives for count + 1 intervals.',
  },
  spacing: {
    ...number(undefined, 0.1, 16_384, 'px'),
    meaning: 'Leaves a ghost every so many pixels travelled, instead of every interval.',
  },
  alpha: { ...number(0.6), meaning: 'Opacity of a new ghost.' },
  falloff: {
    ...number(1, 0, 8),
    meaning: 'Shape of the fade: 1 is linear, more fades sooner, and 0 does not fade.',
  },
  endScale: {
    ...number(1, 0, 16),
    meaning: 'Size that a ghost reaches as it dies, about its pivot.',
  },
  tint: { type: 'color', default: 0xffffff, meaning: "Multiplies every ghost's colour." },
  ramp: { type: 'colors', meaning: 'Tints that a ghost passes through, from birth to death.' },
  silhouette: {
    type: 'boolean',
    default: false,
    meaning: "Fills each ghost's shape with its tint, instead of multiplying.",
  },
  blendMode: BLEND_MODE,
  offset: {
    ...point({ x: 0, y: 0 }, -16_384, 16_384, 'px'),
    meaning: 'Moves every ghost in the world.',
  },
  smoothing: SMOOTHING,
} as const satisfies OptionSpecs<AfterimageOptions>;

/** The options of an `Afterimage`, with defaults filled in. */
export type AfterimageSettings = Resolved<AfterimageOptions, typeof AFTERIMAGE_OPTIONS>;
