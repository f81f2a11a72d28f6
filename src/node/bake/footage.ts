// Footage is the photograph, animation or video that a scene shows under its effect: the input of
// `crt` or `residual`, or the file that `over` names.
import { scaleSize, scaleToFit } from '../../bake/fit.js';
import {
  BAR_COLOR,
  type Framing,
  frameAtScale,
  frameWithin,
  MAX_WEB_VIDEO_SIZE,
} from '../../bake/framing.js';
import { formatSize, isOpaque, isSameSize } from '../../bake/raster.js';
import type { Pixels, Size } from '../../index.js';
import { type Background, chooseBackground } from './canvas.js';
import type { Input } from './input-types.js';
import { checkedScaledSize, checkOutputSize } from './limits.js';
import { OptionError } from './option-error.js';
import type { Playback } from './playback.js';
import { constantRateFrames, type Scene, type SceneFrame } from './scene.js';
import { outputIsWebImage, type Settings } from './settings.js';

/** Applies `scale`, `size` and `fit`. Without any of them, the footage has `defaultScale`. */
export function frameFootage(input: Input, settings: Settings, defaultScale: number): Framing {
  const { size, fit } = settings;
  if (size && fit === 'cover') {
    if (settings.scale) throw new OptionError('"fit" cover sets the scale, so leave "scale" out.');
    checkOutputSize(settings, size);
    return frameWithin(input, size, fit);
  }
  const scale = settings.scale ?? (size ? scaleToFit(input, size) : defaultScale);
  checkOutputSize(settings, scaleSize(input, scale));
  checkedScaledSize(input, scale);
  return frameAtScale(input, scale);
}

/** Returns the default scale of a video, which is 1 unless it would make a huge GIF or WebP. */
export function defaultVideoScale(input: Input, settings: Settings): number {
  const scale = scaleToFit(input, MAX_WEB_VIDEO_SIZE);
  if (scale >= 1 || !outputIsWebImage(settings) || settings.size || settings.scale) return 1;
  const [from, to] = [input, scaleSize(input, scale)].map(formatSize);
  settings.onNote?.(`Shrank ${from} to ${to}, as this format is large. Give a size to keep more.`);
  return scale;
}

/** Opaque footage gets black bars, however dark its first frame is. */
export function chooseFootageBackground(settings: Settings, first: Pixels): Background {
  return settings.background ?? (isOpaque(first) ? BAR_COLOR : chooseBackground(settings, [first]));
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
  const background = chooseFootageBackground(settings, first.pixels);
  const isCovered = isSameSize(footage, size) && (assumeOpaque || background === 'transparent');
  const frames = isStill
    ? constantRateFrames({ fps: 1 / first.duration, frameCount, seconds })
    : movingFrames();
  const base = { size, background, isCovered, still: isStill ? first.pixels : undefined };
  return { size, seconds, frameCount, frames, base, overlays: [], filters: [] };
}
