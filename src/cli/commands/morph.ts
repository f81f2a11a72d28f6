import type { Command } from 'commander';
import { Morph, type MorphOptions, optionSpecs, type Pixels } from '../../index.js';
import { bake } from '../bake.js';
import { chooseBackground } from '../canvas.js';
import { createBakeCommand, type Qualities, withDefaultQuality } from '../flags/common.js';
import { type EffectDefinition, resolveEffectOptions } from '../flags/effect.js';
import { numberBetween } from '../flags/values.js';
import { openInputs } from '../input.js';
import type { Input } from '../input-types.js';
import { ART_SIDE, layOutToFit } from '../morph-layout.js';
import {
  HOLD_SECONDS,
  REVEAL_HOLD_SECONDS,
  type ScheduleFlags,
  scheduleMorph,
  TRANSITION_SECONDS,
} from '../morph-schedule.js';
import { createMorphPainter } from '../painters/morph.js';
import { prepareArt } from '../prepare-art.js';
import { constantRateScene, type Scene } from '../scene.js';

/** Moving particles hide compression errors well. At lower qualities they lose their colour. */
export const MORPH_QUALITIES: Qualities = { '.gif': 80, '.mp4': 60 };
/** A one-pixel image, with which a `Morph` is built only to validate its options. */
const ONE_PIXEL: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray([0, 0, 0, 255]) };
const EFFECT: EffectDefinition<MorphOptions> = {
  specs: optionSpecs.morph,
  check: (options) => new Morph(ONE_PIXEL, ONE_PIXEL, options),
};

export async function morphScene(
  inputs: readonly Input[],
  flags: ScheduleFlags,
  options: MorphOptions,
): Promise<Scene> {
  const { timing, at } = scheduleMorph(inputs.length, flags);
  const { images, transitions, morphs, centre, size } = await layOutToFit(inputs, flags, options);
  const background = chooseBackground(flags, images);
  const painter = createMorphPainter(
    { transitions, centre, size: flags.size ?? size, background },
    morphs,
  );
  return constantRateScene(timing, painter, (index) => at(index / timing.fps));
}

export function morphCommand(signal: AbortSignal): Command {
  return createBakeCommand({
    name: 'morph',
    summary:
      'Bursts each image into its pixels, which re-form as the next, and loops back to the first.',
    effect: EFFECT,
    duration: `${TRANSITION_SECONDS} for each move, and the rests`,
    scale: `each trimmed, and all matched, towards ${ART_SIDE} pixels`,
    quality: `${MORPH_QUALITIES['.gif']} for GIF, ${MORPH_QUALITIES['.mp4']} for MP4`,
    cutsOutByDefault: true,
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
      const options = await resolveEffectOptions(EFFECT, given);
      const { inputs, flags } = await prepareArt(await openInputs(paths, given, signal), given);
      await bake({
        flags: withDefaultQuality(flags, MORPH_QUALITIES),
        inputs,
        signal,
        createScene: () => morphScene(inputs, flags, options),
      });
    });
}
