import { type Command, Option } from 'commander';
import type { Size } from '../../index.js';
import { Afterimage, type AfterimageOptions, optionSpecs } from '../../index.js';
import { chooseDefaultScale } from '../art.js';
import { bake } from '../bake.js';
import { chooseBackground } from '../canvas.js';
import { createBakeCommand } from '../flags/common.js';
import { type EffectDefinition, resolveEffectOptions } from '../flags/effect.js';
import { numberBetween, oneOf, parsePoint } from '../flags/values.js';
import { firstFrame, openInput } from '../input.js';
import type { Input } from '../input-types.js';
import {
  LOOP_SECONDS,
  type Motion,
  type MotionFlags,
  type MotionPlan,
  pictureSizeForPath,
  planMotion,
} from '../motion.js';
import { createAfterimagePainter, RECORDS_PER_FRAME } from '../painters/afterimage.js';
import { PATHS } from '../paths.js';
import { prepareArt } from '../prepare-art.js';
import { constantRateScene, type Scene } from '../scene.js';
import { scaleSize, scaleToFit } from '../size.js';
import { loadSprite, visibleBounds } from '../sprite.js';

interface AfterimageFlags extends MotionFlags {
  spriteFps?: number;
}

/** Without --size or --scale, the sprite is scaled so that the picture fits in about this size. */
const TARGET_SIZE = { width: 1280, height: 720 };
const SPRITE_FPS = 15;
const NEON_STYLE: AfterimageOptions = { ramp: [0x3ce6ff, 0x7a5cff, 0xff3ca6], silhouette: true };

const EFFECT: EffectDefinition<AfterimageOptions> = {
  specs: optionSpecs.afterimage,
  check: (options) => new Afterimage(options),
  defaults: {
    ramp: '3ce6ff,7a5cff,ff3ca6 until a tint or --no-silhouette is given',
    silhouette: 'true; --no-silhouette keeps the art',
  },
};

/** Adds the neon ramp and the silhouette as defaults. A tint or --no-silhouette drops the ramp. */
function withDefaultStyle(options: AfterimageOptions): AfterimageOptions {
  const hasOwnColors = options.tint !== undefined || options.silhouette === false;
  return { ...NEON_STYLE, ...(hasOwnColors && { ramp: undefined }), ...options };
}

/**
 * Returns a value near `wanted` that goes into `whole` a whole number of times, or `minimum` if
 * that is larger.
 */
function nearestDivisor(whole: number, wanted: number, minimum: number): number {
  return Math.max(minimum, whole / Math.max(1, Math.round(whole / wanted)));
}

/**
 * Adjusts the ghosts' interval or spacing to divide the loop evenly. Every loop then creates its
 * ghosts at the same places, so the animation repeats without a jump.
 */
function fitGhostsToLoop(options: AfterimageOptions, { at, timing }: Motion): AfterimageOptions {
  const { interval, spacing } = new Afterimage(options).options;
  if (!spacing)
    return {
      ...options,
      interval: Math.min(3600, nearestDivisor(timing.seconds, interval, 0.0001)),
    };
  const records = timing.frameCount * RECORDS_PER_FRAME;
  let length = 0;
  for (let i = 0; i < records; i++) {
    const [from, to] = [
      at((i * timing.seconds) / records),
      at(((i + 1) * timing.seconds) / records),
    ];
    length += Math.hypot(to.x - from.x, to.y - from.y);
  }
  return { ...options, spacing: Math.min(16_384, nearestDivisor(length, spacing, 0.1)) };
}

/** Returns the space that a sprite needs with its ghosts, which may be larger or offset. */
function sizeWithGhosts(
  { width, height }: Size,
  { endScale = 1, offset }: AfterimageOptions,
): Size {
  const growth = Math.max(1, endScale);
  return {
    width: width * growth + 2 * Math.abs(offset?.x ?? 0),
    height: height * growth + 2 * Math.abs(offset?.y ?? 0),
  };
}

