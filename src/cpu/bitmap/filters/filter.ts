// The base class of the filters. Each filter carries its own implementation, so that a bundle
// contains only the filters that its program imports.
import { type Box, createBox, setBox } from '../../../core/math/box.js';
import type { PointLike } from '../../../core/math/point.js';
import { Rectangle, type RectangleLike } from '../../../core/math/rectangle.js';
import { checkInstance } from '../../../core/options/check.js';
import {
  clipToSurface,
  createTransfer,
  roundRectangle,
  setTransfer,
  type Transfer,
} from '../clip.js';
import type { Surface } from '../surface.js';

const area = createBox();
const transfer = createTransfer();

/** What all filters have in common. As in Flash, a setting that is out of range is clamped. */
export abstract class BitmapFilter {
  /** A private member stops TypeScript from taking any object with a `clone` for a filter. */
  declare private readonly brand: never;

  /** Returns a new filter with the same settings. */
  abstract clone(): BitmapFilter;

  /** @internal Grows a box of source pixels to the area that the filter writes. */
  growToOutput(_box: Box): void {}

  /** @internal Grows a box of output pixels to contain the source pixels that they depend on. */
  growToInput(box: Box): void {
    this.growToOutput(box);
  }

  /** @internal Returns the filter to use on a picture that a camera has magnified. */
  zoomed(_zoom: number): BitmapFilter {
    return this;
  }

  /** @internal Returns the filter to use on a picture that has lost pixels at its left and top. */
  cropped(_left: number, _top: number): BitmapFilter {
    return this;
  }

  /**
   * @internal Writes the filtered pixels of `output`, which is clipped to `dest` but may reach past
   * `source`. The two surfaces may be the same, and `output` may be modified.
   */
  abstract render(dest: Surface, source: Surface, output: Transfer): void;
}

export function checkFilter(subject: string, filter: BitmapFilter): void {
  checkInstance(subject, filter, BitmapFilter, 'a BlurFilter or another filter');
}

/** Moves the left and right edges of a box outwards by `x`, and the other two by `y`. */
export function padBox(box: Box, x: number, y: number): Box {
  return setBox(box, box.left - x, box.top - y, box.right + x, box.bottom + y);
}

export function filterRect(sourceRect: RectangleLike, filter: BitmapFilter): Rectangle {
  checkFilter('filter', filter);
  roundRectangle(area, 'sourceRect', sourceRect);
  if (area.left < area.right && area.top < area.bottom) filter.growToOutput(area);
  return new Rectangle(area.left, area.top, area.right - area.left, area.bottom - area.top);
}

export function applyFilter(
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
  filter: BitmapFilter,
): void {
  checkFilter('filter', filter);
  if (!clipToSurface(setTransfer(transfer, sourceRect, destPoint), source, 0, 0)) return;
  filter.growToOutput(transfer);
  if (clipToSurface(transfer, dest, transfer.dx, transfer.dy))
    filter.render(dest, source, transfer);
}
