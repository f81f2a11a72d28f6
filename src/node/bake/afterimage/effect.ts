import {
  type Motion,
  type MotionPlan,
  pictureSizeForPath,
  planMotion,
} from '../../../bake/afterimage/motion.js';
import { fitGhostsToLoop, nearestDivisor, sizeWithGhosts } from '../../../bake/afterimage/trail.js';
import { chooseScale, placeIn, scaleSize } from '../../../bake/fit.js';
import { isPixelArt } from '../../../bake/logo/pixel-art.js';
import { QUALITIES } from '../../../bake/qualities.js';
import { visibleArea } from '../../../bake/raster.js';
import {
  Afterimage,
  type AfterimageOptions,
  optionSpecs,
  type Pixels,
  type PointLike,
  type Size,
} from '../../../index.js';
import { chooseBackground } from '../canvas.js';
import type { BakedEffect, EffectJob } from '../effect.js';
import { firstFrame } from '../input.js';
import type { Input } from '../input-types.js';
import { checkFrameCount, checkOutputSize } from '../limits.js';
import { OptionError } from '../option-error.js';
import { chooseFps } from '../playback.js';
import { plainScene, type Scene, withOverlay } from '../scene.js';
import type { Settings } from '../settings.js';
import { loadSprite } from './sprite.js';
import { createAfterimageStep } from './step.js';

/** Without `size` or `scale`, the sprite is scaled so that the picture fits in about this size. */
const TARGET_SIZE = { width: 1280, height: 720 };
export const SPRITE_FPS = 15;
const NEON_STYLE: AfterimageOptions = { ramp: [0x3ce6ff, 0x7a5cff, 0xff3ca6], silhouette: true };
/** The fraction of the footage's sides that a path may take, in the centre and at an edge. */
const AREA_FRACTIONS = { centre: 1, edge: 0.5 };

/** Adds the neon ramp and the silhouette as defaults. A tint, or no silhouette, drops the ramp. */
function withDefaultStyle(options: AfterimageOptions): AfterimageOptions {
  const hasOwnColors = options.tint !== undefined || options.silhouette === false;
  return { ...NEON_STYLE, ...(hasOwnColors && { ramp: undefined }), ...options };
}

/** Raster art is enlarged only by whole factors, because a sprite is often drawn pixel by pixel. */
function defaultScale(input: Input, first: Pixels, needed: Size, bounds: Size): number {
  if (input.kind === 'vector') return chooseScale(needed, 'vector', bounds);
  const scale = chooseScale(needed, isPixelArt(first) ? 'pixel-art' : 'raster', bounds);
  return scale > 1 ? Math.floor(scale) : scale;
}

/** Returns where the motion's area lies on the footage. */
function originOn(
  footage: Size,
  { size }: Motion,
  plan: MotionPlan,
  settings: Settings,
): PointLike {
  const { place = 'center' } = settings;
  if (!plan.velocity) return placeIn(size, footage, place);
  // A straight line still crosses the whole picture, and only moves sideways to pass the place.
  const [placed, centred] = [place, 'center' as const].map((each) =>
    placeIn(plan.spriteExtent, footage, each),
  );
  const { x, y } = plan.velocity;
  const sideways = ((placed.y - centred.y) * x - (placed.x - centred.x) * y) / (x * x + y * y);
  return { x: Math.round(-y * sideways), y: Math.round(x * sideways) };
}

async function createScene(job: EffectJob<AfterimageOptions>): Promise<Scene> {
  const { inputs, settings, options: given, underlay } = job;
  const { path, velocity, facing, place = 'center', spriteFps = SPRITE_FPS, at = 0 } = settings;
  if (velocity?.x === 0 && velocity.y === 0)
    throw new OptionError('"velocity" must not be 0,0: a sprite at rest leaves no trail.');
  const [input] = inputs;
  const first = await firstFrame(input);
  const visible = visibleArea(first) ?? input;
  const needed = pictureSizeForPath(sizeWithGhosts(visible, { endScale: given.endScale }), path);
  const bounds = underlay
    ? scaleSize(underlay.size, AREA_FRACTIONS[place === 'center' ? 'centre' : 'edge'])
    : (settings.size ?? TARGET_SIZE);
  const scale = settings.scale ?? defaultScale(input, first, needed, bounds);
  const ghosts = new Afterimage(given).options;
  // Over footage, the sprite keeps its own pace, and a path keeps its own proportions.
  const area = underlay
    ? { size: velocity && underlay.size }
    : { size: settings.size, duration: settings.duration };
  const planFor = (size: Size, seconds: number): MotionPlan => ({
    ...area,
    spriteExtent: { ...sizeWithGhosts(size, given), seconds },
    path,
    velocity,
    facing,
    fps: chooseFps(settings),
    trailSeconds: (ghosts.count + 1) * ghosts.interval,
  });
  function checkLimits({ size, timing }: Motion, frames: Settings['frames']): void {
    if (underlay) return;
    checkFrameCount({ ...settings, frames }, timing.frameCount);
    checkOutputSize(settings, size, '"scale", "endScale" or "offset"');
  }
  // The first frame gives a lower bound on the space that the sprite needs, so an oversized job is
  // refused before any frame is scaled. The end of `frames` is not checked yet, because the exact
  // length depends on the whole sprite.
  const ownSeconds = input.frameCount > 1 ? (input.duration ?? input.frameCount / spriteFps) : 0;
  const estimate = planMotion(planFor(scaleSize(visible, scale), ownSeconds));
  checkLimits(estimate, settings.frames && { first: 0, last: 0 });
  const sprite = await loadSprite(input, scale, spriteFps);
  const plan = planFor(sprite, sprite.seconds);
  const motion = planMotion(plan);
  checkLimits(motion, settings.frames);
  const loopSeconds = motion.timing.seconds;
  // The sprite's own animation is retimed so that a whole number of its cycles fits in the loop. It
  // keeps its pace with `velocity`, or if the loop is shorter than half a cycle.
  const cycleSeconds =
    velocity || loopSeconds < sprite.seconds / 2
      ? sprite.seconds
      : nearestDivisor(loopSeconds, sprite.seconds, 0);
  const options = withDefaultStyle({ ...given, ...(!velocity && fitGhostsToLoop(ghosts, motion)) });
  const origin = underlay ? originOn(underlay.size, motion, plan, settings) : { x: 0, y: 0 };
  const setup = { options, sprite, cycleSeconds, plan, origin, startSeconds: at };
  const scene = underlay
    ? await underlay.createScene(loopSeconds)
    : plainScene(motion.size, chooseBackground(settings, [first]), motion.timing);
  return withOverlay(scene, createAfterimageStep(setup));
}

export const AFTERIMAGE: BakedEffect<AfterimageOptions> = {
  specs: optionSpecs.afterimage,
  check: (options) => new Afterimage(options),
  input: 'art',
  ownSettings: ['path', 'velocity', 'facing', 'spriteFps'],
  qualities: QUALITIES.afterimage,
  createScene,
};
