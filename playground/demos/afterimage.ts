// The afterimage demo. A trail depends on the sprite's past poses, but a scene must be able to draw
// any time. So the sprite's pose is a function of time, and a seek replays the recent poses.
import { Afterimage, type AfterimageOptions, Matrix, type MatrixLike, type Size } from 'blitfx';
import {
  createTrailRecorder,
  fitGhostsToLoop,
  sizeWithGhosts,
} from '../../src/bake/afterimage/trail.js';
import { scaleSize } from '../../src/bake/fit.js';
import { type Timing, timingOf } from '../../src/bake/timing.js';
import { NIGHT_GROUND_Y, nightLake } from '../art/backdrops.js';
import { foxRunning, LEAP_FRAME } from '../art/fox.js';
import { enlarge, lazy, TAU, wrap } from '../art/paint.js';
import type { ScenePainter } from '../painters/painter.js';
import { fitClip } from '../pictures/clip.js';
import type { Backdrop } from '../settings/link.js';
import {
  type BakeRecipe,
  DESIGN_SIZE,
  type Demo,
  fpsOf,
  type SceneSetup,
  type SceneView,
} from './demo.js';
import { flightFlags, LOOP_SECONDS, type MovingSprite, planFlight } from './flight.js';
import { artScale, coverScale, createBackdropDrawer } from './layout.js';

const SLOT_BOUNDS = { width: 200, height: 180 };

const fox = lazy(foxRunning);

/** The built-in fox, which makes one high leap to the right and two low hops back. */
function leapingFox(size: Size): MovingSprite {
  const scale = artScale(size);
  const frames = fox().map((frame) => enlarge(frame, Math.max(1, Math.round(3 * scale))));
  const ground = size.height / 2 + (NIGHT_GROUND_Y - DESIGN_SIZE.height / 2) * coverScale(size);
  const halfSpan = (370 * size.width) / DESIGN_SIZE.width;
  const { width, height } = frames[0];
  return {
    frames,
    at(seconds) {
      const angle = (TAU * seconds) / LOOP_SECONDS;
      const facing = wrap(seconds, LOOP_SECONDS) < LOOP_SECONDS / 2 ? 1 : -1;
      // `crossing` runs from -1 to 1 on each pass over the scene, in either direction.
      const crossing = -Math.cos(angle) * facing;
      const [jumpHalfWidth, jumpHeight] = facing > 0 ? [0.8, 230] : [0.42, 80];
      // `jumpPhase` runs from -1 at take-off to 1 at landing. The hops are centred at ±0.46.
      const jumpPhase =
        (facing > 0 ? crossing : crossing - Math.sign(crossing) * 0.46) / jumpHalfWidth;
      const isInAir = Math.abs(jumpPhase) < 1;
      const pose = new Matrix(1, 0, 0, 1, -width / 2, -height / 2);
      if (isInAir) pose.rotate((jumpPhase * (1 - jumpPhase ** 6) * jumpHeight) / 330);
      pose.scale(facing, 1);
      const lift = isInAir ? scale * jumpHeight * (1 - jumpPhase ** 2) : 0;
      pose.translate(size.width / 2 + halfSpan * crossing * facing, ground - height / 2 - lift);
      return { frame: isInAir ? LEAP_FRAME : wrap(Math.floor(seconds * 16), frames.length), pose };
    },
  };
}

/** Without `options`, the sprite has no trail. */
function createView<Image>(
  painter: ScenePainter<Image>,
  layout: { size: Size; backdrop: Backdrop; timing: Timing },
  sprite: MovingSprite,
  options?: AfterimageOptions,
): SceneView {
  const drawBackdrop = createBackdropDrawer(painter, layout, nightLake);
  const frames = sprite.frames.map((frame) => painter.upload(frame));
  const trail = new Afterimage<Image>(options);
  const drawGhosts = painter.afterimage(trail);
  function spriteAt(seconds: number): [Image, MatrixLike] {
    const { frame, pose } = sprite.at(seconds);
    return [frames[frame], pose];
  }
  const recordUpTo = createTrailRecorder(trail, layout.timing, spriteAt);
  const loop = layout.timing.seconds;
  let [origin, previous] = [0, 0];
  return {
    draw(seconds) {
      // After a seek, the trail is recorded from the start of that loop rather than from time 0.
      if (seconds < previous || seconds - previous > loop) origin = seconds - wrap(seconds, loop);
      previous = seconds;
      const now = recordUpTo(seconds - origin);
      drawBackdrop();
      if (options) drawGhosts(now);
      painter.draw(...spriteAt(now), { smoothing: trail.options.smoothing });
    },
  };
}

