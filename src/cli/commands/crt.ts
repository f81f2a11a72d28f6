import type { Command } from 'commander';
import { isPixelArt } from '../../bake/logo/pixel-art.js';
import type { Size } from '../../index.js';
import { Crt, type CrtOptions, optionSpecs, type Pixels } from '../../index.js';
import { isOpaque, resize } from '../art.js';
import { bake } from '../bake.js';
import { chooseBackground } from '../canvas.js';
import {
  createBakeCommand,
  type Flags,
  outputHasExtension,
  type Qualities,
  wantsStill,
  withDefaultQuality,
} from '../flags/common.js';
import { type EffectDefinition, resolveEffectOptions } from '../flags/effect.js';
import { openInput } from '../input.js';
import type { Input } from '../input-types.js';
import { checkedScaledSize, checkOutputSize } from '../limits.js';
import { type CrtParams, createCrtPainter } from '../painters/crt.js';
import { prepareArt } from '../prepare-art.js';
import type { FrameSpec, Scene } from '../scene.js';
import { scaleSize, scaleToFit, square } from '../size.js';
import { audioOf, type PlaybackFrame, planPlayback } from '../timeline.js';

const STILL_SECONDS = 2;
/**
 * The rolling bar and the sway change every pixel slightly in every frame, which triples the size
 * of a GIF at quality 100.
 */
export const CRT_QUALITIES: Qualities = { '.gif': 85 };
/** Without --size or --scale, a small image is enlarged towards this size. */
const TARGET_SIZE = square(960);
/** Without --size or --scale, a raster image larger than this is shrunk. A video is not. */
const MAX_IMAGE_SIZE = square(1920);

const EFFECT: EffectDefinition<CrtOptions> = {
  specs: optionSpecs.crt,
  check: (options) => new Crt(options),
  defaults: { loop: 'the duration, unless the input is a video' },
};

function screenScale(input: Input, flags: Flags): number {
  const { scale, size } = flags;
  if (scale) return scale;
  if (size) return scaleToFit(input, size);
  if (input.kind === 'video') return 1;
  const fit = scaleToFit(input, TARGET_SIZE);
  if (input.kind === 'vector') return fit;
  if (fit >= 1) return Math.min(6, Math.floor(fit));
  const maxScale = scaleToFit(input, MAX_IMAGE_SIZE);
  // A large photograph has to shrink anyway. For a GIF it shrinks to `TARGET_SIZE`, because at
  // `MAX_IMAGE_SIZE` the file would take about 70 MB.
  return maxScale >= 1 ? 1 : outputHasExtension('.gif', flags) ? fit : maxScale;
}

/**
 * Creates a painter that suits the input's first frame, and returns a function that makes the
 * `FrameSpec` for each frame of the playback.
 */
async function createFrameSpecFactory(
  input: Input,
  first: Pixels,
  screenSize: Size,
  flags: Flags,
  options: CrtOptions,
): Promise<(playbackFrame: PlaybackFrame) => FrameSpec<CrtParams>> {
  const isEnlargedPixelArt =
    input.kind !== 'video' && screenSize.width > first.width && isPixelArt(first);
  const assumeOpaque = flags.background === undefined && isOpaque(first);
  // The effect enlarges its source by itself, but shrinking needs a proper filter.
  const signalSize = screenSize.width < first.width ? screenSize : first;
  const fit = (pixels: Pixels): Promise<Pixels> => resize(pixels, signalSize, false);
  const painter = createCrtPainter({
    options: { ...(isEnlargedPixelArt && { sharpness: 1 }), ...options },
    first: await fit(first),
    screenSize,
    letterboxSize: flags.size,
    background: assumeOpaque ? 0x000000 : chooseBackground(flags, [first]),
    assumeOpaque,
  });
  let cached: { pixels: Pixels; fitted?: Pixels } = { pixels: first };
  return ({ pixels, seconds, duration }) => ({
    duration,
    painter,
    async getParams() {
      if (cached.pixels !== pixels) cached = { pixels, fitted: await fit(pixels) };
      return { seconds, pixels: cached.fitted };
    },
  });
}

export function crtScene(input: Input, flags: Flags, options: CrtOptions): Scene {
  const scale = screenScale(input, flags);
  checkOutputSize(flags, scaleSize(input, scale));
  const size = checkedScaledSize(input, scale);
  const stillSeconds = wantsStill(flags) ? 0 : STILL_SECONDS;
  const { frameCount, seconds: length, playbackFrames } = planPlayback(input, flags, stillSeconds);
  const loop =
    input.kind === 'video' || frameCount === 1
      ? undefined
      : Math.min(Math.max(length, 0.01), 86_400);
  async function* frameSpecs(): AsyncIterable<FrameSpec> {
    let frameSpecOf: ((playbackFrame: PlaybackFrame) => FrameSpec) | undefined;
    for await (const playbackFrame of playbackFrames(size)) {
      frameSpecOf ??= await createFrameSpecFactory(input, playbackFrame.pixels, size, flags, {
        loop,
        ...options,
      });
      yield frameSpecOf(playbackFrame);
    }
  }
  return { frameCount, frameSpecs: frameSpecs() };
}

export function crtCommand(signal: AbortSignal): Command {
  return createBakeCommand({
    name: 'crt',
    summary: 'Shows an image, an animation or a video on an old television.',
    effect: EFFECT,
    duration: `the input's, or ${STILL_SECONDS} for a still, which stays a still as .png, .jpg or .avif`,
    scale: `whole steps towards ${TARGET_SIZE.width} pixels; 1 for a video`,
    quality: `${CRT_QUALITIES['.gif']} for a GIF of anything but a video`,
    examples: ['screenshot.png --scale 3 -o crt.gif', 'clip.mov --preset classic -o crt.mp4'],
  })
    .argument('<input>', 'An image, animation, folder of frames, sprite sheet or video.')
    .action(async (path: string, given: Flags) => {
      const options = await resolveEffectOptions(EFFECT, given);
      const { inputs, flags } = await prepareArt([await openInput(path, given, signal)], given);
      const [input] = inputs;
      const audio = await audioOf(input, flags);
      await bake({
        flags: input.kind === 'video' ? flags : withDefaultQuality(flags, CRT_QUALITIES),
        inputs,
        signal,
        audio,
        createScene: () => crtScene(input, flags, options),
      });
    });
}
