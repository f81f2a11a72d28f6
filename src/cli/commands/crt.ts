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
import { bakingCommand, type Flags } from '../flags/common.js';
import { type Effect, effectOptions } from '../flags/effect.js';
import { firstFrame, type Input, openInput } from '../input.js';
import { type Size, scaleSize, scaleToFit, square } from '../size.js';
import { playback, soundOf } from '../timeline.js';

const STILL_SECONDS = 2;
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
  const art = BitmapData.fromPixels(await resize(pixels, size, true));
  if (background === 'transparent') return art;
  const { bitmap } = new Canvas(size, background);
  bitmap.draw(art);
  art.dispose();
  return bitmap;
}

export async function crtScene(input: Input, flags: Flags, options: CrtOptions): Promise<Scene> {
  const scale = screenScale(input, flags);
  const screenSize = scaleSize(input, scale);
  const { frameCount, seconds, moments } = playback(input, flags, STILL_SECONDS);
  const crt = new Crt({
    loop: input.kind === 'video' ? undefined : Math.max(0.01, seconds),
    ...options,
  });
  const first = await firstFrame(input, screenSize);
  const fillsScreen =
    isOpaque(first) && (input.kind !== 'animation' || flags.background === undefined);
  const background = fillsScreen
    ? (flags.background ?? 0x000000)
    : chooseBackground(flags, [first]);
  // The effect stretches its source by itself, but shrinking needs a proper filter.
  const signalSize =
    scale < 1 ||
    input.kind === 'vector' ||
    (crt.options.preset === 'classic' && input.kind !== 'video' && isPixelArt(first))
      ? screenSize
      : input;
  const screen = new Canvas(screenSize, background).bitmap;
  const letterbox = flags.size && new Canvas(flags.size, background);

  let shown: { pixels: Pixels; signal: BitmapData } | undefined;
  async function draw(pixels: Pixels, time: number): Promise<BitmapData> {
    if (shown?.pixels !== pixels) {
      shown?.signal.dispose();
      shown = {
        pixels,
        signal: await signalOf(pixels, signalSize, fillsScreen ? 'transparent' : background),
      };
    }
    drawCrt(screen, shown.signal, crt, time);
    letterbox?.cleared().draw(screen, letterbox.centring(screen));
    return letterbox?.bitmap ?? screen;
  }
  async function* shots(): AsyncIterable<Shot> {
    for await (const { pixels, seconds: time, duration } of moments(screenSize)) {
      yield { duration, draw: () => draw(pixels, time) };
    }
  }
  return { frameCount, shots: shots() };
}

export function crtCommand(signal: AbortSignal): Command {
  return bakingCommand({
    name: 'crt',
    summary: 'Shows an image, an animation or a video on an old television.',
    effect: EFFECT,
    duration: `the input's, or ${STILL_SECONDS} for a still`,
    scale: `whole steps towards ${POSTED_SIZE.width} pixels; 1 for a video`,
    examples: ['screenshot.png --scale 3 -o crt.gif', 'clip.mov --preset classic -o crt.mp4'],
  })
    .argument('<input>', 'An image, animation, folder of frames, sprite sheet or video.')
    .action(async (path: string, flags: Flags) => {
      const options = await effectOptions(EFFECT, flags);
      const input = await openInput(path, flags, signal);
      const audio = await soundOf(input, flags);
      await bake({
        flags,
        inputs: [input],
        signal,
        audio,
        createScene: () => crtScene(input, flags, options),
      });
    });
}
