// An underlay is the footage that `over` names, on which an effect is drawn.
import { scaleToFit, square } from '../../bake/fit.js';
import type { ColorsBehind } from '../../bake/logo/background.js';
import { isPixelArt } from '../../bake/logo/pixel-art.js';
import { TIME_EPSILON } from '../../bake/timing.js';
import type { Size } from '../../index.js';
import { sampleColorsBehind } from './colors-behind.js';
import { defaultVideoScale, footageScene, frameFootage } from './footage.js';
import { firstFrame } from './input.js';
import type { Input } from './input-types.js';
import { OptionError } from './option-error.js';
import { chooseFps, type Playback, planPlayback } from './playback.js';
import { reframe } from './resize.js';
import type { Scene } from './scene.js';
import { outputIsWebImage, type Settings, wantsStill } from './settings.js';

/** By default, a photograph under an animation shrinks to fit in one of these sizes. */
const MAX_PHOTO_SIZES = { webImage: square(960), other: square(1920) };

/**
 * Plans the frames under an effect that needs `seconds`. A video keeps its own length, and an
 * animation plays as many whole times as the effect needs.
 */
function planUnderEffect(footage: Input, settings: Settings, seconds: number): Playback {
  if (footage.kind !== 'animation') return planPlayback(footage, settings, seconds);
  const cycle = footage.duration ?? footage.frameCount / chooseFps(settings);
  const duration = settings.duration ?? cycle * Math.max(1, Math.ceil(seconds / cycle));
  return planPlayback(footage, { ...settings, duration }, 0);
}

function defaultScaleUnderEffect(footage: Input, settings: Settings): number {
  if (footage.kind === 'video') return defaultVideoScale(footage, settings);
  if (footage.kind !== 'vector' && wantsStill(settings)) return 1;
  const fit = scaleToFit(
    footage,
    MAX_PHOTO_SIZES[outputIsWebImage(settings) ? 'webImage' : 'other'],
  );
  return footage.kind === 'vector' ? fit : Math.min(1, fit);
}

/**
 * Returns the box that holds the art over footage. Art in the centre is a title, and art at an edge
 * is a mark that must leave the picture visible.
 */
function artBoxIn({ width, height }: Size, isCentred: boolean): Size {
  const shorter = Math.min(width, height);
  return isCentred
    ? { width: 0.64 * width, height: 0.45 * shorter }
    : { width: 0.42 * shorter, height: 0.22 * shorter };
}

export interface Underlay {
  size: Size;
  /** The box in which a logo or text fits. */
  artBox: Size;
  /** Samples the picture under that box, the first time that it is called. */
  colorsBehind(): Promise<ColorsBehind>;
  /** Makes the scene on which to draw an effect that lasts `effectSeconds` at its own pace. */
  createScene(effectSeconds: number): Promise<Scene>;
}

export async function createUnderlay(
  input: Input,
  given: Settings,
  shownSeconds = Number.POSITIVE_INFINITY,
): Promise<Underlay> {
  // Here `scale` applies to the effect's art, and not to the footage.
  const settings = { ...given, scale: undefined };
  const { part, size } = frameFootage(input, settings, defaultScaleUnderEffect(input, settings));
  const isSquare = input.kind !== 'video' && isPixelArt(await firstFrame(input));
  const footage = reframe(input, part, size, isSquare);
  const { at = 0, place = 'center', size: pictureSize = size } = settings;
  function createScene(effectSeconds: number): Promise<Scene> {
    const playback = planUnderEffect(footage, settings, at + effectSeconds);
    if (at >= playback.seconds - TIME_EPSILON) {
      const length = Number(playback.seconds.toFixed(3));
      throw new OptionError(`"at" ${at} is past the end, as the result lasts ${length} s.`);
    }
    return footageScene(footage, playback, pictureSize, settings);
  }
  const artBox = artBoxIn(pictureSize, place === 'center');
  const composition = { part, size, picture: pictureSize, artBox, place };
  let sampled: Promise<ColorsBehind> | undefined;
  function colorsBehind(): Promise<ColorsBehind> {
    sampled ??= sampleColorsBehind(input, composition, settings, shownSeconds);
    return sampled;
  }
  return { size: pictureSize, artBox, colorsBehind, createScene };
}
