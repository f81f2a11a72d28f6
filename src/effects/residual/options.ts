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
   * How many ghosts an opaque stamp leaves. For fog, how many steps it takes to thicken.
   *
   * Alpha has eight bits, so a count of 255 may show only 254 ghosts.
   * @group Fade
   */
  count?: number;
  /**
   * Makes alpha grow at each step instead of fading. Pixels that nothing touched stay clear.
   * @group Fade
   */
  fog?: boolean;
  /**
   * The opacity of the whole surface.
   * @group Colour
   */
  alpha?: number;
  /**
   * The colour that pixels turn to as they fade.
   *
   * The format is 0xRRGGBB. The mix depends on each pixel's alpha, so soft edges take the colour
   * first.
   * @group Colour
   */
  fadeTo?: number;
  /**
   * How the trail combines with what is behind it.
   * @group Colour
   */
  blendMode?: EffectBlendMode;
  /**
   * Filters stamps bilinearly when they are scaled or rotated. Leave it off for pixel art.
   * @group Drawing
   */
  smoothing?: boolean;
  /**
   * How many megabytes of tiles to keep. Past this, the tiles that were stamped longest ago are
   * dropped.
   *
   * A tile is 32×32 pixels and 4 KB on the CPU, and 256×256 and 256 KB on a GPU.
   * @group Drawing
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
