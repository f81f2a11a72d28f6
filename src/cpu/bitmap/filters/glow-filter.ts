import type { PointLike } from '../../../core/math/point.js';
import { toAlpha, toColor, toStoredColor } from './settings.js';
import type { ShadowStyle } from './shadow.js';
import { ShadowFilter } from './shadow-filter.js';

const NO_OFFSET = { x: 0, y: 0 };

/** A glow around or inside the source's outline. Mirrors `flash.filters.GlowFilter`. */
export class GlowFilter extends ShadowFilter {
  /** Whether the glow lies inside the outline instead of around it. */
  inner: boolean;
  #color = 0;
  #alpha = 0;

  constructor(
    color = 0xff0000,
    alpha = 1,
    blurX = 6,
    blurY = 6,
    strength = 2,
    quality = 1,
    inner = false,
    knockout = false,
  ) {
    super(blurX, blurY, quality);
    this.color = color;
    this.alpha = alpha;
    this.strength = strength;
    this.inner = Boolean(inner);
    this.knockout = Boolean(knockout);
  }

  /** The glow's 0xRRGGBB colour. */
  get color(): number {
    return this.#color;
  }

  set color(value: number) {
    this.#color = toColor(value);
  }

  /** The glow's opacity, from 0 to 1. */
  get alpha(): number {
    return this.#alpha;
  }

  set alpha(value: number) {
    this.#alpha = toAlpha(value);
  }

  /** Returns a new filter with the same settings. */
  clone(): GlowFilter {
    const { color, alpha, blurX, blurY, strength, quality, inner, knockout } = this;
    return new GlowFilter(color, alpha, blurX, blurY, strength, quality, inner, knockout);
  }

  /** @internal */
  get style(): ShadowStyle {
    return glowStyle(this, NO_OFFSET, false);
  }
}

/** Returns the style of a glow whose blurred alpha is sampled at `sampleOffset` from each pixel. */
export function glowStyle(
  {
    color,
    alpha,
    strength,
    inner,
    knockout,
  }: Pick<GlowFilter, 'color' | 'alpha' | 'strength' | 'inner' | 'knockout'>,
  sampleOffset: PointLike,
  hidesSource: boolean,
): ShadowStyle {
  return {
    first: inner ? 255 : sampleOffset,
    second: inner ? sampleOffset : 0,
    positiveColor: toStoredColor(color, alpha),
    negativeColor: 0,
    strength,
    paintsInside: inner || (hidesSource && !knockout),
    paintsOutside: !inner,
    keepsSource: !knockout && !hidesSource,
    dividesBy255: false,
  };
}
