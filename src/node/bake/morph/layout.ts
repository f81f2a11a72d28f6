// Scales and positions the images of a morph, and finds a picture size that holds all the
// particles.

import { evenSize, scaleSize, scaleToFit } from '../../../bake/fit.js';
import type { ColorsBehind } from '../../../bake/logo/background.js';
import { arrangeImages, type MorphTransition } from '../../../bake/morph/arrange.js';
import {
  Morph,
  type MorphOptions,
  morphBounds,
  type Pixels,
  type PointLike,
  Rectangle,
  type Size,
} from '../../../index.js';
import type { Input } from '../input-types.js';
import { checkedScaledSize, checkOutputSize } from '../limits.js';
import type { Settings } from '../settings.js';
import { extentOf, matchedScales, type ScalableArt, trimArt, untrimmedArt } from './art.js';
import { withHaloIfLost } from './halo.js';

export const ART_SIDE = 320;
const MARGIN = 8;
/** The art's longest side in a trial layout, which cheaply estimates a large morph's bounds. */
const TRIAL_SIDE = 128;
/**
 * A trial's estimate is multiplied by this factor, so that a size just over the limit is left for
 * the full-size layout to judge.
 */
const TRIAL_TOLERANCE = 0.95;
/**
 * A burst has a least size, so for art this small it is larger in proportion. Such art is
 * tried at these fractions of its size, and keeps its size if none of them fits either.
 */
const SMALL_ART_SIDE = 64;
const SMALL_ART_FRACTIONS = [0.9, 0.8, 0.7];
const SIZE_OPTIONS = '"scale" or "scatter"';

interface Layout {
  images: Pixels[];
  transitions: MorphTransition[];
  morphs: Morph[];
  centre: PointLike;
  /** The size of a picture that is centred on the art and has room for every particle. */
  size: Size;
}

function particleAreaOf({ width, height }: Size): Size {
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

async function layOut(
  artworks: readonly ScalableArt[],
  scales: number[],
  { once }: Settings,
  options: MorphOptions,
): Promise<Layout> {
  const images: Pixels[] = [];
  for (const [i, art] of artworks.entries()) images.push(await art.renderAt(scales[i]));
  const { transitions, centre } = arrangeImages(images, options, once);
  const morphs = transitions.map((transition) => new Morph(...transition));
  const bounds = morphs.reduce(
    (union, morph) => union.union(morphBounds(morph)),
    new Rectangle(centre.x, centre.y, 1, 1),
  );
  const halfWidth = Math.max(centre.x - bounds.left, bounds.right - centre.x) + MARGIN;
  const halfHeight = Math.max(centre.y - bounds.top, bounds.bottom - centre.y) + MARGIN;
  return { images, transitions, morphs, centre, size: evenSize(2 * halfWidth, 2 * halfHeight) };
}

/**
 * Throws if the picture would be too large. A scaled-down trial of the layout gives the estimate,
 * so that no huge morph is built only to be refused.
 */
async function checkEstimatedSize(
  artworks: readonly ScalableArt[],
  scales: number[],
  settings: Settings,
  options: MorphOptions,
): Promise<void> {
  const sizes = artworks.map((art, i) => checkedScaledSize(art, scales[i]));
  const fraction = TRIAL_SIDE / Math.max(...sizes.flatMap(({ width, height }) => [width, height]));
  if (settings.size || fraction > 1 / 4) return;
  const { scatter, fromAt, toAt } = options;
  const shrink = (point?: PointLike): PointLike | undefined =>
    point && { x: point.x * fraction, y: point.y * fraction };
  const { size } = await layOut(
    artworks,
    scales.map((scale) => scale * fraction),
    settings,
    {
      ...options,
      particleSize: 1,
      scatter: scatter && scatter * fraction,
      fromAt: shrink(fromAt),
      toAt: shrink(toAt),
    },
  );
  checkOutputSize(
    settings,
    scaleSize(particleAreaOf(size), TRIAL_TOLERANCE / fraction),
    SIZE_OPTIONS,
  );
}

async function layOutAt(
  artworks: readonly ScalableArt[],
  scales: number[],
  settings: Settings,
  options: MorphOptions,
): Promise<Layout> {
  await checkEstimatedSize(artworks, scales, settings, options);
  const layout = await layOut(artworks, scales, settings, options);
  checkOutputSize(settings, layout.size, SIZE_OPTIONS);
  return layout;
}

/** Lays out a morph in a picture of its own, which has room for every particle. */
export async function layOutToFit(
  inputs: readonly Input[],
  settings: Settings,
  options: MorphOptions,
): Promise<Layout> {
  const { scale, size } = settings;
  if (size) checkOutputSize(settings, size);
  if (scale) {
    const scales = inputs.map(() => scale);
    return layOutAt(inputs.map(untrimmedArt), scales, settings, options);
  }
  const artworks = await Promise.all(inputs.map(trimArt));
  const scales = matchedScales(artworks, ART_SIDE);
  const layout = await layOutAt(artworks, scales, settings, options);
  if (!size) return layout;
  // The particles' bounds grow with the art, so the first layout shows how much the art must be
  // scaled for the whole morph to fit in `size`.
  const extent = Math.min(...artworks.map((art, i) => extentOf(art) * scales[i]));
  const fitted = Math.max(1, Math.floor(extent * scaleToFit(layout.size, size)));
  const layOutWith = (side: number): Promise<Layout> =>
    layOutAt(artworks, matchedScales(artworks, side), settings, options);
  const fits = (each: Layout): boolean => scaleToFit(particleAreaOf(each.size), size) >= 1;
  const estimate = await layOutWith(fitted);
  if (fitted > SMALL_ART_SIDE || fits(estimate)) return estimate;
  for (const fraction of SMALL_ART_FRACTIONS) {
    const smaller = await layOutWith(Math.max(1, Math.floor(fitted * fraction)));
    if (fits(smaller)) return smaller;
  }
  return estimate;
}

/**
 * Lays out a morph over footage that has the colours `behind`. Its images fit in `box` when at rest,
 * and the particles may fly beyond it.
 */
export async function layOutOver(
  inputs: readonly Input[],
  given: Settings,
  options: MorphOptions,
  { box, behind }: { box: Size; behind: ColorsBehind },
): Promise<Layout> {
  const settings = { ...given, size: box };
  const { scale, color } = settings;
  const legible = (art: ScalableArt): ScalableArt => ({
    ...art,
    renderAt: async (at) => withHaloIfLost(await art.renderAt(at), behind),
  });
  // A colour that the user chose is shown as it is.
  const layOutLegibly = (artworks: ScalableArt[], scales: number[]): Promise<Layout> =>
    layOutAt(color === undefined ? artworks.map(legible) : artworks, scales, settings, options);
  if (scale)
    return layOutLegibly(
      inputs.map(untrimmedArt),
      inputs.map(() => scale),
    );
  const artworks = await Promise.all(inputs.map(trimArt));
  const extent = Math.min(...artworks.map((art) => extentOf(art) * scaleToFit(art, box)));
  return layOutLegibly(artworks, matchedScales(artworks, Math.max(1, extent)));
}