export async function afterimageScene(
  input: Input,
  flags: AfterimageFlags,
  given: AfterimageOptions,
): Promise<Scene> {
  const first = await firstFrame(input);
  const visible = visibleBounds(first);
  const fit = scaleToFit(
    pictureSizeForPath(
      sizeWithGhosts(visible.isEmpty() ? input : visible, { endScale: given.endScale }),
      flags,
    ),
    flags.size ?? TARGET_SIZE,
  );
  const scale = flags.scale ?? chooseDefaultScale(input, first, fit);
  const spriteFps = flags.spriteFps ?? SPRITE_FPS;
  const { count, interval } = new Afterimage(given).options;
  const planFor = (size: Size, seconds: number, planned = flags): MotionPlan => ({
    spriteExtent: { ...sizeWithGhosts(size, given), seconds },
    flags: planned,
    trailSeconds: (count + 1) * interval,
  });
  // This plan is made only for its limit checks. The first frame gives a lower bound on the space
  // that the sprite needs, so an oversized job is refused before any frame is scaled. The end of
  // --frames is not checked yet, because the exact length depends on the whole sprite.
  const ownSeconds = input.frameCount > 1 ? (input.duration ?? input.frameCount / spriteFps) : 0;
  const firstOnly = flags.frames && { first: 0, last: 0 };
  planMotion(planFor(scaleSize(visible, scale), ownSeconds, { ...flags, frames: firstOnly }));
  const sprite = await loadSprite(input, scale, spriteFps);
  const plan = planFor(sprite, sprite.seconds);
  const motion = planMotion(plan);
  const loopSeconds = motion.timing.seconds;
  // The sprite's own animation is retimed so that a whole number of its cycles fits in the loop. It
  // keeps its pace with --velocity, or if the loop is shorter than half a cycle.
  const cycleSeconds =
    flags.velocity || loopSeconds < sprite.seconds / 2
      ? sprite.seconds
      : nearestDivisor(loopSeconds, sprite.seconds, 0);
  const options = withDefaultStyle(flags.velocity ? given : fitGhostsToLoop(given, motion));
  const background = chooseBackground(flags, [first]);
  const painter = createAfterimagePainter({ options, sprite, cycleSeconds, plan, background });
  return constantRateScene(motion.timing, painter, (index) => index);
}

export function afterimageCommand(signal: AbortSignal): Command {
  const paths = Object.keys(PATHS);
  return createBakeCommand({
    name: 'afterimage',
    summary: 'Moves a sprite, with a trail of ghosts behind it.',
    effect: EFFECT,
    duration: `whole cycles of the sprite, near ${LOOP_SECONDS}`,
    scale: 'to fit the picture',
    cutsOutByDefault: true,
    examples: [
      'walk.gif --facing left -o dash.gif',
      'hero.json --tag run --path eight --tint 00ffcc -o hero.webp',
      'ship.png --velocity 600,0 --count 16 -o flyby.mp4',
    ],
  })
    .argument('<sprite>', 'An image, animation, folder of frames or sprite sheet.')
    .optionsGroup('Motion:')
    .option(
      '--path <name>',
      `The loop that the sprite follows. (${paths.join(', ')}; default: dash)`,
      oneOf(paths),
    )
    .addOption(
      new Option('--velocity <x,y>', 'Crosses the picture at so many pixels a second instead.')
        .argParser(parsePoint)
        .conflicts('path'),
    )
    .option(
      '--facing <side>',
      'Which way the art faces, so that it can turn round. (left, right; default: it never turns)',
      oneOf(['left', 'right']),
    )
    .option(
      '--sprite-fps <n>',
      `Pace of frames that have no durations. (default: ${SPRITE_FPS})`,
      numberBetween(0.1, 240),
    )
    .action(async (path: string, given: AfterimageFlags) => {
      const options = await resolveEffectOptions(EFFECT, given);
      const { inputs, flags } = await prepareArt([await openInput(path, given, signal)], given);
      const [input] = inputs;
      await bake({
        flags,
        inputs,
        signal,
        createScene: () => afterimageScene(input, flags, options),
      });
    });
}
