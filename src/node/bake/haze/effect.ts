// A still in a format with alpha holds the bare haze layer, for use as a texture. An animation
// shows the layer scrolling sideways.
import { QUALITIES } from '../../../bake/qualities.js';
import { type HazeOptions, makeHaze, optionSpecs } from '../../../index.js';
import { chooseBackground } from '../canvas.js';
import type { BakedEffect, EffectJob } from '../effect.js';
import { checkOutputSize } from '../limits.js';
import { OptionError } from '../option-error.js';
import { constantRateTiming } from '../playback.js';
import { plainScene, type Scene, withOverlay } from '../scene.js';
import { outputHasExtension, outputIsStillFormat, type Settings } from '../settings.js';
import type { Underlay } from '../underlay.js';
import { createHazeStep } from './step.js';

export const DRIFT_SECONDS = 6;
/**
 * Every pixel changes in every frame, so a GIF's size follows its frame rate. A soft picture hides a
 * low rate well, whereas a lower quality shows as grain and saves little.
 */
export const DRIFT_GIF_FPS = 12.5;
const SPECS = optionSpecs.haze;

function isStill(settings: Settings): boolean {
  const canBeStill = outputHasExtension('.png', settings) || outputIsStillFormat(settings);
  return canBeStill && settings.duration === undefined;
}

async function sceneOver(
  { size, createScene }: Underlay,
  settings: Settings,
  options: HazeOptions,
): Promise<Scene> {
  const { at = 0, place } = settings;
  if (place) throw new OptionError('A haze covers the whole picture, so leave "place" out.');
  const scene = await createScene(isStill(settings) ? 0 : DRIFT_SECONDS);
  // Over a short video, a drift that closed the loop would race.
  const driftSeconds = Math.max(DRIFT_SECONDS, scene.seconds);
  const setup = { options: { ...size, ...options }, driftSeconds, startSeconds: at };
  return withOverlay(scene, createHazeStep(setup));
}

async function createScene(job: EffectJob<HazeOptions>): Promise<Scene> {
  const { settings, underlay } = job;
  if (underlay) return sceneOver(underlay, settings, job.options);
  const options = { ...job.options, ...settings.size };
  const { width = Number(SPECS.width.default), height = Number(SPECS.height.default) } = options;
  checkOutputSize(settings, { width, height }, '"width" and "height"');
  const fps = outputHasExtension('.gif', settings) ? DRIFT_GIF_FPS : undefined;
  const timing = constantRateTiming(settings, isStill(settings) ? 0 : DRIFT_SECONDS, fps);
  const haze = makeHaze(options);
  const isTexture =
    isStill(settings) &&
    (outputHasExtension('.png', settings) || outputHasExtension('.avif', settings));
  const background = isTexture
    ? (settings.background ?? 'transparent')
    : chooseBackground(settings, [haze.toPixels()]);
  const step = createHazeStep({ options, driftSeconds: timing.seconds, startSeconds: 0 }, haze);
  return withOverlay(plainScene({ width, height }, background, timing), step);
}

export const HAZE: BakedEffect<HazeOptions> = {
  specs: SPECS,
  check: (options) => makeHaze({ ...options, width: 1, height: 1 }).dispose(),
  input: 'none',
  ownSettings: [],
  qualities: QUALITIES.haze,
  createScene,
};
