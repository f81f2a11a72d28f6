import { type Command, Option } from 'commander';
import type { Size } from '../../index.js';
import { Afterimage, type AfterimageOptions, optionSpecs } from '../../index.js';
import { naturalScale } from '../art.js';
import type { Input } from '../art-source.js';
import { bake } from '../bake.js';
import { chooseBackground } from '../canvas.js';
import { bakingCommand } from '../flags/common.js';
import { type Effect, effectOptions } from '../flags/effect.js';
import { numberBetween, oneOf, parsePoint } from '../flags/values.js';
import { firstFrame, openInput } from '../input.js';
import {
  LOOP_SECONDS,
  type Motion,
  type MotionFlags,
  type MotionPlan,
  planMotion,
  roomFor,
} from '../motion.js';
import { afterimagePainter, RECORDS_PER_FRAME } from '../painters/afterimage.js';
import { PATHS } from '../paths.js';
import { prepareArt } from '../prepare.js';
import { type Scene, steadyScene } from '../scene.js';
import { scaleSize, scaleToFit } from '../size.js';
import { loadSprite, visibleBounds } from '../sprite.js';

interface AfterimageFlags extends MotionFlags {
  spriteFps?: number;
}

const POSTED_SIZE = { width: 1280, height: 720 };
const SPRITE_FPS = 15;
const NEON: AfterimageOptions = { ramp: [0x3ce6ff, 0x7a5cff, 0xff3ca6], silhouette: true };

const EFFECT: Effect<AfterimageOptions> = {
  specs: optionSpecs.afterimage,
  check: (options) => new Afterimage(options),
  defaults: {
    ramp: '3ce6ff,7a5cff,ff3ca6 until a tint or --no-silhouette is given',
    silhouette: 'true; --no-silhouette keeps the art',
  },
};

function withLook(options: AfterimageOptions): AfterimageOptions {
  const hasOwnColors = options.tint !== undefined || options.silhouette === false;
  return { ...NEON, ...(hasOwnColors && { ramp: undefined }), ...options };
}

/** The value nearest to `wanted` that goes into `whole` a whole number of times. */
function dividing(whole: number, wanted: number, least: number): number {
  return Math.max(least, whole / Math.max(1, Math.round(whole / wanted)));
}

/** Nudges the gap between ghosts, so that each loop bears them at the same places. */
function closingLoop(options: AfterimageOptions, { at, timing }: Motion): AfterimageOptions {
  const { interval, spacing } = new Afterimage(options).options;
  if (!spacing)
    return { ...options, interval: Math.min(3600, dividing(timing.seconds, interval, 0.0001)) };
  const records = timing.frameCount * RECORDS_PER_FRAME;
  let length = 0;
  for (let i = 0; i < records; i++) {
    const [from, to] = [
      at((i * timing.seconds) / records),
      at(((i + 1) * timing.seconds) / records),
    ];
    length += Math.hypot(to.x - from.x, to.y - from.y);
  }
  return { ...options, spacing: Math.min(16_384, dividing(length, spacing, 0.1)) };
}

/** The room that a sprite takes with its ghosts, which may outgrow it or lie beside it. */
function withGhosts({ width, height }: Size, { endScale = 1, offset }: AfterimageOptions): Size {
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
    roomFor(withGhosts(visible.isEmpty() ? input : visible, { endScale: given.endScale }), flags),
    flags.size ?? POSTED_SIZE,
  );
  const scale = flags.scale ?? naturalScale(input, first, fit);
  const spriteFps = flags.spriteFps ?? SPRITE_FPS;
  const { count, interval } = new Afterimage(given).options;
  const planFor = (size: Size, seconds: number, planned = flags): MotionPlan => ({
    mover: { ...withGhosts(size, given), seconds },
    flags: planned,
    trailSeconds: (count + 1) * interval,
  });
  // The first frame gives the least room and time that the sprite can need, so it shows what is past
  // a limit before any frame is scaled. Only the whole sprite tells where `--frames` must end.
  const ownSeconds = input.frameCount > 1 ? (input.duration ?? input.frameCount / spriteFps) : 0;
  const firstOnly = flags.frames && { first: 0, last: 0 };
  planMotion(planFor(scaleSize(visible, scale), ownSeconds, { ...flags, frames: firstOnly }));
  const sprite = await loadSprite(input, scale, spriteFps);
  const plan = planFor(sprite, sprite.seconds);
  const motion = planMotion(plan);
  const loop = motion.timing.seconds;
  // The walk is paced to a whole number of cycles, unless not even half of one fits.
  const cycleSeconds =
    flags.velocity || loop < sprite.seconds / 2
      ? sprite.seconds
      : dividing(loop, sprite.seconds, 0);
  const options = withLook(flags.velocity ? given : closingLoop(given, motion));
  const background = chooseBackground(flags, [first]);
  const painter = afterimagePainter({ options, sprite, cycleSeconds, plan, background });
  return steadyScene(motion.timing, painter, (index) => index);
}

export function afterimageCommand(signal: AbortSignal): Command {
  const paths = Object.keys(PATHS);
  return bakingCommand({
    name: 'afterimage',
    summary: 'Moves a sprite, with a trail of ghosts behind it.',
    effect: EFFECT,
    duration: `whole cycles of the sprite, near ${LOOP_SECONDS}`,
    scale: 'to fit the picture',
    cutsOut: true,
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
      const options = await effectOptions(EFFECT, given);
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
