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
import type { Painter } from '../painters/painter.js';
import { type Demo, type Draw, STAGE } from './demo.js';

const SECONDS = 8;
const TICKS_A_SECOND = 60;
const LOOP_TICKS = SECONDS * TICKS_A_SECOND;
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
  backdrop: Pixels;
  looks: readonly Pixels[];
  count: number;
  /** Several stamps a tick join a quick spark's dots into a line. */
  stampsATick: number;
  isFog?: boolean;
  /** `turn` is the share of the loop. */
  place(member: number, turn: number): PointLike;
}

/** Three bands of sparks that chase each other round a knot, twisting as they go. */
function sparks(): Flock {
  return {
    backdrop: nightSky(),
    looks: wisps(),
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
  const smear = options && painter.residual(options);
  const { count = optionSpecs.residual.count.default as number } = options ?? {};
  const memory = flock.isFog ? LOOP_TICKS : count + 1;
  const color = flock.isFog ? FAINT : undefined;
  let stamped = Number.NEGATIVE_INFINITY;

  function forEachMember(tick: number, use: (look: Image, pose: Matrix) => void): void {
    for (let member = 0; member < flock.count; member++) {
      const { x, y } = flock.place(member, tick / LOOP_TICKS);
      const look = member % looks.length;
      use(
        looks[look],
        new Matrix(1, 0, 0, 1, x - flock.looks[look].width / 2, y - flock.looks[look].height / 2),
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
    const tick = flock.isFog ? ticks % (LOOP_TICKS + 1) : ticks;
    painter.draw(backdrop);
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
  seconds: SECONDS,
  poster: 4.6,
  presets: {
    Silk: { count: 255, blendMode: 'add', smoothing: true },
    Aurora: { count: 220, fadeTo: 0x7a3cff, blendMode: 'add', smoothing: true },
    Comets: { count: 50, fadeTo: 0x3c6bff, blendMode: 'add', smoothing: true },
    Embers: { count: 160, fadeTo: 0xff2a00, blendMode: 'screen', smoothing: true },
    Fog: { count: 60, fog: true, alpha: 0.9, blendMode: 'screen' },
    Mist: { count: 255, fog: true, alpha: 0.5, blendMode: 'add' },
  },
  slots: [
    {
      label: 'Sprite',
      file: 'sprite.png',
      room: { width: 150, height: 150 },
      builtIn: () => drawWisp('#ffd76a', 12),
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
