// A morph on a canvas is built at the size that the screen shows it, so that a logo is sharp on a
// dense display and a photograph costs no more particles than there are pixels to see them with.

import type { Pixels } from '../../core/math/pixels.js';
import { Rectangle } from '../../core/math/rectangle.js';
import { pickOptions } from '../../core/options/given.js';
import { morphBounds } from '../../effects/morph/bounds.js';
import { Morph } from '../../effects/morph/model.js';
import {
  MORPH_OPTIONS,
  type MorphOptions,
  scaleMorphOptions,
} from '../../effects/morph/options.js';
import { type Drawable, rasterize } from './load.js';

/** The longest side of the rough morph that shows how far particles go. */
const ROUGH_SIDE = 96;
/** For the few particles that go further than any of the rough morph's. */
const MARGIN = 1.05;

export function rasterizeAll(
  images: readonly Drawable[],
  scale: number,
  smoothing: boolean,
): Pixels[] {
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  return images.map((image) => rasterize(image, side(image.width), side(image.height), smoothing));
}

/** Room for the whole flight, in the images' own pixels, with the first image in the middle. */
export function roomFor(images: readonly Drawable[], options: MorphOptions): Rectangle {
  const longest = Math.max(...images.flatMap(({ width, height }) => [width, height]));
  const scale = Math.min(1, ROUGH_SIDE / longest);
  const [from, ...to] = rasterizeAll(images, scale, true);
  const rough = scaleMorphOptions(pickOptions(options, Object.keys(MORPH_OPTIONS)), scale);
  const bounds = morphBounds(new Morph(from, to, rough));
  const reach = (axis: 'x' | 'y', side: 'width' | 'height'): [number, number] => {
    const middle = (options.fromAt?.[axis] ?? 0) + images[0][side] / 2;
    const furthest = Math.max(
      middle - bounds[axis] / scale,
      (bounds[axis] + bounds[side]) / scale - middle,
    );
    const margin = Math.max(0, Math.ceil(furthest * MARGIN - images[0][side] / 2));
    return [(options.fromAt?.[axis] ?? 0) - margin, images[0][side] + 2 * margin];
  };
  const [x, width] = reach('x', 'width');
  const [y, height] = reach('y', 'height');
  return new Rectangle(x, y, width, height);
}
