// Puts the images of a morph in their places, and pairs each with the next.
import type { MorphOptions, Pixels, PointLike } from '../../index.js';
import { createPixels } from '../raster.js';

/** The constructor arguments of the `Morph` that leads from one image to the next. */
export type MorphTransition = [from: Pixels, to: Pixels, options: MorphOptions];

/**
 * Centres the images on the first, unless `toAt` places them, and returns that centre. One
 * transition leads from each image to the next. Without `once`, a last one leads back to the first.
 */
export function arrangeImages(
  given: readonly Pixels[],
  options: MorphOptions,
  once = false,
): { transitions: MorphTransition[]; centre: PointLike } {
  // A single image is a "reveal", which morphs from a transparent image of the same size.
  const images = given.length === 1 ? [createPixels(given[0]), ...given] : given;
  const { fromAt = { x: 0, y: 0 }, toAt } = options;
  const centre = { x: fromAt.x + (images[0].width >> 1), y: fromAt.y + (images[0].height >> 1) };
  const corners = images.map(
    ({ width, height }, i) =>
      (i > 0 && toAt) || { x: centre.x - (width >> 1), y: centre.y - (height >> 1) },
  );
  const transitions = (once ? images.slice(0, -1) : images).map((image, i): MorphTransition => {
    const next = (i + 1) % images.length;
    return [image, images[next], { ...options, fromAt: corners[i], toAt: corners[next] }];
  });
  return { transitions, centre };
}
