import type { Size } from 'blitfx';
import {
  ColorTransform,
  Matrix,
  optionSpecs,
  type Pixels,
  type PointLike,
  type ResidualOptions,
} from 'blitfx';
import { nightLake, nightSky } from '../art/backdrops.js';
import { drawPuff, drawWisp } from '../art/emblems.js';
import { along, chance, css, once, TURN } from '../art/paint.js';
import type { ScenePainter } from '../painters/painter.js';
import { type Clip, fitted, indexAt, loopFor, resized, scaledSize } from '../pictures/clip.js';
import type { Backdrop } from '../settings/link.js';
import { type Demo, type Draw, STAGE } from './demo.js';
import { artScale, backdropOn } from './stage.js';

const SECONDS = 8;
const TICKS_A_SECOND = 60;
const ROOM = { width: 150, height: 150 };
const FAINT = new ColorTransform(1, 1, 1, 0.05);
const STRANDS = 11;
const BANDS = [
  [0xfff0a0, 0xff7a2f],
  [0x9dffe6, 0x2c9bff],
  [0xffb8e6, 0xff2f92],
];

const wisps = once(() =>
  BANDS.flatMap((colors) =>
    Array.from({ length: STRANDS }, (_, strand) =>
      drawWisp(css(along(colors, strand / STRANDS)), 4),
    ),
  ),
);
const puff = once(drawPuff);

/** Things that move and leave a mark. */
interface Flock {
  scenery(): Pixels;
  looks: readonly Pixels[];
  /** Where the looks are the frames of one thing. */
  clip?: Clip;
  count: number;
  /** Several stamps a tick join a quick spark's dots into a line. */
  stampsATick: number;
  isFog?: boolean;
  /** On the usual stage. `turn` is the share of a lap. */
  place(member: number, turn: number): PointLike;
}

/** Three bands of sparks that chase each other round a knot, twisting as they go. */
function sparks(scale: number): Flock {
  return {
    scenery: nightSky,
    looks: wisps().map((wisp) => resized(wisp, scaledSize(wisp, Math.max(scale, 0.4)))),
    count: BANDS.length * STRANDS,
    stampsATick: 4,
    place(member, turn) {
      const [band, strand] = [Math.floor(member / STRANDS), (member % STRANDS) / STRANDS - 0.5];
      const angle = TURN * (turn + band / BANDS.length + 0.012 * strand);
      const curl = -3 * angle + (TURN * band) / BANDS.length + 0.5 * strand;
      const reach = 1 + 0.9 * strand * Math.sin(2 * angle + band);
      return {
        x: 480 + 270 * Math.cos(angle) + 120 * reach * Math.cos(curl),
        y: 270 + 115 * Math.sin(angle) + 95 * reach * Math.sin(curl),
      };
    },
  };
}

/** Faint puffs that wander over the water. */
function mist(scale: number): Flock {
  return {
    scenery: nightLake,
    looks: [resized(puff(), scaledSize(puff(), scale))],
    count: 7,
    stampsATick: 1,
    isFog: true,
    place: (member, turn) => ({
      x: 480 + 520 * Math.sin(TURN * (turn * (member % 2 ? 0.5 : -0.7) + chance(member, 4))),
      y: 290 + member * 30 + 26 * Math.sin(TURN * (2 * turn + chance(member))),
    }),
  };
}

function lone(clip: Clip, isFog: boolean): Flock {
  return {
    scenery: nightSky,
    looks: clip.frames,
    clip,
    count: 1,
    stampsATick: 1,
    isFog,
    place: (_, turn) => ({
      x: 480 + 380 * Math.sin(2 * TURN * turn),
      y: 270 + 180 * Math.sin(3 * TURN * turn),
    }),
  };
}

