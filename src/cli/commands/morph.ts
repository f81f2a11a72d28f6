import type { Command } from 'commander';
import {
  drawMorph,
  Matrix,
  Morph,
  type MorphOptions,
  optionSpecs,
  type Pixels,
} from '../../index.js';
import { bake, type Scene, sceneOfTime } from '../bake.js';
import { Canvas, chooseBackground } from '../canvas.js';
import { bakingCommand, type Flags } from '../flags/common.js';
import { type Effect, effectOptions } from '../flags/effect.js';
import { type Input, openInputs } from '../input.js';
import { ART_SIDE, layOutToFit } from '../morph-layout.js';
import { steadyTiming } from '../timeline.js';

const SECONDS_PER_IMAGE = 2.6;
/** The share of its time for which each image rests. */
const HOLD = 0.25;

const DOT: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray([0, 0, 0, 255]) };
const EFFECT: Effect<MorphOptions> = {
  specs: optionSpecs.morph,
  check: (options) => new Morph(DOT, DOT, options),
};

export async function morphScene(
  inputs: readonly Input[],
  flags: Flags,
  options: MorphOptions,
): Promise<Scene> {
  const timing = steadyTiming(flags, SECONDS_PER_IMAGE * inputs.length);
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
