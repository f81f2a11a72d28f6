// An underlay is the footage that `over` names, on which an effect is drawn.
import { type Place, placeIn, scaleToFit, square } from '../../bake/fit.js';
import { medianOf, packRgb, rgbAt } from '../../bake/logo/color.js';
import { isPixelArt } from '../../bake/logo/pixel-art.js';
import { crop } from '../../bake/raster.js';
import { TIME_EPSILON } from '../../bake/timing.js';
import type { Size } from '../../index.js';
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
/** The colour behind the art is read from a patch of a thumbnail of the footage. */
const [THUMBNAIL_SIZE, PATCH_SIZE] = [square(32), { width: 12, height: 8 }];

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

/** Returns the median colour around a place, in the first frame of the footage's middle `part`. */
async function colorAround(input: Input, part: Size, place: Place): Promise<number> {
  const thumbnail = await firstFrame(reframe(input, part, THUMBNAIL_SIZE));
  const { data } = crop(thumbnail, { ...placeIn(PATCH_SIZE, thumbnail, place), ...PATCH_SIZE });
  return packRgb(medianOf(Array.from({ length: data.length / 4 }, (_, i) => rgbAt(data, i * 4))));
}

export interface Underlay {
  size: Size;
  /** The typical colour of the footage where the effect is placed. */
  colorBehind: number;
  /** Makes the scene on which to draw an effect that lasts `effectSeconds` at its own pace. */
  createScene(effectSeconds: number): Promise<Scene>;
}

export async function createUnderlay(input: Input, given: Settings): Promise<Underlay> {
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
  return { size: pictureSize, colorBehind: await colorAround(input, part, place), createScene };
}
