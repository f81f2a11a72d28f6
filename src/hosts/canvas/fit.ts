// A morph on a canvas is built at the size that the screen shows it, so that a logo is sharp on a
// dense display and a photograph costs no more particles than there are pixels to see them with.

import type { PointLike } from '../../core/math/point.js';
import { Rectangle } from '../../core/math/rectangle.js';
import { clamp } from '../../core/math/scalar.js';
import type { OptionSpec } from '../../core/options/spec.js';
import { morphBounds } from '../../effects/morph/bounds.js';
import { Morph } from '../../effects/morph/model.js';
import { MORPH_OPTIONS, type MorphOptions } from '../../effects/morph/options.js';
import { type Drawable, rasterize } from './load.js';

/** The longest side of the rough morph that shows how far particles go. */
const ROUGH_SIDE = 96;
/** For the few particles that go further than any of the rough morph's. */
const MARGIN = 1.05;

function scaleOption(spec: OptionSpec, value: unknown, scale: number): unknown {
  if (value === undefined || !('unit' in spec) || spec.unit !== 'px') return value;
  const scaled = (length: number): number => clamp(Math.round(length * scale), spec.min, spec.max);
  if (spec.type !== 'point') return scaled(value as number);
  return { x: scaled((value as PointLike).x), y: scaled((value as PointLike).y) };
}

/** The morph that `options` describe, with its images and every length multiplied by `scale`. */
export function morphAtScale(
  images: readonly Drawable[],
  options: MorphOptions,
  scale: number,
  smoothing: boolean,
): Morph {
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  const [from, ...to] = images.map((image) =>
    rasterize(image, side(image.width), side(image.height), smoothing),
  );
  const scaled = Object.entries<OptionSpec>(MORPH_OPTIONS).map(([name, spec]) => [
    name,
    scaleOption(spec, options[name as keyof MorphOptions], scale),
  ]);
  return new Morph(from, to, Object.fromEntries(scaled));
}

/** Room for the whole flight, in the images' own pixels, with the first image in the middle. */
export function roomFor(images: readonly Drawable[], options: MorphOptions): Rectangle {
  const longest = Math.max(...images.flatMap(({ width, height }) => [width, height]));
  const scale = Math.min(1, ROUGH_SIDE / longest);
  const bounds = morphBounds(morphAtScale(images, options, scale, true));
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
