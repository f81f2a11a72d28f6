import { type Box, growBox } from '../../../core/math/box.js';
import { glowStyle } from './glow-filter.js';
import { toAlpha, toColor } from './settings.js';
import type { ShadowStyle } from './shadow.js';
import { DirectionalFilter } from './shadow-filter.js';

/** A shadow behind or inside the source. Mirrors `flash.filters.DropShadowFilter`. */
export class DropShadowFilter extends DirectionalFilter {
  /** Whether the shadow falls inside the source's outline, as if the source were a hole. */
  inner: boolean;
  /** Whether the source is left out. Unlike `knockout`, this shows the shadow that was under it. */
  hideObject: boolean;
  #color = 0;
  #alpha = 0;

  constructor(
    distance = 4,
    angle = 45,
    color = 0,
    alpha = 1,
    blurX = 4,
    blurY = 4,
    strength = 1,
    quality = 1,
    inner = false,
    knockout = false,
    hideObject = false,
  ) {
    super(blurX, blurY, quality);
    this.distance = distance;
    this.angle = angle;
    this.color = color;
    this.alpha = alpha;
    this.strength = strength;
    this.inner = Boolean(inner);
    this.knockout = Boolean(knockout);
    this.hideObject = Boolean(hideObject);
  }

  /** The shadow's 0xRRGGBB colour. */
  get color(): number {
    return this.#color;
  }

  set color(value: number) {
    this.#color = toColor(value);
  }

  /** The shadow's opacity, from 0 to 1. */
  get alpha(): number {
    return this.#alpha;
  }

  set alpha(value: number) {
    this.#alpha = toAlpha(value);
  }

  /** Returns a new filter with the same settings. */
  clone(): DropShadowFilter {
    return new DropShadowFilter(
      this.distance,
      this.angle,
      this.color,
      this.alpha,
      this.blurX,
      this.blurY,
      this.strength,
      this.quality,
      this.inner,
      this.knockout,
      this.hideObject,
    );
  }

  /** @internal Flash counts only the offset's whole pixels, and so cuts off the faintest edge. */
  override growToOutput(box: Box): void {
    super.growToOutput(box);
    const { offset } = this;
    const x = Math.trunc(offset.x);
    const y = Math.trunc(offset.y);
    growBox(box, box.left + x, box.top + y, box.right + x, box.bottom + y);
  }

  /** @internal */
  get style(): ShadowStyle {
    const { x, y } = this.offset;
    return glowStyle(this, { x: -x, y: -y }, this.hideObject);
  }
}
