// The residual demo. The surface accumulates stamps, but a scene must be able to draw any time. So
// the sprites' positions are functions of time, and a seek replays the ticks that still show.
// residual-footage.ts makes the scene for a video or an animation.
import {
  ColorTransform,
  Matrix,
  type MatrixLike,
  optionSpecs,
  type Pixels,
  type PointLike,
  type ResidualOptions,
  type Size,
} from 'blitfx';
import { scaleSize } from '../../src/bake/fit.js';
import { nightLake, nightSky } from '../art/backdrops.js';
import { drawPuff, drawSpark } from '../art/emblems.js';
import { cssColor, hashRandom, lazy, sampleGradient, TAU } from '../art/paint.js';
import type { ScenePainter } from '../painters/painter.js';
import { fitClip, resizeFrame } from '../pictures/clip.js';
import type { Backdrop } from '../settings/link.js';
import { type BakeRecipe, DESIGN_SIZE, type Demo, fpsOf, type SceneView } from './demo.js';
import { type Flight, flightFlags, planFlight } from './flight.js';
import { artScale, createBackdropDrawer } from './layout.js';
import { createFootageScene } from './residual-footage.js';

const LOOP_SECONDS = 8;
const TICKS_PER_SECOND = 60;
const SLOT_BOUNDS = { width: 150, height: 150 };
const FOG_STAMP_COLOR = new ColorTransform(1, 1, 1, 0.05);
/** The number of sparks side by side in each band. */
const STRANDS = 11;
/** The colour gradient across each band of sparks. */
const BANDS = [
  [0xfff0a0, 0xff7a2f],
  [0x9dffe6, 0x2c9bff],
  [0xffb8e6, 0xff2f92],
];

const sparkImages = lazy(() =>
  BANDS.flatMap((colors) =>
    Array.from({ length: STRANDS }, (_, strand) =>
      drawSpark(cssColor(sampleGradient(colors, strand / STRANDS)), 4),
    ),
  ),
);
const puff = lazy(drawPuff);

/** The moving sprites that are stamped on the residual surface. */
interface SpriteGroup {
  scenery(): Pixels;
  images: readonly Pixels[];
  count: number;
  seconds: number;
  ticksPerSecond: number;
  /** Stamping several times per tick makes a fast spark leave a line instead of dots. */
  stampsPerTick: number;
  isFog?: boolean;
  poseAt(index: number, seconds: number): MatrixLike;
}

/** Completes a built-in group. `centreAt` gives a place at the design size, for a time in laps. */
function builtInGroup(
  size: Size,
  group: Omit<SpriteGroup, 'seconds' | 'ticksPerSecond' | 'poseAt'>,
  centreAt: (index: number, laps: number) => PointLike,
): SpriteGroup {
  const [scaleX, scaleY] = [size.width / DESIGN_SIZE.width, size.height / DESIGN_SIZE.height];
  return {
    ...group,
    seconds: LOOP_SECONDS,
    ticksPerSecond: TICKS_PER_SECOND,
    poseAt(index, seconds) {
      const { x, y } = centreAt(index, seconds / LOOP_SECONDS);
      const { width, height } = group.images[index % group.images.length];
      return new Matrix(1, 0, 0, 1, x * scaleX - width / 2, y * scaleY - height / 2);
    },
  };
}

/** Three twisting bands of sparks that follow each other along a looping path. */
function sparks(size: Size): SpriteGroup {
  const scale = Math.max(artScale(size), 0.4);
  const images = sparkImages().map((spark) => resizeFrame(spark, scaleSize(spark, scale)));
  const group = { scenery: nightSky, images, count: BANDS.length * STRANDS, stampsPerTick: 4 };
  return builtInGroup(size, group, (index, laps) => {
    const [band, strand] = [Math.floor(index / STRANDS), (index % STRANDS) / STRANDS - 0.5];
    const angle = TAU * (laps + band / BANDS.length + 0.012 * strand);
    const curl = -3 * angle + (TAU * band) / BANDS.length + 0.5 * strand;
    const radiusScale = 1 + 0.9 * strand * Math.sin(2 * angle + band);
    return {
      x: 480 + 270 * Math.cos(angle) + 120 * radiusScale * Math.cos(curl),
      y: 270 + 115 * Math.sin(angle) + 95 * radiusScale * Math.sin(curl),
    };
  });
}

/** Faint puffs that wander over the water. */
function mist(size: Size): SpriteGroup {
  const images = [resizeFrame(puff(), scaleSize(puff(), artScale(size)))];
  const group = { scenery: nightLake, images, count: 7, stampsPerTick: 1, isFog: true };
  return builtInGroup(size, group, (index, laps) => ({
    x: 480 + 520 * Math.sin(TAU * (laps * (index % 2 ? 0.5 : -0.7) + hashRandom(index, 4))),
    y: 290 + index * 30 + 26 * Math.sin(TAU * (2 * laps + hashRandom(index))),
  }));
}

/** The visitor's still picture, which leaves one ghost a frame as it does on the command line. */
function singleSprite({ frames, motion, at }: Flight, isFog: boolean): SpriteGroup {
  return {
    scenery: nightSky,
    images: frames,
    count: 1,
    seconds: motion.timing.seconds,
    ticksPerSecond: motion.timing.fps,
    stampsPerTick: 1,
    isFog,
    poseAt: (_, seconds) => at(seconds).pose,
  };
}

