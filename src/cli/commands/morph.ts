import type { Command } from 'commander';
import { Morph, type MorphOptions, optionSpecs, type Pixels } from '../../index.js';
import type { Input } from '../art-source.js';
import { bake } from '../bake.js';
import { chooseBackground } from '../canvas.js';
import { bakingCommand, type Qualities, withQuality } from '../flags/common.js';
import { type Effect, effectOptions } from '../flags/effect.js';
import { numberBetween } from '../flags/values.js';
import { openInputs } from '../input.js';
import { ART_SIDE, layOutToFit } from '../morph-layout.js';
import {
  HOLD_SECONDS,
  REVEAL_HOLD_SECONDS,
  type ScheduleFlags,
  scheduleMorph,
  TRAVEL_SECONDS,
} from '../morph-schedule.js';
import { morphPainter } from '../painters/morph.js';
import { prepareArt } from '../prepare.js';
import { type Scene, steadyScene } from '../scene.js';

/** Particles in flight hide much error. Any lower, and they lose colour. */
export const MORPH_QUALITIES: Qualities = { '.gif': 80, '.mp4': 60 };
const DOT: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray([0, 0, 0, 255]) };
const EFFECT: Effect<MorphOptions> = {
  specs: optionSpecs.morph,
  check: (options) => new Morph(DOT, DOT, options),
};

export async function morphScene(
  inputs: readonly Input[],
  flags: ScheduleFlags,
  options: MorphOptions,
): Promise<Scene> {
  const { timing, at } = scheduleMorph(inputs.length, flags);
  const { images, moves, morphs, centre, size } = await layOutToFit(inputs, flags, options);
  const background = chooseBackground(flags, images);
  const painter = morphPainter({ moves, centre, size: flags.size ?? size, background }, morphs);
  return steadyScene(timing, painter, (index) => at(index / timing.fps));
}

export function morphCommand(signal: AbortSignal): Command {
  return bakingCommand({
    name: 'morph',
    summary:
      'Bursts each image into its pixels, which re-form as the next, and loops back to the first.',
    effect: EFFECT,
    duration: `${TRAVEL_SECONDS} for each move, and the rests`,
    scale: `each trimmed, and all matched, towards ${ART_SIDE} pixels`,
    quality: `${MORPH_QUALITIES['.gif']} for GIF, ${MORPH_QUALITIES['.mp4']} for MP4`,
    cutsOut: true,
    examples: [
      'old.png new.svg -o morph.gif',
      'logo.jpg --once -o reveal.mov',
      'logo.svg text:Hello --color ffd23c --hold 1.5 --max-size 2MB -o hello.gif',
      'a.png b.png c.png --scatter 200 --size 1280x720 -o intro.mp4',
    ],
  })
    .argument('<images...>', 'Images, or words as in text:Hello. One alone is a reveal.')
    .optionsGroup('Timing:')
    .option(
      '--hold <seconds>',
      `The rest on each image. (default: ${HOLD_SECONDS}, or ${REVEAL_HOLD_SECONDS} in a reveal, stretched with --duration)`,
      numberBetween(0, 3600),
    )
    .action(async (paths: string[], given: ScheduleFlags) => {
      const options = await effectOptions(EFFECT, given);
      const { inputs, flags } = await prepareArt(await openInputs(paths, given, signal), given);
      await bake({
        flags: withQuality(flags, MORPH_QUALITIES),
        inputs,
        signal,
        createScene: () => morphScene(inputs, flags, options),
      });
    });
}
