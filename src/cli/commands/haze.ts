import type { Command } from 'commander';
import { type BitmapData, type HazeOptions, Matrix, makeHaze, optionSpecs } from '../../index.js';
import { bake } from '../bake.js';
import { Canvas, chooseBackground } from '../canvas.js';
import {
  createBakeCommand,
  type Flags,
  outputHasExtension,
  outputIsStillFormat,
  withDefaultQuality,
} from '../flags/common.js';
import { type EffectDefinition, resolveEffectOptions } from '../flags/effect.js';
import { checkOutputSize } from '../limits.js';
import { constantRateScene, type Scene } from '../scene.js';
import { constantRateTiming } from '../timeline.js';

const DRIFT_SECONDS = 6;
/**
 * This quality cuts a GIF to a third of its size. Any lower quality shows as grain, because a
 * smooth picture hides little error.
 */
const GIF_QUALITY = 87;

const SPECS = optionSpecs.haze;
const EFFECT: EffectDefinition<HazeOptions> = {
  specs: SPECS,
  check: (options) => makeHaze({ ...options, width: 1, height: 1 }).dispose(),
};

/**
 * A still in a format with alpha holds the bare haze layer, for use as a texture. An animation
 * shows the layer scrolling sideways.
 */
function hazeScene(flags: Flags, options: HazeOptions): Scene {
  const { width = Number(SPECS.width.default), height = Number(SPECS.height.default) } = options;
  checkOutputSize(flags, { width, height }, '--width and --height');
  const isStill =
    (outputHasExtension('.png', flags) || outputIsStillFormat(flags)) &&
    flags.duration === undefined;
  const timing = constantRateTiming(flags, isStill ? 0 : DRIFT_SECONDS);
  const haze = makeHaze({ ...options, ...flags.size });
  const isTexture =
    isStill && (outputHasExtension('.png', flags) || outputHasExtension('.avif', flags));
  const background = isTexture
    ? (flags.background ?? 'transparent')
    : chooseBackground(flags, [haze.toPixels()]);
  const canvas = new Canvas(haze, background);
  // Drawing the layer twice is quicker than passing a frame between threads, so this painter has no
  // descriptor and runs on the main thread.
  const paint = (seconds: number): BitmapData => {
    const x = Math.round((haze.width * seconds) / timing.seconds);
    canvas.clear().draw(haze, new Matrix(1, 0, 0, 1, x, 0));
    canvas.bitmap.draw(haze, new Matrix(1, 0, 0, 1, x - haze.width, 0));
    return canvas.bitmap;
  };
  const size = { width: haze.width, height: haze.height };
  return constantRateScene(timing, { size, paint }, (index) => index / timing.fps);
}

export function hazeCommand(signal: AbortSignal): Command {
  return createBakeCommand({
    name: 'haze',
    summary: 'Makes a layer of haze that tiles: a transparent texture as .png, or a drifting loop.',
    effect: EFFECT,
    duration: `one frame for .png, .jpg and .avif, else ${DRIFT_SECONDS}`,
    quality: `${GIF_QUALITY} for GIF`,
    examples: ['--size 1024x512 --seed 7 -o haze.png', '--density 0.5 --color 80ffc0 -o mist.webm'],
  }).action(async (flags: Flags) => {
    const options = await resolveEffectOptions(EFFECT, flags);
    await bake({
      flags: withDefaultQuality(flags, { '.gif': GIF_QUALITY }),
      inputs: [],
      signal,
      createScene: () => hazeScene(flags, options),
    });
  });
}
