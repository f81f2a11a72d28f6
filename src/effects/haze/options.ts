import { MAX_SIDE } from '../../core/math/pixels.js';
import { integer, number, type OptionRules, SEED } from '../../core/options/spec.js';

/** The options of `makeHaze`. */
export interface HazeOptions {
  /**
   * The bitmap's width in pixels.
   * @group Size
   */
  width?: number;
  /**
   * The bitmap's height in pixels.
   * @group Size
   */
  height?: number;
  /**
   * Picks the random pattern. The same seed gives the same haze.
   * @group Clouds
   */
  seed?: number;
  /**
   * Roughly the median opacity: 0 is clear and 1 is solid.
   * @group Clouds
   */
  density?: number;
  /**
   * The size of the largest clouds, in pixels.
   * @group Clouds
   */
  scale?: number;
  /**
   * The colour of the haze.
   *
   * The format is 0xRRGGBB.
   * @group Clouds
   */
  color?: number;
}

export const HAZE_OPTIONS = {
  width: integer(512, 1, MAX_SIDE, 'px'),
  height: integer(512, 1, MAX_SIDE, 'px'),
  seed: SEED,
  density: number(0.3),
  scale: number(160, 4, MAX_SIDE, 'px'),
  color: { type: 'color', default: 0xffffff },
} as const satisfies OptionRules<HazeOptions>;
