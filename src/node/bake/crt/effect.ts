import { scaleToFit } from '../../../bake/fit.js';
import {
  CRT_STILL_SECONDS,
  CRT_TARGET_SIZE,
  crtSourceSize,
  defaultCrtScale,
} from '../../../bake/framing.js';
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

function defaultScale(input: Input, settings: Settings): number {
  if (input.kind === 'video') return defaultVideoScale(input, settings);
  if (input.kind === 'vector') return scaleToFit(input, CRT_TARGET_SIZE);
  return defaultCrtScale(input, outputIsWebImage(settings));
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
  const sourceSize = input.kind === 'vector' ? size : crtSourceSize({ part, size });
  const isEnlarged = size.width > sourceSize.width;
  const signal = reframe(input, part, sourceSize);
  const playback = planPlayback(signal, settings, wantsStill(settings) ? 0 : CRT_STILL_SECONDS);
  const isSharp = isEnlarged && input.kind !== 'video' && isPixelArt(await firstFrame(input));
  const source = await footageScene(signal, playback, sourceSize, settings);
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
