import { placeIn } from '../../../bake/fit.js';
import {
  type MorphPace,
  naturalSeconds,
  scheduleAlone,
  scheduleOver,
  startsAtThumbnail,
} from '../../../bake/morph/pace.js';
import type { MorphSchedule } from '../../../bake/morph/schedule.js';
import { QUALITIES } from '../../../bake/qualities.js';
import { Morph, type MorphOptions, optionSpecs, type Pixels } from '../../../index.js';
import { chooseBackground } from '../canvas.js';
import type { BakedEffect, EffectJob } from '../effect.js';
import { OptionError } from '../option-error.js';
import { constantRateTiming } from '../playback.js';
import { plainScene, type Scene, withOverlay } from '../scene.js';
import { outputExtension } from '../settings.js';
import type { Underlay } from '../underlay.js';
import { layOutOver, layOutToFit } from './layout.js';
import { checkSheetSize } from './sheet-size.js';
import { createMorphStep } from './step.js';

/** A one-pixel image, with which a `Morph` is built only to validate its options. */
const BLACK_PIXEL: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray([0, 0, 0, 255]) };

function paceOf({ inputs, settings, underlay }: EffectJob<MorphOptions>): MorphPace {
  const { once, hold, duration, at } = settings;
  const extension = underlay ? undefined : outputExtension(settings);
  return { imageCount: inputs.length, once, hold, duration, at, extension };
}

function checkHasTimeToMove(
  { transitionSeconds }: MorphSchedule,
  { imageCount, hold, at = 0 }: MorphPace,
  sceneSeconds: number,
): void {
  if (transitionSeconds > 0) return;
  const images = imageCount === 1 ? 'the image' : `each of ${imageCount} images`;
  throw new OptionError(
    `"hold" ${hold} on ${images} leaves no time to move in ${Number((sceneSeconds - at).toFixed(2))} s. Lower "hold", or give a longer "duration".`,
  );
}

async function sceneOver(underlay: Underlay, job: EffectJob<MorphOptions>): Promise<Scene> {
  const { inputs, settings, options } = job;
  const { place = 'center', at = 0 } = settings;
  const [box, behind] = [underlay.artBox, await underlay.colorsBehind()];
  const layout = await layOutOver(inputs, settings, options, { box, behind });
  const { images, transitions, morphs, centre } = layout;
  const width = Math.max(...images.map((image) => image.width));
  const height = Math.max(...images.map((image) => image.height));
  const { x, y } = placeIn({ width, height }, underlay.size, place);
  const origin = { x: x + (width >> 1) - centre.x, y: y + (height >> 1) - centre.y };
  const pace = paceOf(job);
  const scene = await underlay.createScene(naturalSeconds(pace));
  const schedule = scheduleOver(pace, scene);
  checkHasTimeToMove(schedule, pace, scene.seconds);
  const setup = { transitions, schedule, origin, startSeconds: at };
  return withOverlay(scene, createMorphStep(setup, morphs));
}

async function createScene(job: EffectJob<MorphOptions>): Promise<Scene> {
  if (job.underlay) return sceneOver(job.underlay, job);
  const { inputs, settings, options } = job;
  const pace = paceOf(job);
  const timing = constantRateTiming(settings, naturalSeconds(pace));
  const schedule = scheduleAlone(pace, timing);
  checkHasTimeToMove(schedule, pace, timing.seconds);
  const layout = await layOutToFit(inputs, settings, options);
  const { images, transitions, morphs, centre } = layout;
  if (startsAtThumbnail(pace)) {
    // A looping reveal then leaves first, and gathers second.
    transitions.reverse();
    morphs.reverse();
  }
  const size = settings.size ?? layout.size;
  const origin = { x: (size.width >> 1) - centre.x, y: (size.height >> 1) - centre.y };
  const framesPerTransition = schedule.transitionSeconds * timing.fps;
  checkSheetSize(settings, { morphs, size, origin, framesPerTransition });
  const step = createMorphStep({ transitions, schedule, origin, startSeconds: 0 }, morphs);
  return withOverlay(plainScene(size, chooseBackground(settings, images), timing), step);
}

export const MORPH: BakedEffect<MorphOptions> = {
  specs: optionSpecs.morph,
  check: (options) => new Morph(BLACK_PIXEL, BLACK_PIXEL, options),
  input: 'art',
  takesSeveralInputs: true,
  ownSettings: ['hold'],
  qualities: QUALITIES.morph,
  secondsOver: (imageCount, { hold, once }) =>
    hold === undefined ? undefined : naturalSeconds({ imageCount, hold, once }),
  createScene,
};
