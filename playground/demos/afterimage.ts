import type { Size } from 'blitfx';
import { Afterimage, type AfterimageOptions, Matrix, type Pixels } from 'blitfx';
import { NIGHT_GROUND, nightLake } from '../art/backdrops.js';
import { foxRunning, LEAP } from '../art/fox.js';
import { enlarge, once, TURN, wrap } from '../art/paint.js';
import type { ScenePainter } from '../painters/painter.js';
import { type Clip, fitted, indexAt, loopFor, scaledSize } from '../pictures/clip.js';
import type { Backdrop } from '../settings/link.js';
import { centredAt, type Demo, type Draw, STAGE } from './demo.js';
import { artScale, backdropOn, coverScale } from './stage.js';

const SECONDS = 4;
const RECORDS_A_SECOND = 120;
/** A seek replays no more than this much of a very long trail. */
const LONGEST_REPLAY = 30;

const ROOM = { width: 200, height: 180 };

const fox = once(foxRunning);

interface Actor {
  frames: readonly Pixels[];
  at(seconds: number): { frame: number; pose: Matrix };
}

/** Leaps high to the right, and bounds back in two low hops. */
function leapingFox(size: Size): Actor {
  const scale = artScale(size);
  const frames = fox().map((frame) => enlarge(frame, Math.max(1, Math.round(3 * scale))));
  const ground = size.height / 2 + (NIGHT_GROUND - STAGE.height / 2) * coverScale(size);
  const run = (370 * size.width) / STAGE.width;
  const { width, height } = frames[0];
  return {
    frames,
    at(seconds) {
      const angle = (TURN * seconds) / SECONDS;
      const facing = wrap(seconds, SECONDS) < SECONDS / 2 ? 1 : -1;
      const across = -Math.cos(angle) * facing;
      const [reach, top] = facing > 0 ? [0.8, 230] : [0.42, 80];
      const flight = (facing > 0 ? across : across - Math.sign(across) * 0.46) / reach;
      const isInAir = Math.abs(flight) < 1;
      const pose = new Matrix(1, 0, 0, 1, -width / 2, -height / 2);
      if (isInAir) pose.rotate((flight * (1 - flight ** 6) * top) / 330);
      pose.scale(facing, 1);
      const lift = isInAir ? scale * top * (1 - flight ** 2) : 0;
      pose.translate(size.width / 2 + run * across * facing, ground - height / 2 - lift);
      return { frame: isInAir ? LEAP : wrap(Math.floor(seconds * 16), frames.length), pose };
    },
  };
}

/** A visitor's picture may be a logo, so it is never mirrored. */
function flying(clip: Clip, size: Size, loop: number): Actor {
  const lap = loop / Math.max(1, Math.round(loop / SECONDS));
  return {
    frames: clip.frames,
    at(seconds) {
      const angle = (TURN * seconds) / lap;
      const x = size.width / 2 - 0.475 * (size.width - clip.width) * Math.cos(angle);
      const y = size.height * (0.46 - 0.26 * Math.sin(2 * angle));
      return { frame: indexAt(clip, seconds), pose: centredAt(clip, x, y) };
    },
  };
}

function perform<Image>(
  painter: ScenePainter<Image>,
  set: { size: Size; backdrop: Backdrop },
  actor: Actor,
  options?: AfterimageOptions,
): Draw {
  const drawBackdrop = backdropOn(painter, set, nightLake);
  const frames = actor.frames.map((frame) => painter.upload(frame));
  const trail = new Afterimage<Image>(options);
  const drawGhosts = painter.afterimage(trail);
  const { count, interval, smoothing } = trail.options;
  const memory = Math.ceil(Math.min((count + 2) * interval, LONGEST_REPLAY) * RECORDS_A_SECOND);
  let recorded = Number.NEGATIVE_INFINITY;

  function recordUpTo(last: number): void {
    if (last < recorded || last - recorded > memory) {
      trail.clear();
      recorded = last - memory - 1;
    }
    while (recorded < last) {
      const { frame, pose } = actor.at(++recorded / RECORDS_A_SECOND);
      trail.record(recorded / RECORDS_A_SECOND, frames[frame], pose);
    }
  }
  return (seconds) => {
    drawBackdrop();
    if (options) {
      recordUpTo(Math.floor(seconds * RECORDS_A_SECOND));
      drawGhosts(seconds);
    }
    const { frame, pose } = actor.at(seconds);
    painter.draw(frames[frame], pose, { smoothing });
  };
}

export const afterimage: Demo = {
  title: 'Afterimage',
  summary: 'Ghosts behind a sprite, fixed in the world at any frame rate.',
  isMadeOfLight: true,
  lengths: ['spacing'],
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
  slots: [{ label: 'Sprite', file: 'sprite.png', room: ROOM }],
  featured: ['count', 'interval', 'alpha', 'silhouette'],
  sliders: {
    count: [1, 100],
    interval: [0.005, 0.5],
    spacing: [4, 200],
    falloff: [0, 4],
    endScale: [0, 4],
    offset: [-100, 100],
  },
  createScene(options, { size = STAGE, backdrop, clips: [own] }) {
    const clip = own && fitted(own, scaledSize(ROOM, artScale(size)));
    const seconds = loopFor(clip, SECONDS);
    const actor = clip ? flying(clip, size, seconds) : leapingFox(size);
    const set = { size, backdrop };
    return {
      ...set,
      seconds,
      poster: 1.42,
      inputs: [actor.frames[clip ? 0 : LEAP]],
      after: (painter) => perform(painter, set, actor, options),
      before: (painter) => perform(painter, set, actor),
    };
  },
};