/** An animated sprite cannot be saved as a PNG, so the command reads the visitor's own file. */
function recipeOf({ footage, fileFlags }: SceneSetup, timing: Timing, scale = 1): BakeRecipe {
  const flags = flightFlags(timing);
  if (!footage) return { flags };
  return { inputs: [footage.file.name], flags: { ...flags, scale, ...fileFlags } };
}

export const afterimage: Demo = {
  title: 'Afterimage',
  summary: 'Ghosts behind a sprite, fixed in the world at any frame rate.',
  needsDarkBackdrop: true,
  lengthOptions: ['spacing'],
  presets: {
    Neon: {
      count: 10,
      interval: 0.125,
      alpha: 0.9,
      falloff: 0.7,
      ramp: [0x7df9ff, 0x3c9bff, 0x8a4dff, 0xff3ca6],
      silhouette: true,
      blendMode: 'screen',
    },
    Echo: { count: 6, interval: 0.16, alpha: 0.8 },
    Blaze: {
      count: 70,
      interval: 0.0125,
      alpha: 0.26,
      falloff: 1.2,
      endScale: 0.2,
      ramp: [0xffd25e, 0xff6a1f, 0xe0183c, 0x6a0c8a],
      silhouette: true,
      blendMode: 'add',
    },
    Rainbow: {
      count: 60,
      interval: 0.02,
      alpha: 1,
      falloff: 0.4,
      endScale: 0.3,
      ramp: [0xff3c6e, 0xffa53c, 0xffee58, 0x4cf0a0, 0x3cb4ff, 0x9a5cff],
      silhouette: true,
    },
    Spirit: {
      count: 12,
      interval: 0.08,
      alpha: 0.5,
      falloff: 1.5,
      endScale: 2.6,
      tint: 0x5cffd0,
      silhouette: true,
      blendMode: 'screen',
      smoothing: true,
    },
    Strobe: {
      count: 5,
      interval: 0.4,
      spacing: 150,
      alpha: 0.9,
      falloff: 0.4,
      tint: 0xffe9a8,
      silhouette: true,
    },
  },
  slots: [{ label: 'Sprite', file: 'sprite.png', movingFile: 'sprite' }],
  featured: ['count', 'interval', 'alpha', 'silhouette'],
  sliders: {
    count: [1, 100],
    interval: [0.005, 0.5],
    spacing: [4, 200],
    falloff: [0, 4],
    endScale: [0, 4],
    offset: [-100, 100],
  },
  createScene(options, setup) {
    const { size = DESIGN_SIZE, backdrop, clips, format } = setup;
    const clip = clips[0] && fitClip(clips[0], scaleSize(SLOT_BOUNDS, artScale(size)));
    const flight = clip && planFlight(clip, sizeWithGhosts(clip, options), size, fpsOf(format));
    const sprite = flight ?? leapingFox(size);
    const timing = flight?.motion.timing ?? timingOf(LOOP_SECONDS, fpsOf(format));
    const loopOptions = flight && fitGhostsToLoop(new Afterimage(options).options, flight.motion);
    const layout = { size, backdrop, timing };
    const caveat = clip
      ? undefined
      : 'The sprite flies in a figure of eight, and does not leap as the fox does.';
    return {
      size,
      backdrop,
      seconds: timing.seconds,
      fps: timing.fps,
      posterTime: 1.42,
      inputs: [sprite.frames[clip ? 0 : LEAP_FRAME]],
      bake: { ...recipeOf(setup, timing, clip?.sourceScale), caveat },
      after: (painter) => createView(painter, layout, sprite, { ...options, ...loopOptions }),
      before: (painter) => createView(painter, layout, sprite),
    };
  },
};
