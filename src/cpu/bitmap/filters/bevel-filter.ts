import type { Box } from '../../../core/math/box.js';
import { padBox } from './filter.js';
import { toAlpha, toColor, toStoredColor } from './settings.js';
import type { ShadowStyle } from './shadow.js';
import { DirectionalFilter } from './shadow-filter.js';

/** Which side of the outline a bevel lies on. Mirrors `flash.filters.BitmapFilterType`. */
export const BitmapFilterType = { INNER: 'inner', OUTER: 'outer', FULL: 'full' } as const;

/** The name of a bevel's type. */
export type BitmapFilterType = (typeof BitmapFilterType)[keyof typeof BitmapFilterType];

/**
 * A highlight on the edges that face the light, and a shadow on the opposite ones. Mirrors
 * `flash.filters.BevelFilter`.
 */
export class BevelFilter extends DirectionalFilter {
  #highlightColor = 0;
  #highlightAlpha = 0;
  #shadowColor = 0;
  #shadowAlpha = 0;
  #type: BitmapFilterType = 'inner';

  constructor(
    distance = 4,
    angle = 45,
    highlightColor = 0xffffff,
    highlightAlpha = 1,
    shadowColor = 0,
    shadowAlpha = 1,
    blurX = 4,
    blurY = 4,
    strength = 1,
    quality = 1,
    type: BitmapFilterType = 'inner',
    knockout = false,
  ) {
    super(blurX, blurY, quality);
    this.distance = distance;
    this.angle = angle;
    this.highlightColor = highlightColor;
    this.highlightAlpha = highlightAlpha;
    this.shadowColor = shadowColor;
    this.shadowAlpha = shadowAlpha;
    this.strength = strength;
    this.type = type;
    this.knockout = Boolean(knockout);
  }

  /** The highlight's 0xRRGGBB colour. */
  get highlightColor(): number {
    return this.#highlightColor;
  }

  set highlightColor(value: number) {
    this.#highlightColor = toColor(value);
  }

  /** The highlight's opacity, from 0 to 1. */
  get highlightAlpha(): number {
    return this.#highlightAlpha;
  }

  set highlightAlpha(value: number) {
    this.#highlightAlpha = toAlpha(value);
  }

  /** The shadow's 0xRRGGBB colour. */
  get shadowColor(): number {
    return this.#shadowColor;
  }

  set shadowColor(value: number) {
    this.#shadowColor = toColor(value);
  }

  /** The shadow's opacity, from 0 to 1. */
  get shadowAlpha(): number {
    return this.#shadowAlpha;
  }

  set shadowAlpha(value: number) {
    this.#shadowAlpha = toAlpha(value);
  }

  /** Which side of the outline the bevel lies on. As in Flash, an unknown name becomes `full`. */
  get type(): BitmapFilterType {
    return this.#type;
  }

  set type(value: BitmapFilterType) {
    this.#type = value === 'inner' || value === 'outer' ? value : 'full';
  }

  /** Returns a new filter with the same settings. */
  clone(): BevelFilter {
    return new BevelFilter(
      this.distance,
      this.angle,
      this.highlightColor,
      this.highlightAlpha,
      this.shadowColor,
      this.shadowAlpha,
      this.blurX,
      this.blurY,
      this.strength,
      this.quality,
      this.type,
      this.knockout,
    );
  }

  /** @internal */
  override growToOutput(box: Box): void {
    const { x, y } = this.offset;
    super.growToOutput(padBox(box, Math.trunc(Math.abs(x)), Math.trunc(Math.abs(y))));
  }

  /** @internal */
  get style(): ShadowStyle {
    const { offset, type } = this;
    return {
      first: offset,
      second: { x: -offset.x, y: -offset.y },
      positiveColor: toStoredColor(this.highlightColor, this.highlightAlpha),
      negativeColor: toStoredColor(this.shadowColor, this.shadowAlpha),
      strength: this.strength,
      paintsInside: type !== 'outer',
      paintsOutside: type !== 'inner',
      keepsSource: !this.knockout,
      dividesBy255: type === 'inner',
    };
  }
}