function perform<Image>(
  painter: ScenePainter<Image>,
  set: { size: Size; backdrop: Backdrop; seconds: number },
  flock: Flock,
  options?: ResidualOptions,
): Draw {
  const drawBackdrop = backdropOn(painter, set, flock.scenery);
  const loopTicks = Math.round(set.seconds * TICKS_A_SECOND);
  const lapTicks = loopTicks / Math.max(1, Math.round(set.seconds / SECONDS));
  const [across, down] = [set.size.width / STAGE.width, set.size.height / STAGE.height];
  const looks = flock.looks.map((look) => painter.upload(look));
  const smear = options && painter.residual(options);
  const { count = optionSpecs.residual.count.default as number } = options ?? {};
  const memory = flock.isFog ? loopTicks : count + 1;
  const color = flock.isFog ? FAINT : undefined;
  let stamped = Number.NEGATIVE_INFINITY;

  function forEachMember(tick: number, use: (look: Image, pose: Matrix) => void): void {
    for (let member = 0; member < flock.count; member++) {
      const { x, y } = flock.place(member, tick / lapTicks);
      const look = flock.clip ? indexAt(flock.clip, tick / TICKS_A_SECOND) : member % looks.length;
      use(
        looks[look],
        new Matrix(
          1,
          0,
          0,
          1,
          x * across - flock.looks[look].width / 2,
          y * down - flock.looks[look].height / 2,
        ),
      );
    }
  }
  function stampUpTo(last: number): void {
    if (last < stamped || last - stamped > memory) {
      smear?.clear();
      stamped = flock.isFog ? -1 : last - memory;
    }
    for (; stamped < last; stamped++) {
      smear?.step();
      for (let part = 1; part <= flock.stampsATick; part++) {
        const tick = stamped + part / flock.stampsATick;
        forEachMember(tick, (look, pose) => smear?.stamp(look, pose, color));
      }
    }
  }
  return (seconds) => {
    const ticks = Math.round(seconds * TICKS_A_SECOND);
    // Fog never fades, so it starts afresh with each loop.
    const tick = flock.isFog ? ticks % (loopTicks + 1) : ticks;
    drawBackdrop();
    if (smear) stampUpTo(tick);
    smear?.draw();
    forEachMember(tick, (look, pose) =>
      painter.draw(look, pose, { alpha: color?.alphaMultiplier, smoothing: options?.smoothing }),
    );
  };
}

export const residual: Demo = {
  title: 'Residual',
  summary: 'A surface on which whatever you stamp fades away, or thickens into fog.',
  isMadeOfLight: true,
  presets: {
    Silk: { count: 255, blendMode: 'add', smoothing: true },
    Aurora: { count: 220, fadeTo: 0x7a3cff, blendMode: 'add', smoothing: true },
    Comets: { count: 50, fadeTo: 0x3c6bff, blendMode: 'add', smoothing: true },
    Embers: { count: 160, fadeTo: 0xff2a00, blendMode: 'screen', smoothing: true },
    Fog: { count: 60, fog: true, alpha: 0.9, blendMode: 'screen' },
    Mist: { count: 255, fog: true, alpha: 0.5, blendMode: 'add' },
  },
  slots: [{ label: 'Sprite', file: 'sprite.png', room: ROOM }],
  featured: ['count', 'fadeTo', 'blendMode', 'fog'],
  sliders: { maxMemory: [1, 512] },
  createScene(options, { size = STAGE, backdrop, clips: [own] }) {
    const [isFog, scale] = [options.fog === true, artScale(size)];
    const clip = own && fitted(own, scaledSize(ROOM, scale));
    const flock = clip ? lone(clip, isFog) : isFog ? mist(scale) : sparks(scale);
    const set = { size, backdrop, seconds: loopFor(clip, SECONDS) };
    return {
      ...set,
      poster: 4.6,
      inputs: [clip?.frames[0] ?? drawWisp('#ffd76a', 12)],
      after: (painter) => perform(painter, set, flock, options),
      before: (painter) => perform(painter, set, flock),
    };
  },
};
