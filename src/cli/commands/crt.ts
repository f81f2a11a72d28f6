import type { Command } from 'commander';
import {
  BitmapData,
  Crt,
  type CrtOptions,
  drawCrt,
  optionSpecs,
  type Pixels,
} from '../../index.js';
import { isOpaque, isPixelArt, resize } from '../art.js';
import { bake, type Scene, type Shot } from '../bake.js';
import { type Background, Canvas, chooseBackground } from '../canvas.js';
import { bakingCommand, type Flags, wantsStill, writes } from '../flags/common.js';
import { type Effect, effectOptions } from '../flags/effect.js';
import { type Input, openInput } from '../input.js';
import { checkedScale, checkPicture } from '../limits.js';
import { prepareArt } from '../prepare.js';
import { type Size, scaleSize, scaleToFit, square } from '../size.js';
import { playback, soundOf } from '../timeline.js';

type Television = (pixels: Pixels, seconds: number) => Promise<BitmapData>;

const STILL_SECONDS = 2;
/** The bar and the sway move every pixel a little, which triples the size of a GIF at 100. */
const GIF_QUALITY = 85;
const POSTED_SIZE = square(960);
const LARGEST_STILL = square(1920);

const EFFECT: Effect<CrtOptions> = {
  specs: optionSpecs.crt,
  check: (options) => new Crt(options),
  defaults: { loop: 'the duration, unless the input is a video' },
};

function screenScale(input: Input, { scale, size }: Flags): number {
  if (scale) return scale;
  if (size) return scaleToFit(input, size);
  if (input.kind === 'video') return 1;
  const fit = scaleToFit(input, POSTED_SIZE);
  if (input.kind === 'vector') return fit;
  return fit >= 1 ? Math.min(6, Math.floor(fit)) : Math.min(1, scaleToFit(input, LARGEST_STILL));
}

/** The picture that the tube shows. The background goes in first, so that it has scanlines too. */
async function signalOf(pixels: Pixels, size: Size, background: Background): Promise<BitmapData> {
  const art = BitmapData.fromPixels(await resize(pixels, size, false));
  if (background === 'transparent') return art;
  const { bitmap } = new Canvas(size, background);
  bitmap.draw(art);
  art.dispose();
  return bitmap;
}

/** Sets the picture up to suit the input's first frame, and returns what draws each one. */
function createTelevision(
  input: Input,
  first: Pixels,
  size: Size,
  flags: Flags,
  options: CrtOptions,
): Television {
  const isCrisp = input.kind !== 'video' && size.width > first.width && isPixelArt(first);
  const crt = new Crt({ ...(isCrisp && { sharpness: 1 }), ...options });
  const isSolid = flags.background === undefined && isOpaque(first);
  const background = isSolid ? 0x000000 : chooseBackground(flags, [first]);
  // The effect enlarges its source by itself, but shrinking needs a proper filter.
  const signalSize = size.width < first.width ? size : first;
  const screen = new Canvas(size, background).bitmap;
  const letterbox = flags.size && new Canvas(flags.size, background);
  let shown: { pixels: Pixels; signal: BitmapData } | undefined;
  return async (pixels, seconds) => {
    if (shown?.pixels !== pixels) {
      shown?.signal.dispose();
      shown = {
        pixels,
        signal: await signalOf(pixels, signalSize, isSolid ? 'transparent' : background),
      };
    }
    drawCrt(screen, shown.signal, crt, seconds);
    letterbox?.cleared().draw(screen, letterbox.centring(screen));
    return letterbox?.bitmap ?? screen;
  };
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
  async function* shots(): AsyncIterable<Shot> {
    let television: Television | undefined;
    for await (const { pixels, seconds, duration } of moments(size)) {
      television ??= createTelevision(input, pixels, size, flags, { loop, ...options });
      const show = television;
      yield { duration, draw: () => show(pixels, seconds) };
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
    examples: ['screenshot.png --scale 3 -o crt.gif', 'clip.mov --preset classic -o crt.mp4'],
  })
    .argument('<input>', 'An image, animation, folder of frames, sprite sheet or video.')
    .action(async (path: string, given: Flags) => {
      const options = await effectOptions(EFFECT, given);
      const { inputs, flags } = await prepareArt([await openInput(path, given, signal)], given);
      const [input] = inputs;
      const audio = await soundOf(input, flags);
      const isArtToGif = input.kind !== 'video' && writes('.gif', flags);
      await bake({
        flags: isArtToGif ? { quality: GIF_QUALITY, ...flags } : flags,
        inputs,
        signal,
        audio,
        createScene: () => crtScene(input, flags, options),
      });
    });
}
