// Scales and places the images of a morph, and finds the picture that holds its particles.

import type { Size } from '../index.js';
import {
  Morph,
  type MorphOptions,
  morphBounds,
  type Pixels,
  type PointLike,
  Rectangle,
} from '../index.js';
import type { Input } from './art-source.js';
import type { Flags } from './flags/common.js';
import { checkedScale, checkPicture } from './limits.js';
import {
  type Art,
  asItIs,
  extentOf,
  matchedScales,
  type TrimmedArt,
  trimmed,
} from './morph-art.js';
import type { Move } from './painters/morph.js';
import { evenSize, scaleSize, scaleToFit } from './size.js';

export const ART_SIDE = 320;
const MARGIN = 8;
/** The longest side of the art in a trial, which shows how far a large morph would reach. */
const TRIAL_SIDE = 128;
/** A trial is only an estimate, so what is this near to the limit is left to the real thing. */
const TRIAL_DOUBT = 0.95;
const CAUSES = '--scale or --scatter';

interface Layout {
  images: Pixels[];
  /** From each image to the next, and from the last back to the first unless it plays once. */
  moves: Move[];
  morphs: Morph[];
  centre: PointLike;
  /** Centred on the art, with room for every particle. */
  size: Size;
}

async function layOut(
  arts: readonly Art[],
  scales: number[],
  { once }: Flags,
  options: MorphOptions,
): Promise<Layout> {
  const images: Pixels[] = [];
  for (const [i, art] of arts.entries()) images.push(await art.at(scales[i]));
  // A reveal comes from a clear image.
  if (images.length === 1)
    images.unshift({ ...images[0], data: new Uint8ClampedArray(images[0].data.length) });
  const { fromAt = { x: 0, y: 0 }, toAt } = options;
  const centre = { x: fromAt.x + (images[0].width >> 1), y: fromAt.y + (images[0].height >> 1) };
  const corners = images.map(
    ({ width, height }, i) =>
      (i > 0 && toAt) || { x: centre.x - (width >> 1), y: centre.y - (height >> 1) },
  );
  const moves = (once ? images.slice(0, -1) : images).map((image, i): Move => {
    const next = (i + 1) % images.length;
    return [image, images[next], { ...options, fromAt: corners[i], toAt: corners[next] }];
  });
  const morphs = moves.map((move) => new Morph(...move));
  const all = morphs.reduce(
    (union, morph) => union.union(morphBounds(morph)),
    new Rectangle(centre.x, centre.y, 1, 1),
  );
  const reachX = Math.max(centre.x - all.left, all.right - centre.x) + MARGIN;
  const reachY = Math.max(centre.y - all.top, all.bottom - centre.y) + MARGIN;
  return { images, moves, morphs, centre, size: evenSize(2 * reachX, 2 * reachY) };
}

/** Refuses what would be too large, by a small trial of the same layout. */
async function checkReach(
  arts: readonly Art[],
  scales: number[],
  flags: Flags,
  options: MorphOptions,
): Promise<void> {
  const sizes = arts.map((art, i) => checkedScale(art, scales[i]));
  const share = TRIAL_SIDE / Math.max(...sizes.flatMap(({ width, height }) => [width, height]));
  if (flags.size || share > 1 / 4) return;
  const { scatter, fromAt, toAt } = options;
  const shrunk = (point?: PointLike): PointLike | undefined =>
    point && { x: point.x * share, y: point.y * share };
  const { size } = await layOut(
    arts,
    scales.map((scale) => scale * share),
    flags,
    {
      ...options,
      particleSize: 1,
      scatter: scatter && scatter * share,
      fromAt: shrunk(fromAt),
      toAt: shrunk(toAt),
    },
  );
  const reach = { width: size.width - 2 * MARGIN, height: size.height - 2 * MARGIN };
  checkPicture(flags, scaleSize(reach, TRIAL_DOUBT / share), CAUSES);
}

export async function layOutToFit(
  inputs: readonly Input[],
  flags: Flags,
  options: MorphOptions,
): Promise<Layout> {
  const { scale, size } = flags;
  const layOutAt = async (arts: readonly Art[], scales: number[]): Promise<Layout> => {
    await checkReach(arts, scales, flags, options);
    const layout = await layOut(arts, scales, flags, options);
    checkPicture(flags, layout.size, CAUSES);
    return layout;
  };
  if (size) checkPicture(flags, size);
  if (scale)
    return layOutAt(
      inputs.map(asItIs),
      inputs.map(() => scale),
    );
  const arts: TrimmedArt[] = [];
  for (const input of inputs) arts.push(await trimmed(input));
  const scales = matchedScales(arts, ART_SIDE);
  const layout = await layOutAt(arts, scales);
  if (!size) return layout;
  // The burst grows with the art, so the first layout tells how large the art can be.
  const extent = Math.min(...arts.map((art, i) => extentOf(art) * scales[i]));
  return layOutAt(
    arts,
    matchedScales(arts, Math.max(1, Math.floor(extent * scaleToFit(layout.size, size)))),
  );
}
