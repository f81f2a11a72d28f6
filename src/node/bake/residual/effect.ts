import {
  createLightKeyer,
  createMotionKeyer,
  defaultKey,
  type Keyer,
  THRESHOLDS,
} from '../../../bake/keying.js';
import { isPixelArt } from '../../../bake/logo/pixel-art.js';
import { QUALITIES } from '../../../bake/qualities.js';
import { createPixels } from '../../../bake/raster.js';
import {
  BitmapData,
  drawResidual,
  Matrix,
  optionSpecs,
  type Pixels,
  type ResidualOptions,
  ResidualSurface,
} from '../../../index.js';
import type { BakedEffect, EffectJob } from '../effect.js';
import { chooseFootageBackground, defaultVideoScale, frameFootage } from '../footage.js';
import { firstFrame } from '../input.js';
import type { Input } from '../input-types.js';
import { OptionError } from '../option-error.js';
import { planPlayback } from '../playback.js';
import { reframe } from '../resize.js';
import type { Scene, SceneFrame } from '../scene.js';
import type { Settings } from '../settings.js';

async function chooseKeyer(
  footage: Input,
  settings: Settings,
  first: Pixels,
): Promise<Keyer | undefined> {
  const name = settings.key ?? defaultKey(first);
  if (name === 'alpha') return undefined;
  const threshold = settings.threshold ?? THRESHOLDS[name];
  if (name === 'light') return createLightKeyer(threshold);
  return createMotionKeyer(threshold, footage.frames(), footage.frameCount);
}

async function createScene(job: EffectJob<ResidualOptions>): Promise<Scene> {
  const { inputs, settings, options } = job;
  const [input] = inputs;
  if (input.frameCount < 2) {
    throw new OptionError(
      `${input.path}: it is a still, so nothing in it moves. Use the afterimage effect to move it, or "grid" if it is a sheet.`,
    );
  }
  const defaultScale = input.kind === 'video' ? defaultVideoScale(input, settings) : 1;
  const framing = frameFootage(input, settings, defaultScale);
  const first = await firstFrame(input);
  const keepPixelsSquare = input.kind !== 'video' && isPixelArt(first);
  const footage = reframe(input, framing.part, framing.size, keepPixelsSquare);
  const { frameCount, seconds, playbackFrames } = planPlayback(footage, settings, 0);
  const key = await chooseKeyer(footage, settings, first);
  const keyed = key && createPixels(footage);
  const surface = new ResidualSurface({ alpha: 0.6, ...options });
  const size = settings.size ?? framing.size;
  const [left, top] = [(size.width - footage.width) >> 1, (size.height - footage.height) >> 1];
  const view = new Matrix(1, 0, 0, 1, left, top);
  /** The part of this frame that leaves a trail: the keyed frame, or all of it with no key. */
  let foreground: BitmapData;

  // Each frame depends on what the earlier frames stamped on the surface, so this step has no
  // descriptor and runs on the main thread.
  function apply(picture: BitmapData): BitmapData {
    drawResidual(picture, surface, view);
    picture.draw(foreground, view);
    return picture;
  }
  async function* frames(): AsyncIterable<SceneFrame> {
    // A looping animation's first frames must show the ghosts of its last frames. The passes with
    // negative numbers stamp those ghosts without yielding any frame.
    const loops = input.kind === 'animation' && !surface.options.fog && !settings.once;
    for (let pass = loops ? -Math.ceil(surface.options.count / frameCount) : 0; pass <= 0; pass++) {
      for await (const { pixels, ...timing } of playbackFrames()) {
        if (keyed) key(pixels, keyed);
        foreground = BitmapData.fromPixels(keyed ?? pixels);
        surface.step();
        // A keyed frame is shown whole under the ghosts.
        if (pass === 0) yield { ...timing, pixels: key && pixels };
        surface.stamp(foreground);
        foreground.dispose();
      }
    }
  }
  const base = { size, background: chooseFootageBackground(settings, first) };
  return { size, seconds, frameCount, frames: frames(), base, overlays: [{ apply }], filters: [] };
}

export const RESIDUAL: BakedEffect<ResidualOptions> = {
  specs: optionSpecs.residual,
  check: (options) => new ResidualSurface(options),
  input: 'footage',
  ownSettings: ['key', 'threshold'],
  qualities: QUALITIES.residual,
  createScene,
};
