// The afterimage demo. A trail depends on the sprite's past poses, but a scene must be able to draw
// any time. So the sprite's pose is a function of time, and a seek replays the recent poses.
import type { Size } from 'blitfx';
import { Afterimage, type AfterimageOptions, Matrix, type Pixels } from 'blitfx';
import { scaleSize } from '../../src/bake/fit.js';
import { frameIndexAt, wholeCycles } from '../../src/bake/timing.js';
import { NIGHT_GROUND_Y, nightLake } from '../art/backdrops.js';
import { foxRunning, LEAP_FRAME } from '../art/fox.js';
import { enlarge, lazy, TAU, wrap } from '../art/paint.js';
import type { ScenePainter } from '../painters/painter.js';
import { type Clip, durationOf, fitClip } from '../pictures/clip.js';
import type { Backdrop } from '../settings/link.js';
import { centredAt, DESIGN_SIZE, type Demo, type DrawScene } from './demo.js';
import { artScale, coverScale, createBackdropDrawer } from './layout.js';

const LOOP_SECONDS = 4;
const RECORDS_PER_SECOND = 120;
/** A seek replays at most this many seconds, however long the trail lasts. */
const MAX_REPLAY_SECONDS = 30;

const SLOT_BOUNDS = { width: 200, height: 180 };

const fox = lazy(foxRunning);

/** The sprite that leaves the trail: its frames, and its frame and pose at any time. */
interface MovingSprite {
  frames: readonly Pixels[];
  at(seconds: number): { frame: number; pose: Matrix };
}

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

/**
 * Flies the visitor's picture in a figure of eight. The picture may be a logo, so it is never
 * mirrored.
 */
function flyingClip(clip: Clip, size: Size, loop: number): MovingSprite {
  const lapSeconds = loop / Math.max(1, Math.round(loop / LOOP_SECONDS));
  return {
    frames: clip.frames,
    at(seconds) {
      const angle = (TAU * seconds) / lapSeconds;
      const x = size.width / 2 - 0.475 * (size.width - clip.width) * Math.cos(angle);
      const y = size.height * (0.46 - 0.26 * Math.sin(2 * angle));
      return { frame: frameIndexAt(clip.endTimes, seconds), pose: centredAt(clip, x, y) };
    },
  };
}

/** Returns the scene's draw function. Without `options`, the sprite has no trail. */
function createDraw<Image>(
  painter: ScenePainter<Image>,
  layout: { size: Size; backdrop: Backdrop },
  sprite: MovingSprite,
  options?: AfterimageOptions,
): DrawScene {
  const drawBackdrop = createBackdropDrawer(painter, layout, nightLake);
  const frames = sprite.frames.map((frame) => painter.upload(frame));
  const trail = new Afterimage<Image>(options);
  const drawGhosts = painter.afterimage(trail);
  const { count, interval, smoothing } = trail.options;
  const replayLength = Math.ceil(
    Math.min((count + 2) * interval, MAX_REPLAY_SECONDS) * RECORDS_PER_SECOND,
  );
  let lastRecorded = Number.NEGATIVE_INFINITY;

  function recordUpTo(last: number): void {
    // After a seek, start again from early enough to rebuild the whole trail.
    if (last < lastRecorded || last - lastRecorded > replayLength) {
      trail.clear();
      lastRecorded = last - replayLength - 1;
    }
    while (lastRecorded < last) {
      const { frame, pose } = sprite.at(++lastRecorded / RECORDS_PER_SECOND);
      trail.record(lastRecorded / RECORDS_PER_SECOND, frames[frame], pose);
    }
  }
  return (seconds) => {
    drawBackdrop();
    if (options) {
      recordUpTo(Math.floor(seconds * RECORDS_PER_SECOND));
      drawGhosts(seconds);
    }
    const { frame, pose } = sprite.at(seconds);
    painter.draw(frames[frame], pose, { smoothing });
  };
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
  slots: [{ label: 'Sprite', file: 'sprite.png', bounds: SLOT_BOUNDS }],
  featured: ['count', 'interval', 'alpha', 'silhouette'],
  sliders: {
    count: [1, 100],
    interval: [0.005, 0.5],
    spacing: [4, 200],
    falloff: [0, 4],
    endScale: [0, 4],
    offset: [-100, 100],
  },
  createScene(options, { size = DESIGN_SIZE, backdrop, clips: [visitorClip] }) {
    const clip = visitorClip && fitClip(visitorClip, scaleSize(SLOT_BOUNDS, artScale(size)));
    const seconds = wholeCycles(LOOP_SECONDS, durationOf(clip));
    const sprite = clip ? flyingClip(clip, size, seconds) : leapingFox(size);
    const layout = { size, backdrop };
    return {
      ...layout,
      seconds,
      posterTime: 1.42,
      inputs: [sprite.frames[clip ? 0 : LEAP_FRAME]],
      after: (painter) => createDraw(painter, layout, sprite, options),
      before: (painter) => createDraw(painter, layout, sprite),
    };
  },
};
