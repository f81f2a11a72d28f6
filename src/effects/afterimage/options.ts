import type { PointLike } from '../../math/point.js';
import {
  BLEND_MODE,
  type EffectBlendMode,
  type OptionSpecs,
  SMOOTHING,
} from '../../options/spec.js';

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
  count: {
    type: 'integer',
    default: 8,
    min: 1,
    max: 1024,
    meaning: 'How many ghosts follow the sprite.',
  },
  interval: {
    type: 'number',
    default: 0.05,
    min: 0.0001,
    max: 3600,
    unit: 's',
    meaning: 'Time between ghosts. Each lives for count + 1 intervals.',
  },
  spacing: {
    type: 'number',
    min: 0.1,
    max: 16_384,
    unit: 'px',
    meaning: 'Leaves a ghost every so many pixels travelled, instead of every interval.',
  },
  alpha: { type: 'number', default: 0.6, min: 0, max: 1, meaning: 'Opacity of a new ghost.' },
  falloff: {
    type: 'number',
    default: 1,
    min: 0,
    max: 8,
    meaning: 'Shape of the fade: 1 is linear, more fades sooner, and 0 does not fade.',
  },
  endScale: {
    type: 'number',
    default: 1,
    min: 0,
    max: 16,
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
    type: 'point',
    default: { x: 0, y: 0 },
    min: -16_384,
    max: 16_384,
    unit: 'px',
    meaning: 'Moves every ghost in the world.',
  },
  smoothing: SMOOTHING,
} as const satisfies OptionSpecs<AfterimageOptions>;
