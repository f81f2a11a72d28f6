import type { Command } from 'commander';
import { type BitmapData, type HazeOptions, Matrix, makeHaze, optionSpecs } from '../../index.js';
import { bake } from '../bake.js';
import { Canvas, chooseBackground } from '../canvas.js';
import { bakingCommand, type Flags, withQuality, writes, writesStill } from '../flags/common.js';
import { type Effect, effectOptions } from '../flags/effect.js';
import { checkPicture } from '../limits.js';
import { type Scene, steadyScene } from '../scene.js';
import { steadyTiming } from '../timeline.js';

const DRIFT_SECONDS = 6;
/** Makes a GIF a third of the size. A smooth picture hides little, so any lower shows as grain. */
const GIF_QUALITY = 87;

const SPECS = optionSpecs.haze;
const EFFECT: Effect<HazeOptions> = {
  specs: SPECS,
  check: (options) => makeHaze({ ...options, width: 1, height: 1 }).dispose(),
};

/** A still with alpha is the layer itself, for use as a texture; an animation shows it drifting. */
function hazeScene(flags: Flags, options: HazeOptions): Scene {
  const { width = Number(SPECS.width.default), height = Number(SPECS.height.default) } = options;
  checkPicture(flags, { width, height }, '--width and --height');
  const isStill = (writes('.png', flags) || writesStill(flags)) && flags.duration === undefined;
  const timing = steadyTiming(flags, isStill ? 0 : DRIFT_SECONDS);
  const haze = makeHaze({ ...options, ...flags.size });
  const isTexture = isStill && (writes('.png', flags) || writes('.avif', flags));
  const background = isTexture
    ? (flags.background ?? 'transparent')
    : chooseBackground(flags, [haze.toPixels()]);
  const canvas = new Canvas(haze, background);
  // Two copies of a layer take less time than handing a frame over, so there is no recipe.
  const paint = (seconds: number): BitmapData => {
    const x = Math.round((haze.width * seconds) / timing.seconds);
    canvas.cleared().draw(haze, new Matrix(1, 0, 0, 1, x, 0));
    canvas.bitmap.draw(haze, new Matrix(1, 0, 0, 1, x - haze.width, 0));
    return canvas.bitmap;
  };
  const size = { width: haze.width, height: haze.height };
  return steadyScene(timing, { size, paint }, (index) => index / timing.fps);
}

export function hazeCommand(signal: AbortSignal): Command {
  return bakingCommand({
    name: 'haze',
    summary: 'Makes a layer of haze that tiles: a transparent texture as .png, or a drifting loop.',
    effect: EFFECT,
    duration: `one frame for .png, .jpg and .avif, else ${DRIFT_SECONDS}`,
    quality: `${GIF_QUALITY} for GIF`,
    examples: ['--size 1024x512 --seed 7 -o haze.png', '--density 0.5 --color 80ffc0 -o mist.webm'],
  }).action(async (flags: Flags) => {
    const options = await effectOptions(EFFECT, flags);
    await bake({
      flags: withQuality(flags, { '.gif': GIF_QUALITY }),
      inputs: [],
      signal,
      createScene: () => hazeScene(flags, options),
    });
  });
}
