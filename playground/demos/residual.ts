import {
  ColorTransform,
  type Matrix,
  optionSpecs,
  type Pixels,
  type PointLike,
  type ResidualOptions,
} from 'blitfx';
import { nightLake, nightSky } from '../art/backdrops.js';
import { drawPuff, drawWisp } from '../art/emblems.js';
import { chance, once, TURN } from '../art/paint.js';
import type { Painter } from '../painters/painter.js';
import { centredAt, type Demo, type Draw, STAGE } from './demo.js';

const SECONDS = 8;
const TICKS_A_SECOND = 60;
const LOOP_TICKS = SECONDS * TICKS_A_SECOND;
const FAINT = new ColorTransform(1, 1, 1, 0.05);

const wisps = once(() => ['#ffd76a', '#5ce8ff', '#ff8ad8'].map((color) => drawWisp(color, 11)));
const puff = once(drawPuff);

/** Things that move and leave a mark. */
interface Flock {
  backdrop: Pixels;
  looks: readonly Pixels[];
  count: number;
  /** Several stamps a tick join a quick spark's dots into a line. */
  stampsATick: number;
  isFog?: boolean;
  /** `turn` is the share of the loop. */
  place(member: number, turn: number): PointLike;
}

/** Sparks that chase each other round a knot. */
function sparks(): Flock {
  const count = 9;
  return {
    backdrop: nightSky(),
    looks: wisps(),
    count,
    stampsATick: 3,
    place(member, turn) {
      const angle = TURN * (turn + member / count);
      const curl = TURN * (-4 * turn + member / count);
      return {
        x: 480 + 290 * Math.cos(angle) + 140 * Math.cos(curl),
        y: 270 + 130 * Math.sin(angle) + 110 * Math.sin(curl),
      };
    },
  };
}

/** Faint puffs that wander over the water. */
function mist(): Flock {
  return {
    backdrop: nightLake(),
    looks: [puff()],
    count: 7,
    stampsATick: 1,
    isFog: true,
    place: (member, turn) => ({
      x: 480 + 520 * Math.sin(TURN * (turn * (member % 2 ? 0.5 : -0.7) + chance(member, 4))),
      y: 290 + member * 30 + 26 * Math.sin(TURN * (2 * turn + chance(member))),
    }),
  };
}

function lone(picture: Pixels, isFog: boolean): Flock {
  return {
    backdrop: nightSky(),
    looks: [picture],
    count: 1,
    stampsATick: 1,
    isFog,
    place: (_, turn) => ({
      x: 480 + 380 * Math.sin(2 * TURN * turn),
      y: 270 + 180 * Math.sin(3 * TURN * turn),
    }),
  };
}

function perform<Image>(painter: Painter<Image>, flock: Flock, options?: ResidualOptions): Draw {
  const backdrop = painter.upload(flock.backdrop);
  const looks = flock.looks.map((look) => painter.upload(look));
  const sheet = options && painter.residual(options);
  const { count = optionSpecs.residual.count.default as number } = options ?? {};
  const memory = flock.isFog ? LOOP_TICKS : count + 1;
  const color = flock.isFog ? FAINT : undefined;
  let stamped = Number.NEGATIVE_INFINITY;

  function forEachMember(tick: number, use: (look: Image, pose: Matrix) => void): void {
    for (let member = 0; member < flock.count; member++) {
      const { x, y } = flock.place(member, tick / LOOP_TICKS);
      const look = member % looks.length;
      use(looks[look], centredAt(flock.looks[look], x, y));
    }
  }
  function stampUpTo(last: number): void {
    if (last < stamped || last - stamped > memory) {
      sheet?.clear();
      stamped = flock.isFog ? -1 : last - memory;
    }
    for (; stamped < last; stamped++) {
      sheet?.step();
      for (let part = 1; part <= flock.stampsATick; part++) {
        const tick = stamped + part / flock.stampsATick;
        forEachMember(tick, (look, pose) => sheet?.stamp(look, pose, color));
      }
    }
  }
  return (seconds) => {
    const ticks = Math.round(seconds * TICKS_A_SECOND);
    // Fog never fades, so it starts afresh with each loop.
    const tick = flock.isFog ? ticks % (LOOP_TICKS + 1) : ticks;
    painter.draw(backdrop);
    if (sheet) stampUpTo(tick);
    sheet?.draw();
    forEachMember(tick, (look, pose) =>
      painter.draw(look, pose, { alpha: color?.alphaMultiplier }),
    );
  };
}

export const residual: Demo = {
  title: 'Residual',
  summary: 'A surface on which whatever you stamp fades away, or thickens into fog.',
  seconds: SECONDS,
  poster: 4.6,
  presets: {
    Ribbons: { count: 110, fadeTo: 0x7a1cff, blendMode: 'add' },
    Comets: { count: 30, fadeTo: 0xff2050, blendMode: 'add' },
    Embers: { count: 170, alpha: 0.9, fadeTo: 0xff3000, blendMode: 'screen' },
    'Long exposure': { count: 255 },
    Fog: { count: 120, fog: true, alpha: 0.8, blendMode: 'screen' },
  },
  slots: [
    {
      label: 'Sprite',
      file: 'sprite.png',
      room: { width: 150, height: 150 },
      builtIn: () => wisps()[0],
    },
  ],
  sliders: { maxMemory: [1, 512] },
  createScene(options, [picture]) {
    const isFog = options.fog === true;
    const flock = picture ? lone(picture, isFog) : isFog ? mist() : sparks();
    return {
      size: STAGE,
      after: (painter) => perform(painter, flock, options),
      before: (painter) => perform(painter, flock),
    };
  },
};
