import type { Command } from 'commander';
import {
  BitmapData,
  drawResidual,
  optionSpecs,
  type Pixels,
  type ResidualOptions,
  ResidualSurface,
} from '../../index.js';
import { isOpaque, isPixelArt, resize } from '../art.js';
import type { Input } from '../art-source.js';
import { bake } from '../bake.js';
import { Canvas, chooseBackground } from '../canvas.js';
import { bakingCommand, type Flags } from '../flags/common.js';
import { type Effect, effectOptions } from '../flags/effect.js';
import { numberBetween, oneOf } from '../flags/values.js';
import { firstFrame, openInput } from '../input.js';
import { type Key, lightKey, motionKey } from '../keying.js';
import { checkedScale, checkPicture } from '../limits.js';
import { prepareArt } from '../prepare.js';
import type { FramePainter, FrameSpec, Scene } from '../scene.js';
import { scaleSize, scaleToFit } from '../size.js';
import { playback, soundOf } from '../timeline.js';

const KEYS = ['alpha', 'motion', 'light'] as const;
const THRESHOLDS = { motion: 0.1, light: 0.7 };

interface ResidualFlags extends Flags {
  key?: (typeof KEYS)[number];
  threshold?: number;
}

interface Cue {
  pixels: Pixels;
  subject: BitmapData;
}

const EFFECT: Effect<ResidualOptions> = {
  specs: optionSpecs.residual,
  check: (options) => new ResidualSurface(options),
  defaults: { alpha: '0.6' },
};

async function chooseKey(
  input: Input,
  flags: ResidualFlags,
  first: Pixels,
  fit: (pixels: Pixels) => Promise<Pixels>,
): Promise<Key | undefined> {
  const name = flags.key ?? (isOpaque(first) ? 'motion' : 'alpha');
  if (name === 'alpha') return undefined;
  const threshold = flags.threshold ?? THRESHOLDS[name];
  if (name === 'light') return lightKey(threshold);
  async function* frames(): AsyncIterable<Pixels> {
    for await (const { pixels } of input.frames()) yield fit(pixels);
  }
  return motionKey(threshold, frames(), input.frameCount);
}

async function residualScene(
  input: Input,
  flags: ResidualFlags,
  options: ResidualOptions,
): Promise<Scene> {
  const scale = flags.scale ?? (flags.size ? scaleToFit(input, flags.size) : 1);
  checkPicture(flags, scaleSize(input, scale));
  const size = checkedScale(input, scale);
  const { frameCount, moments } = playback(input, flags, 0);
  const first = await firstFrame(input);
  const keepsSquares = input.kind !== 'video' && isPixelArt(first);
  const fit = (pixels: Pixels): Promise<Pixels> => resize(pixels, size, keepsSquares);
  const key = await chooseKey(input, flags, first, fit);
  const keyed = { ...size, data: new Uint8ClampedArray(key ? size.width * size.height * 4 : 0) };
  const surface = new ResidualSurface({ alpha: 0.6, ...options });
  const canvas = new Canvas(flags.size ?? size, chooseBackground(flags, [first]));
  const view = canvas.centring(size);

  /** Scenery, then the ghosts, then whatever leaves them. */
  function paint({ pixels, subject }: Cue): BitmapData {
    const picture = canvas.cleared();
    if (key) {
      const scenery = BitmapData.fromPixels(pixels);
      picture.draw(scenery, view);
      scenery.dispose();
    }
    drawResidual(picture, surface, view);
    picture.draw(subject, view);
    return picture;
  }
  // A frame shows the surface as those before it left it, so there is no recipe.
  const painter: FramePainter<Cue> = { size: flags.size ?? size, paint };
  async function* shots(): AsyncIterable<FrameSpec<Cue>> {
    // An animation loops, so its first frames show the ghosts of its last.
    const loops = input.kind === 'animation' && !surface.options.fog && !flags.once;
    for (let pass = loops ? -Math.ceil(surface.options.count / frameCount) : 0; pass <= 0; pass++) {
      for await (const moment of moments()) {
        const pixels = await fit(moment.pixels);
        key?.(pixels, keyed);
        const subject = BitmapData.fromPixels(key ? keyed : pixels);
        surface.step();
        if (pass === 0)
          yield { duration: moment.duration, painter, cue: () => ({ pixels, subject }) };
        surface.stamp(subject);
        subject.dispose();
      }
    }
  }
  return { frameCount, shots: shots() };
}

export function residualCommand(signal: AbortSignal): Command {
  return bakingCommand({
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
      const options = await effectOptions(EFFECT, given);
      const { inputs, flags } = await prepareArt([await openInput(path, given, signal)], given);
      const [input] = inputs;
      if (input.frameCount < 2) {
        throw new Error(
          `${path}: it is a still, so nothing in it moves. Use "blitfx afterimage" to move it, or --grid if it is a sheet.`,
        );
      }
      const audio = await soundOf(input, flags);
      await bake({
        flags,
        inputs,
        signal,
        audio,
        createScene: () => residualScene(input, flags, options),
      });
    });
}
