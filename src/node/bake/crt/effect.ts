import { scaleToFit, square } from '../../../bake/fit.js';
import { isPixelArt } from '../../../bake/logo/pixel-art.js';
import { QUALITIES } from '../../../bake/qualities.js';
import { isSameSize } from '../../../bake/raster.js';
import { clamp } from '../../../core/math/scalar.js';
import { Crt, type CrtOptions, optionSpecs } from '../../../index.js';
import type { BakedEffect, EffectJob } from '../effect.js';
import { defaultVideoScale, footageScene, frameFootage } from '../footage.js';
import { firstFrame } from '../input.js';
import type { Input } from '../input-types.js';
import { planPlayback } from '../playback.js';
import { reframe } from '../resize.js';
import { type Scene, withFilter } from '../scene.js';
import { outputIsWebImage, type Settings, wantsStill } from '../settings.js';
import { createCrtStep, createLetterboxStep } from './step.js';

export const STILL_SECONDS = 2;
/** Without `size` or `scale`, a small image is enlarged towards this size. */
export const TARGET_SIZE = square(960);
/** Without `size` or `scale`, a raster image larger than this is shrunk. */
const MAX_IMAGE_SIZE = square(1920);

function defaultScale(input: Input, settings: Settings): number {
  if (input.kind === 'video') return defaultVideoScale(input, settings);
  const fit = scaleToFit(input, TARGET_SIZE);
  if (input.kind === 'vector') return fit;
  if (fit >= 1) return Math.min(6, Math.floor(fit));
  const maxScale = scaleToFit(input, MAX_IMAGE_SIZE);
  // A large photograph has to shrink anyway. For a GIF or a WebP it shrinks to `TARGET_SIZE`,
  // because at `MAX_IMAGE_SIZE` a GIF would take about 70 MB.
  return maxScale >= 1 ? 1 : outputIsWebImage(settings) ? fit : maxScale;
}

/** Shows a scene on a screen. If the scene `loops`, the screen's own motion loops with it. */
export function withCrt(scene: Scene, given: CrtOptions, loops: boolean, size = scene.size): Scene {
  const loop = loops && scene.frameCount > 1 ? clamp(scene.seconds, 0.01, 86_400) : undefined;
  const setup = { options: { loop, ...given }, size, background: scene.base.background };
  return withFilter(scene, createCrtStep(setup), size);
}

async function createScene(job: EffectJob<CrtOptions>): Promise<Scene> {
  const { inputs, settings, options } = job;
  const [input] = inputs;
  const { part, size } = frameFootage(input, settings, defaultScale(input, settings));
  // The effect enlarges its source by itself, but shrinking needs a proper filter.
  const isEnlarged = input.kind !== 'vector' && size.width > part.width;
  const signal = reframe(input, part, isEnlarged ? part : size);
  const playback = planPlayback(signal, settings, wantsStill(settings) ? 0 : STILL_SECONDS);
  const isSharp = isEnlarged && input.kind !== 'video' && isPixelArt(await firstFrame(input));
  const source = await footageScene(signal, playback, isEnlarged ? part : size, settings);
  const look = { ...(isSharp && { sharpness: 1 }), ...options };
  const scene = withCrt(source, look, input.kind !== 'video', size);
  if (!settings.size || isSameSize(settings.size, size)) return scene;
  const letterbox = createLetterboxStep({ size: settings.size, background: scene.base.background });
  return withFilter(scene, letterbox, settings.size);
}

export const CRT: BakedEffect<CrtOptions> = {
  specs: optionSpecs.crt,
  check: (options) => new Crt(options),
  input: 'footage',
  ownSettings: [],
  qualities: QUALITIES.crt,
  createScene,
};
