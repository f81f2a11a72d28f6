// The settings that the glow, the drop shadow and the bevel share.
import type { Box } from '../../../core/math/box.js';
import type { PointLike } from '../../../core/math/point.js';
import { cosTurns, sinTurns } from '../../../core/math/scalar.js';
import type { Transfer } from '../clip.js';
import type { Surface } from '../surface.js';
import { BoxBlurFilter } from './box-blur.js';
import { padBox } from './filter.js';
import { toRange } from './settings.js';
import { renderShadow, type ShadowStyle } from './shadow.js';

const MAX_STRENGTH = 255;
/** A shadow this far away is outside any bitmap, and its position in 256ths still fits 32 bits. */
const MAX_OFFSET = 2 ** 22;

/** The settings of a filter that paints by the source's blurred alpha. */
export abstract class ShadowFilter extends BoxBlurFilter {
  /** Whether the source itself is left out, so that only the effect shows. */
  knockout = false;
  #strength = 0;

  /** The factor on the effect's opacity, from 0 to 255. A higher one gives a harder edge. */
  get strength(): number {
    return this.#strength;
  }

  set strength(value: number) {
    this.#strength = Math.trunc(toRange(value, 0, MAX_STRENGTH) * 256) / 256;
  }

  /** @internal */
  abstract get style(): ShadowStyle;

  /** @internal */
  render(dest: Surface, source: Surface, output: Transfer): void {
    renderShadow(dest, source, output, this, this.style);
  }
}

/** Truncates a length to 65,536ths of a pixel, as Flash does. */
function toFixedPoint(length: number): number {
  const scaled = toRange(length, -MAX_OFFSET, MAX_OFFSET) * 65_536;
  // The epsilon stops a cosine that is a rounding error short of 1 from losing a whole step.
  return Math.trunc(scaled + Math.sign(scaled) * 1e-4) / 65_536;
}

/** The settings of a filter whose light comes from one side. */
export abstract class DirectionalFilter extends ShadowFilter {
  #distance = 0;
  #angle = 0;

  /** How far the shadow is moved, in pixels. */
  get distance(): number {
    return this.#distance;
  }

  set distance(value: number) {
    this.#distance = Number(value) || 0;
  }

  /** The direction in which the shadow falls, in degrees clockwise from the right. */
  get angle(): number {
    return this.#angle;
  }

  set angle(value: number) {
    this.#angle = value % 360 || 0;
  }

  /** @internal The vector from the source to its shadow. */
  get offset(): PointLike {
    const turns = this.#angle / 360;
    return {
      x: toFixedPoint(this.#distance * cosTurns(turns)),
      y: toFixedPoint(this.#distance * sinTurns(turns)),
    };
  }

  /** @internal */
  override growToInput(box: Box): void {
    const { x, y } = this.offset;
    super.growToOutput(padBox(box, Math.ceil(Math.abs(x)), Math.ceil(Math.abs(y))));
  }

  /** @internal */
  override magnify(zoom: number): void {
    super.magnify(zoom);
    this.distance *= zoom;
  }
}