/** Without `options`, the sprites leave no marks. */
function createView<Image>(
  painter: ScenePainter<Image>,
  layout: { size: Size; backdrop: Backdrop },
  sprites: SpriteGroup,
  options?: ResidualOptions,
): SceneView {
  const drawBackdrop = createBackdropDrawer(painter, layout, sprites.scenery);
  const loopTicks = Math.round(sprites.seconds * sprites.ticksPerSecond);
  const images = sprites.images.map((image) => painter.upload(image));
  const surface = options && painter.residual(options);
  const { count = optionSpecs.residual.count.default as number } = options ?? {};
  const replayLength = sprites.isFog ? loopTicks : count + 1;
  const color = sprites.isFog ? FOG_STAMP_COLOR : undefined;
  let lastStamped = Number.NEGATIVE_INFINITY;

  function forEachSprite(tick: number, visit: (image: Image, pose: MatrixLike) => void): void {
    for (let index = 0; index < sprites.count; index++)
      visit(images[index % images.length], sprites.poseAt(index, tick / sprites.ticksPerSecond));
  }
  function stampUpTo(last: number): void {
    // After a seek, replay every tick whose stamps are still visible. For fog, that is all of them.
    if (last < lastStamped || last - lastStamped > replayLength) {
      surface?.clear();
      lastStamped = sprites.isFog ? -1 : last - replayLength;
    }
    for (; lastStamped < last; lastStamped++) {
      surface?.step();
      for (let substep = 1; substep <= sprites.stampsPerTick; substep++) {
        const tick = lastStamped + substep / sprites.stampsPerTick;
        forEachSprite(tick, (image, pose) => surface?.stamp(image, pose, color));
      }
    }
  }
  return {
    draw(seconds) {
      const ticks = Math.round(seconds * sprites.ticksPerSecond);
      // Fog never fades, so it is restarted with each loop.
      const tick = sprites.isFog ? ticks % (loopTicks + 1) : ticks;
      drawBackdrop();
      if (surface) stampUpTo(tick);
      surface?.draw();
      forEachSprite(tick, (image, pose) =>
        painter.draw(image, pose, { alpha: color?.alphaMultiplier, smoothing: options?.smoothing }),
      );
    },
  };
}

/** The command needs an input that moves. It can make one from a still, but not a faint one. */
function recipeOf(flight: Flight | undefined, { fog, smoothing }: ResidualOptions): BakeRecipe {
  if (flight && !fog)
    return { flags: {}, flightFlags: { ...flightFlags(flight.motion.timing), smoothing } };
  const caveat = 'The input is a video or an animation of your own. Load it above to preview this.';
  return { inputs: ['clip.mp4'], flags: {}, caveat };
}

export const residual: Demo = {
  title: 'Residual',
  summary: 'Trails behind whatever moves, in a game or a video. They fade, or thicken into fog.',
  needsDarkBackdrop: true,
  presets: {
    Silk: { count: 255, blendMode: 'add', smoothing: true },
    Aurora: { count: 220, fadeTo: 0x7a3cff, blendMode: 'add', smoothing: true },
    Comets: { count: 50, fadeTo: 0x3c6bff, blendMode: 'add', smoothing: true },
    Embers: { count: 160, fadeTo: 0xff2a00, blendMode: 'screen', smoothing: true },
    Fog: { count: 60, fog: true, alpha: 0.9, blendMode: 'screen' },
    Mist: { count: 255, fog: true, alpha: 0.5, blendMode: 'add' },
    Ghosts: { count: 24, alpha: 0.6 },
    Neon: { count: 36, alpha: 0.9, fadeTo: 0xff3ca6 },
    Shadows: { count: 30, alpha: 0.7, fadeTo: 0x140a3c },
  },
  // Long trails of added light would wash a video out.
  footagePreset: 'Ghosts',
  slots: [{ label: 'Sprite or video', file: 'sprite.png', movingFile: 'footage' }],
  featured: ['count', 'fadeTo', 'blendMode', 'fog'],
  sliders: { maxMemory: [1, 512] },
  createScene(options, setup) {
    const {
      size = DESIGN_SIZE,
      backdrop,
      footage,
      format,
      clips: [visitorClip],
    } = setup;
    const spark = drawSpark('#ffd76a', 12);
    if (footage && visitorClip)
      return { ...createFootageScene(options, setup, footage, visitorClip), inputs: [spark] };
    const isFog = options.fog === true;
    const clip = visitorClip && fitClip(visitorClip, scaleSize(SLOT_BOUNDS, artScale(size)));
    const flight = clip && planFlight(clip, clip, size, fpsOf(format));
    const sprites = flight ? singleSprite(flight, isFog) : isFog ? mist(size) : sparks(size);
    const layout = { size, backdrop };
    return {
      ...layout,
      seconds: sprites.seconds,
      fps: fpsOf(format),
      posterTime: flight ? 3.4 : 4.6,
      inputs: [clip?.frames[0] ?? spark],
      bake: recipeOf(flight, options),
      after: (painter) => createView(painter, layout, sprites, options),
      before: (painter) => createView(painter, layout, sprites),
    };
  },
};
