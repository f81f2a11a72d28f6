import type { Command } from 'commander';
import {
  drawMorph,
  Matrix,
  Morph,
  type MorphOptions,
  morphBounds,
  optionSpecs,
  type Pixels,
  type PointLike,
  Rectangle,
} from '../../index.js';
import { naturalScale, scaledStill } from '../art.js';
import { bake, type Scene, sceneOfTime } from '../bake.js';
import { Canvas, chooseBackground } from '../canvas.js';
import { bakingCommand, type Flags } from '../flags/common.js';
import { type Effect, effectOptions } from '../flags/effect.js';
import { firstFrame, type Input, openInputs } from '../input.js';
import { evenSize, type Size, scaleToFit, square } from '../size.js';
import { steadyTiming } from '../timeline.js';

const SECONDS_PER_IMAGE = 2.6;
/** The share of its time for which each image rests. */
const HOLD = 0.25;
const ART_SIDE = 320;
const MARGIN = 8;

const DOT: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray([0, 0, 0, 255]) };
const EFFECT: Effect<MorphOptions> = {
  specs: optionSpecs.morph,
  check: (options) => new Morph(DOT, DOT, options),
};

interface Layout {
  images: Pixels[];
  /** From each image to the next, and from the last back to the first. */
  morphs: Morph[];
  centre: PointLike;
  /** Centred on the art, with room for every particle. */
  size: Size;
}

/** One scale for all keeps the images' proportions, unless their sizes have nothing in common. */
async function naturalScales(inputs: readonly Input[], room: Size): Promise<number[]> {
  const scales: number[] = [];
  for (const input of inputs)
    scales.push(naturalScale(input, await firstFrame(input, room), scaleToFit(input, room)));
  const least = Math.min(...scales);
  return scales.map((scale) => (scale <= least * 2 ? least : scale));
}

async function layOut(
  inputs: readonly Input[],
  scales: number[],
  options: MorphOptions,
): Promise<Layout> {
  const images: Pixels[] = [];
  for (const [i, input] of inputs.entries()) images.push(await scaledStill(input, scales[i]));
  const { fromAt = { x: 0, y: 0 }, toAt } = options;
  const centre = { x: fromAt.x + (images[0].width >> 1), y: fromAt.y + (images[0].height >> 1) };
  const corners = images.map(
    ({ width, height }, i) =>
      (i > 0 && toAt) || { x: centre.x - (width >> 1), y: centre.y - (height >> 1) },
  );
  const morphs = images.map((image, i) => {
    const next = (i + 1) % images.length;
    return new Morph(image, images[next], { ...options, fromAt: corners[i], toAt: corners[next] });
  });
  const all = morphs.reduce(
    (union, morph) => union.union(morphBounds(morph)),
    new Rectangle(centre.x, centre.y, 1, 1),
  );
  const reachX = Math.max(centre.x - all.left, all.right - centre.x) + MARGIN;
  const reachY = Math.max(centre.y - all.top, all.bottom - centre.y) + MARGIN;
  return { images, morphs, centre, size: evenSize(2 * reachX, 2 * reachY) };
}

async function layOutToFit(
  inputs: readonly Input[],
  { scale, size }: Flags,
  options: MorphOptions,
): Promise<Layout> {
  if (scale)
    return layOut(
      inputs,
      inputs.map(() => scale),
      options,
    );
  const layout = await layOut(inputs, await naturalScales(inputs, square(ART_SIDE)), options);
  if (!size) return layout;
  // The burst grows with the art, so the first layout tells how large the art can be.
  const longest = Math.max(...layout.images.flatMap(({ width, height }) => [width, height]));
  const room = square(Math.max(1, Math.floor(longest * scaleToFit(layout.size, size))));
  return layOut(inputs, await naturalScales(inputs, room), options);
}

export async function morphScene(
  inputs: readonly Input[],
  flags: Flags,
  options: MorphOptions,
): Promise<Scene> {
  const { images, morphs, centre, size } = await layOutToFit(inputs, flags, options);
  const canvas = new Canvas(flags.size ?? size, chooseBackground(flags, images));
  const view = new Matrix(
    1,
    0,
    0,
    1,
    (canvas.bitmap.width >> 1) - centre.x,
    (canvas.bitmap.height >> 1) - centre.y,
  );
  const timing = steadyTiming(flags, SECONDS_PER_IMAGE * morphs.length);
  return sceneOfTime(timing, (seconds) => {
    const position = (seconds / timing.seconds) * morphs.length;
    const progress = ((position % 1) - HOLD / 2) / (1 - HOLD);
    drawMorph(
      canvas.cleared(),
      morphs[Math.floor(position)],
      Math.max(0, Math.min(1, progress)),
      view,
    );
    return canvas.bitmap;
  });
}

export function morphCommand(signal: AbortSignal): Command {
  return bakingCommand({
    name: 'morph',
    summary:
      'Bursts each image into its pixels, which re-form as the next, and loops back to the first.',
    effect: EFFECT,
    duration: `${SECONDS_PER_IMAGE} for each image`,
    scale: `towards ${ART_SIDE} pixels`,
    examples: [
      'old.png new.svg -o morph.gif',
      'a.png b.png c.png --scatter 200 --size 1280x720 -o intro.mp4',
    ],
  })
    .argument('<from>', 'The first image.')
    .argument('<to>', 'The second image.')
    .argument('[more...]', 'Further images.')
    .action(async (from: string, to: string, more: string[], flags: Flags) => {
      const options = await effectOptions(EFFECT, flags);
      const inputs = await openInputs([from, to, ...more], flags, signal);
      await bake({ flags, inputs, signal, createScene: () => morphScene(inputs, flags, options) });
    });
}
