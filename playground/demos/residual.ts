// The residual demo. The surface accumulates stamps, but a scene must be able to draw any time. So
// the sprites' positions are functions of time, and a seek replays the ticks that still show.
import type { Size } from 'blitfx';
import {
  ColorTransform,
  Matrix,
  optionSpecs,
  type Pixels,
  type PointLike,
  type ResidualOptions,
} from 'blitfx';
import { scaleSize } from '../../src/bake/fit.js';
import { frameIndexAt, wholeCycles } from '../../src/bake/timing.js';
import { nightLake, nightSky } from '../art/backdrops.js';
import { drawPuff, drawSpark } from '../art/emblems.js';
import { cssColor, hashRandom, lazy, sampleGradient, TAU } from '../art/paint.js';
import type { ScenePainter } from '../painters/painter.js';
import { type Clip, durationOf, fitClip, resizeFrame } from '../pictures/clip.js';
import type { Backdrop } from '../settings/link.js';
import { DESIGN_SIZE, type Demo, type DrawScene } from './demo.js';
import { artScale, createBackdropDrawer } from './layout.js';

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
  /** Set when `images` are the frames of one animated sprite. */
  clip?: Clip;
  count: number;
  /** Stamping several times per tick makes a fast spark leave a line instead of dots. */
  stampsPerTick: number;
  isFog?: boolean;
  /** Returns a sprite's centre at the design size. `laps` is the time, counted in laps. */
  positionAt(index: number, laps: number): PointLike;
}

/** Three twisting bands of sparks that follow each other along a looping path. */
function sparks(scale: number): SpriteGroup {
  return {
    scenery: nightSky,
    images: sparkImages().map((spark) =>
      resizeFrame(spark, scaleSize(spark, Math.max(scale, 0.4))),
    ),
    count: BANDS.length * STRANDS,
    stampsPerTick: 4,
    positionAt(index, laps) {
      const [band, strand] = [Math.floor(index / STRANDS), (index % STRANDS) / STRANDS - 0.5];
      const angle = TAU * (laps + band / BANDS.length + 0.012 * strand);
      const curl = -3 * angle + (TAU * band) / BANDS.length + 0.5 * strand;
      const radiusScale = 1 + 0.9 * strand * Math.sin(2 * angle + band);
      return {
        x: 480 + 270 * Math.cos(angle) + 120 * radiusScale * Math.cos(curl),
        y: 270 + 115 * Math.sin(angle) + 95 * radiusScale * Math.sin(curl),
      };
    },
  };
}

/** Faint puffs that wander over the water. */
function mist(scale: number): SpriteGroup {
  return {
    scenery: nightLake,
    images: [resizeFrame(puff(), scaleSize(puff(), scale))],
    count: 7,
    stampsPerTick: 1,
    isFog: true,
    positionAt: (index, laps) => ({
      x: 480 + 520 * Math.sin(TAU * (laps * (index % 2 ? 0.5 : -0.7) + hashRandom(index, 4))),
      y: 290 + index * 30 + 26 * Math.sin(TAU * (2 * laps + hashRandom(index))),
    }),
  };
}

/** The visitor's picture, moving along a Lissajous curve. */
function singleSprite(clip: Clip, isFog: boolean): SpriteGroup {
  return {
    scenery: nightSky,
    images: clip.frames,
    clip,
    count: 1,
    stampsPerTick: 1,
    isFog,
    positionAt: (_, laps) => ({
      x: 480 + 380 * Math.sin(2 * TAU * laps),
      y: 270 + 180 * Math.sin(3 * TAU * laps),
    }),
  };
}

/** Returns the scene's draw function. Without `options`, the sprites leave no marks. */
function createDraw<Image>(
  painter: ScenePainter<Image>,
  layout: { size: Size; backdrop: Backdrop; seconds: number },
  sprites: SpriteGroup,
  options?: ResidualOptions,
): DrawScene {
  const drawBackdrop = createBackdropDrawer(painter, layout, sprites.scenery);
  const loopTicks = Math.round(layout.seconds * TICKS_PER_SECOND);
  const lapTicks = loopTicks / Math.max(1, Math.round(layout.seconds / LOOP_SECONDS));
  const [scaleX, scaleY] = [
    layout.size.width / DESIGN_SIZE.width,
    layout.size.height / DESIGN_SIZE.height,
  ];
  const images = sprites.images.map((image) => painter.upload(image));
  const surface = options && painter.residual(options);
  const { count = optionSpecs.residual.count.default as number } = options ?? {};
  const replayLength = sprites.isFog ? loopTicks : count + 1;
  const color = sprites.isFog ? FOG_STAMP_COLOR : undefined;
  let lastStamped = Number.NEGATIVE_INFINITY;

  function forEachSprite(tick: number, visit: (image: Image, pose: Matrix) => void): void {
    for (let index = 0; index < sprites.count; index++) {
      const { x, y } = sprites.positionAt(index, tick / lapTicks);
      const imageIndex = sprites.clip
        ? frameIndexAt(sprites.clip.endTimes, tick / TICKS_PER_SECOND)
        : index % images.length;
      visit(
        images[imageIndex],
        new Matrix(
          1,
          0,
          0,
          1,
          x * scaleX - sprites.images[imageIndex].width / 2,
          y * scaleY - sprites.images[imageIndex].height / 2,
        ),
      );
    }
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
  return (seconds) => {
    const ticks = Math.round(seconds * TICKS_PER_SECOND);
    // Fog never fades, so it is restarted with each loop.
    const tick = sprites.isFog ? ticks % (loopTicks + 1) : ticks;
    drawBackdrop();
    if (surface) stampUpTo(tick);
    surface?.draw();
    forEachSprite(tick, (image, pose) =>
      painter.draw(image, pose, { alpha: color?.alphaMultiplier, smoothing: options?.smoothing }),
    );
  };
}

export const residual: Demo = {
  title: 'Residual',
  summary: 'A surface on which whatever you stamp fades away, or thickens into fog.',
  needsDarkBackdrop: true,
  presets: {
    Silk: { count: 255, blendMode: 'add', smoothing: true },
    Aurora: { count: 220, fadeTo: 0x7a3cff, blendMode: 'add', smoothing: true },
    Comets: { count: 50, fadeTo: 0x3c6bff, blendMode: 'add', smoothing: true },
    Embers: { count: 160, fadeTo: 0xff2a00, blendMode: 'screen', smoothing: true },
    Fog: { count: 60, fog: true, alpha: 0.9, blendMode: 'screen' },
    Mist: { count: 255, fog: true, alpha: 0.5, blendMode: 'add' },
  },
  slots: [{ label: 'Sprite', file: 'sprite.png', bounds: SLOT_BOUNDS }],
  featured: ['count', 'fadeTo', 'blendMode', 'fog'],
  sliders: { maxMemory: [1, 512] },
  createScene(options, { size = DESIGN_SIZE, backdrop, clips: [visitorClip] }) {
    const [isFog, scale] = [options.fog === true, artScale(size)];
    const clip = visitorClip && fitClip(visitorClip, scaleSize(SLOT_BOUNDS, scale));
    const sprites = clip ? singleSprite(clip, isFog) : isFog ? mist(scale) : sparks(scale);
    const layout = { size, backdrop, seconds: wholeCycles(LOOP_SECONDS, durationOf(clip)) };
    return {
      ...layout,
      posterTime: 4.6,
      inputs: [clip?.frames[0] ?? drawSpark('#ffd76a', 12)],
      after: (painter) => createDraw(painter, layout, sprites, options),
      before: (painter) => createDraw(painter, layout, sprites),
    };
  },
};
