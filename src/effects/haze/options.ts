import { MAX_SIDE } from '../../math/pixels.js';
import { type OptionSpecs, SEED } from '../../options/spec.js';

/** The options of `makeHaze`. */
export interface HazeOptions {
  /** The layer's width in pixels. */
  width?: number;
  /** The layer's height in pixels. */
  height?: number;
  /** Picks the pattern. */
  seed?: number;
  /** Roughly the mean opacity: 0 is clear and 1 is solid. */
  density?: number;
  /** The size of the largest clouds, in pixels. */
  scale?: number;
  /** The colour, as 0xRRGGBB. */
  color?: number;
}

export const HAZE_OPTIONS = {
  width: {
    type: 'integer',
    default: 512,
    min: 1,
    max: MAX_SIDE,
    unit: 'px',
    meaning: 'Width of the layer.',
  },
  height: {
    type: 'integer',
    default: 512,
    min: 1,
    max: MAX_SIDE,
    unit: 'px',
    meaning: 'Height of the layer.',
  },
  seed: SEED,
  density: {
    type: 'number',
    default: 0.3,
    min: 0,
    max: 1,
    meaning: 'Roughly the mean opacity: 0 is clear and 1 is solid.',
  },
  scale: {
    type: 'number',
    default: 160,
    min: 4,
    max: MAX_SIDE,
    unit: 'px',
    meaning: 'Size of the largest clouds.',
  },
  color: { type: 'color', default: 0xffffff, meaning: 'Colour of the haze.' },
} as const satisfies OptionSpecs<HazeOptions>;
