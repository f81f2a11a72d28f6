import type { Command } from 'commander';
import { isPixelArt } from '../../bake/logo/pixel-art.js';
import {
  BitmapData,
  drawResidual,
  optionSpecs,
  type Pixels,
  type ResidualOptions,
  ResidualSurface,
} from '../../index.js';
import { isOpaque, resize } from '../art.js';
import { bake } from '../bake.js';
import { Canvas, chooseBackground } from '../canvas.js';
import { createBakeCommand, type Flags } from '../flags/common.js';
import { type EffectDefinition, resolveEffectOptions } from '../flags/effect.js';
import { numberBetween, oneOf } from '../flags/values.js';
import { firstFrame, openInput } from '../input.js';
import type { Input } from '../input-types.js';
import { createLightKeyer, createMotionKeyer, type Keyer } from '../keying.js';
import { checkedScaledSize, checkOutputSize } from '../limits.js';
import { prepareArt } from '../prepare-art.js';
import type { FramePainter, FrameSpec, Scene } from '../scene.js';
import { scaleSize, scaleToFit } from '../size.js';
import { audioOf, planPlayback } from '../timeline.js';

const KEYS = ['alpha', 'motion', 'light'] as const;
const THRESHOLDS = { motion: 0.1, light: 0.7 };

interface ResidualFlags extends Flags {
  key?: (typeof KEYS)[number];
  threshold?: number;
}

interface ResidualParams {
  pixels: Pixels;
  /** The part of the frame that leaves a trail: the keyed frame, or the whole frame with no key. */
  foreground: BitmapData;
}

const EFFECT: EffectDefinition<ResidualOptions> = {
  specs: optionSpecs.residual,
  check: (options) => new ResidualSurface(options),
  defaults: { alpha: '0.6' },
};

async function chooseKeyer(
  input: Input,
  flags: ResidualFlags,
  first: Pixels,
  fit: (pixels: Pixels) => Promise<Pixels>,
): Promise<Keyer | undefined> {
  const name = flags.key ?? (isOpaque(first) ? 'motion' : 'alpha');
  if (name === 'alpha') return undefined;
  const threshold = flags.threshold ?? THRESHOLDS[name];
  if (name === 'light') return createLightKeyer(threshold);
  async function* frames(): AsyncIterable<Pixels> {
    for await (const { pixels } of input.frames()) yield fit(pixels);
  }
  return createMotionKeyer(threshold, frames(), input.frameCount);
}

async function residualScene(
  input: Input,
  flags: ResidualFlags,
  options: ResidualOptions,
): Promise<Scene> {
  const scale = flags.scale ?? (flags.size ? scaleToFit(input, flags.size) : 1);
  checkOutputSize(flags, scaleSize(input, scale));
  const size = checkedScaledSize(input, scale);
  const { frameCount, playbackFrames } = planPlayback(input, flags, 0);
  const first = await firstFrame(input);
  const keepPixelsSquare = input.kind !== 'video' && isPixelArt(first);
  const fit = (pixels: Pixels): Promise<Pixels> => resize(pixels, size, keepPixelsSquare);
  const key = await chooseKeyer(input, flags, first, fit);
  const keyed = { ...size, data: new Uint8ClampedArray(key ? size.width * size.height * 4 : 0) };
  const surface = new ResidualSurface({ alpha: 0.6, ...options });
  const canvas = new Canvas(flags.size ?? size, chooseBackground(flags, [first]));
  const view = canvas.centringMatrix(size);

  /** Draws the whole frame if it was keyed, then the ghosts, and then the foreground on top. */
  function paint({ pixels, foreground }: ResidualParams): BitmapData {
    const picture = canvas.clear();
    if (key) {
      const wholeFrame = BitmapData.fromPixels(pixels);
      picture.draw(wholeFrame, view);
      wholeFrame.dispose();
    }
    drawResidual(picture, surface, view);
    picture.draw(foreground, view);
    return picture;
  }
  // Each frame depends on what the earlier frames stamped on the surface, so this painter has no
  // descriptor and runs on the main thread.
  const painter: FramePainter<ResidualParams> = { size: flags.size ?? size, paint };
  async function* frameSpecs(): AsyncIterable<FrameSpec<ResidualParams>> {
    // A looping animation's first frames must show the ghosts of its last frames. The passes with
    // negative numbers stamp those ghosts without yielding any frame.
    const loops = input.kind === 'animation' && !surface.options.fog && !flags.once;
    for (let pass = loops ? -Math.ceil(surface.options.count / frameCount) : 0; pass <= 0; pass++) {
      for await (const playbackFrame of playbackFrames()) {
        const pixels = await fit(playbackFrame.pixels);
        key?.(pixels, keyed);
        const foreground = BitmapData.fromPixels(key ? keyed : pixels);
        surface.step();
        if (pass === 0)
          yield {
            duration: playbackFrame.duration,
            painter,
            getParams: () => ({ pixels, foreground }),
          };
        surface.stamp(foreground);
        foreground.dispose();
      }
    }
  }
  return { frameCount, frameSpecs: frameSpecs() };
}

export function residualCommand(signal: AbortSignal): Command {
  return createBakeCommand({
    name: 'residual',
    summary: 'Leaves trails behind whatever moves in an animation or a video, one ghost a frame.',
    effect: EFFECT,
    duration: "the input's",
    scale: '1',
    examples: [
      'swing.gif --count 12 --fade-to ff3ca6 -o smear.gif',
      'sparkler.mov --key light --count 90 --blend-mode screen -o trails.mp4',
    ],
  })
    .argument('<input>', 'An animation, folder of frames, sprite sheet or video.')
    .optionsGroup('What leaves a trail:')
    .option(
      '--key <name>',
      'alpha: all that is not clear. motion: what moves before a still camera. light: what is bright. (default: alpha, or motion if the input is opaque)',
      oneOf(KEYS),
    )
    .option(
      '--threshold <n>',
      `How different, or how bright, from 0 to 1. (default: ${THRESHOLDS.motion} for motion, ${THRESHOLDS.light} for light)`,
      numberBetween(0, 1),
    )
    .action(async (path: string, given: ResidualFlags) => {
      const options = await resolveEffectOptions(EFFECT, given);
      const { inputs, flags } = await prepareArt([await openInput(path, given, signal)], given);
      const [input] = inputs;
      if (input.frameCount < 2) {
        throw new Error(
          `${path}: it is a still, so nothing in it moves. Use "blitfx afterimage" to move it, or --grid if it is a sheet.`,
        );
      }
      const audio = await audioOf(input, flags);
      await bake({
        flags,
        inputs,
        signal,
        audio,
        createScene: () => residualScene(input, flags, options),
      });
    });
}
