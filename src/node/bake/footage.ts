// Footage is the photograph, animation or video that a scene shows under its effect: the input of
// `crt` or `residual`, or the file that `over` names.
import { coverCrop, scaleSize, scaleToFit, square } from '../../bake/fit.js';
import { isPixelArt } from '../../bake/logo/pixel-art.js';
import { formatSize, isOpaque, isSameSize } from '../../bake/raster.js';
import { TIME_EPSILON } from '../../bake/timing.js';
import type { Size } from '../../index.js';
import { chooseBackground } from './canvas.js';
import { firstFrame } from './input.js';
import type { Input } from './input-types.js';
import { checkedScaledSize, checkOutputSize } from './limits.js';
import { OptionError } from './option-error.js';
import { chooseFps, type Playback, planPlayback } from './playback.js';
import { reframe } from './resize.js';
import { constantRateFrames, type Scene, type SceneFrame } from './scene.js';
import { outputIsWebImage, type Settings, wantsStill } from './settings.js';

/** By default, a photograph under an animation shrinks to fit in this size. */
const MAX_PHOTO_SIZE = square(1920);
/** By default, footage shrinks to fit in this size in a GIF or a WebP, which compress it poorly. */
const MAX_WEB_IMAGE_SIZE = square(640);

/** Says that the middle `part` of the footage is shown, and at which `size`. */
export interface Framing {
  part: Size;
  size: Size;
}

/** Applies `scale`, `size` and `fit`. Without any of them, the footage has `defaultScale`. */
export function frameFootage(input: Input, settings: Settings, defaultScale: number): Framing {
  const { size, fit } = settings;
  if (size && fit === 'cover') {
    if (settings.scale) throw new OptionError('"fit" cover sets the scale, so leave "scale" out.');
    checkOutputSize(settings, size);
    return { part: coverCrop(input, size), size };
  }
  const scale = settings.scale ?? (size ? scaleToFit(input, size) : defaultScale);
  checkOutputSize(settings, scaleSize(input, scale));
  const whole = { width: input.width, height: input.height };
  return { part: whole, size: checkedScaledSize(input, scale) };
}

/** Returns the default scale of a video, which is 1 unless it would make a huge GIF or WebP. */
export function defaultVideoScale(input: Input, settings: Settings): number {
  const scale = scaleToFit(input, MAX_WEB_IMAGE_SIZE);
  if (scale >= 1 || !outputIsWebImage(settings) || settings.size || settings.scale) return 1;
  const [from, to] = [input, scaleSize(input, scale)].map(formatSize);
  settings.onNote?.(`Shrank ${from} to ${to}, as this format is large. Give a size to keep more.`);
  return scale;
}

/** Makes a scene that plays footage in the middle of a picture of the given size. */
export async function footageScene(
  footage: Input,
  { frameCount, seconds, playbackFrames }: Playback,
  size: Size,
  settings: Settings,
): Promise<Scene> {
  // The first frame is taken from the playback, because opening a video again takes 0.2 s.
  const playing = playbackFrames()[Symbol.asyncIterator]();
  const { value: first } = await playing.next();
  async function* movingFrames(): AsyncIterable<SceneFrame> {
    yield first;
    yield* { [Symbol.asyncIterator]: () => playing };
  }
  const isStill = footage.frameCount === 1;
  const assumeOpaque = settings.background === undefined && isOpaque(first.pixels);
  const background = assumeOpaque ? 0x000000 : chooseBackground(settings, [first.pixels]);
  const isCovered = isSameSize(footage, size) && (assumeOpaque || background === 'transparent');
  const frames = isStill
    ? constantRateFrames({ fps: 1 / first.duration, frameCount, seconds })
    : movingFrames();
  const base = { size, background, isCovered, still: isStill ? first.pixels : undefined };
  return { size, seconds, frameCount, frames, base, overlays: [], filters: [] };
}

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
  const fit = scaleToFit(footage, outputIsWebImage(settings) ? square(960) : MAX_PHOTO_SIZE);
  return footage.kind === 'vector' ? fit : Math.min(1, fit);
}

/** The footage that `over` names, at its final size. */
export interface Underlay {
  size: Size;
  /** Makes the scene on which to draw an effect that lasts `effectSeconds` at its own pace. */
  createScene(effectSeconds: number): Promise<Scene>;
}

export async function createUnderlay(input: Input, given: Settings): Promise<Underlay> {
  // Here `scale` applies to the effect's art, and not to the footage.
  const settings = { ...given, scale: undefined };
  const { part, size } = frameFootage(input, settings, defaultScaleUnderEffect(input, settings));
  const isSquare = input.kind !== 'video' && isPixelArt(await firstFrame(input));
  const footage = reframe(input, part, size, isSquare);
  const { at = 0, size: pictureSize = size } = settings;
  function createScene(effectSeconds: number): Promise<Scene> {
    const playback = planUnderEffect(footage, settings, at + effectSeconds);
    if (at >= playback.seconds - TIME_EPSILON) {
      const length = Number(playback.seconds.toFixed(3));
      throw new OptionError(`"at" ${at} is past the end, as the result lasts ${length} s.`);
    }
    return footageScene(footage, playback, pictureSize, settings);
  }
  return { size: pictureSize, createScene };
}
