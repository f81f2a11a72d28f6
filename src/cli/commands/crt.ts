import type { Command } from 'commander';
import type { Size } from '../../index.js';
import { Crt, type CrtOptions, optionSpecs, type Pixels } from '../../index.js';
import { isOpaque, isPixelArt, resize } from '../art.js';
import type { Input } from '../art-source.js';
import { bake } from '../bake.js';
import { chooseBackground } from '../canvas.js';
import {
  bakingCommand,
  type Flags,
  type Qualities,
  wantsStill,
  withQuality,
  writes,
} from '../flags/common.js';
import { type Effect, effectOptions } from '../flags/effect.js';
import { openInput } from '../input.js';
import { checkedScale, checkPicture } from '../limits.js';
import { type CrtCue, crtPainter } from '../painters/crt.js';
import { prepareArt } from '../prepare.js';
import type { FrameSpec, Scene } from '../scene.js';
import { scaleSize, scaleToFit, square } from '../size.js';
import { type Moment, playback, soundOf } from '../timeline.js';

const STILL_SECONDS = 2;
/** The bar and the sway move every pixel a little, which triples the size of a GIF at 100. */
export const CRT_QUALITIES: Qualities = { '.gif': 85 };
const POSTED_SIZE = square(960);
const LARGEST_STILL = square(1920);

const EFFECT: Effect<CrtOptions> = {
  specs: optionSpecs.crt,
  check: (options) => new Crt(options),
  defaults: { loop: 'the duration, unless the input is a video' },
};

function screenScale(input: Input, flags: Flags): number {
  const { scale, size } = flags;
  if (scale) return scale;
  if (size) return scaleToFit(input, size);
  if (input.kind === 'video') return 1;
  const fit = scaleToFit(input, POSTED_SIZE);
  if (input.kind === 'vector') return fit;
  if (fit >= 1) return Math.min(6, Math.floor(fit));
  const largest = scaleToFit(input, LARGEST_STILL);
  // A photograph has to shrink anyway, and at the larger size its GIF would be some 70 MB.
  return largest >= 1 ? 1 : writes('.gif', flags) ? fit : largest;
}

/** Sets the picture up to suit the input's first frame, and returns what makes a shot of each one. */
async function setUpTelevision(
  input: Input,
  first: Pixels,
  screenSize: Size,
  flags: Flags,
  options: CrtOptions,
): Promise<(moment: Moment) => FrameSpec<CrtCue>> {
  const isCrisp = input.kind !== 'video' && screenSize.width > first.width && isPixelArt(first);
  const isSolid = flags.background === undefined && isOpaque(first);
  // The effect enlarges its source by itself, but shrinking needs a proper filter.
  const signalSize = screenSize.width < first.width ? screenSize : first;
  const fit = (pixels: Pixels): Promise<Pixels> => resize(pixels, signalSize, false);
  const painter = crtPainter({
    options: { ...(isCrisp && { sharpness: 1 }), ...options },
    first: await fit(first),
    isStill: input.frameCount === 1,
    screenSize,
    letterboxSize: flags.size,
    background: isSolid ? 0x000000 : chooseBackground(flags, [first]),
    isSolid,
  });
  let shown: { pixels: Pixels; fitted?: Pixels } = { pixels: first };
  return ({ pixels, seconds, duration }) => ({
    duration,
    painter,
    async cue() {
      if (shown.pixels !== pixels) shown = { pixels, fitted: await fit(pixels) };
      return { seconds, pixels: shown.fitted };
    },
  });
}

export function crtScene(input: Input, flags: Flags, options: CrtOptions): Scene {
  const scale = screenScale(input, flags);
  checkPicture(flags, scaleSize(input, scale));
  const size = checkedScale(input, scale);
  const stillSeconds = wantsStill(flags) ? 0 : STILL_SECONDS;
  const { frameCount, seconds: length, moments } = playback(input, flags, stillSeconds);
  const loop =
    input.kind === 'video' || frameCount === 1
      ? undefined
      : Math.min(Math.max(length, 0.01), 86_400);
  async function* shots(): AsyncIterable<FrameSpec> {
    let shotOf: ((moment: Moment) => FrameSpec) | undefined;
    for await (const moment of moments(size)) {
      shotOf ??= await setUpTelevision(input, moment.pixels, size, flags, { loop, ...options });
      yield shotOf(moment);
    }
  }
  return { frameCount, shots: shots() };
}

export function crtCommand(signal: AbortSignal): Command {
  return bakingCommand({
    name: 'crt',
    summary: 'Shows an image, an animation or a video on an old television.',
    effect: EFFECT,
    duration: `the input's, or ${STILL_SECONDS} for a still, which stays a still as .png, .jpg or .avif`,
    scale: `whole steps towards ${POSTED_SIZE.width} pixels; 1 for a video`,
    quality: `${CRT_QUALITIES['.gif']} for a GIF of anything but a video`,
    examples: ['screenshot.png --scale 3 -o crt.gif', 'clip.mov --preset classic -o crt.mp4'],
  })
    .argument('<input>', 'An image, animation, folder of frames, sprite sheet or video.')
    .action(async (path: string, given: Flags) => {
      const options = await effectOptions(EFFECT, given);
      const { inputs, flags } = await prepareArt([await openInput(path, given, signal)], given);
      const [input] = inputs;
      const audio = await soundOf(input, flags);
      await bake({
        flags: input.kind === 'video' ? flags : withQuality(flags, CRT_QUALITIES),
        inputs,
        signal,
        audio,
        createScene: () => crtScene(input, flags, options),
      });
    });
}
