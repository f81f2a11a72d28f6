// The baselines fly the same pixels over a cloud of the same reach, but along simpler paths of their
// own, so pictures are compared at the start, through the code that is timed.
import { drawMorph, Morph } from 'blitfx';
import {
  blob,
  frameCopy,
  HEIGHT,
  onArray,
  onBitmap,
  onSkia,
  opaque,
  translucent,
  WIDTH,
} from '../art.js';

const SIDE = 1000;
const FROM_AT = { x: (WIDTH - SIDE) / 2, y: (HEIGHT - SIDE) / 2 };
/** Early, halfway, and late. */
const MOMENTS = [0.2, 0.5, 0.8];

/** Runs `drawAt` at each moment in turn; a run is one frame. */
function inFlight(contender, drawAt) {
  let frame = 0;
  const flying = contender(() => drawAt(MOMENTS[frame++ % MOMENTS.length]));
  return { ...flying, prove: contender(() => drawAt(0)).run };
}

function ours(studio, morph) {
  const target = studio.screen();
  const { rect } = target;
  return inFlight(
    (run) => onBitmap(target, run),
    (progress) => {
      target.fillRect(rect, 0);
      drawMorph(target, morph, progress);
    },
  );
}

/**
 * One object a pixel, each linked to the next, as the article has them. They have no second place
 * or colour to reach, which flatters them a little: following the links is most of their cost.
 */
function linkedParticles({ width, data }, reach) {
  const colors = new Int32Array(data.buffer);
  let first = null;
  for (let i = colors.length - 1; i >= 0; i--) {
    const angle = i * 2.399963;
    const distance = reach * ((i * 0.754877) % 1);
    first = {
      x: FROM_AT.x + (i % width),
      y: FROM_AT.y + Math.floor(i / width),
      burstX: Math.cos(angle) * distance,
      burstY: Math.sin(angle) * distance,
      color: colors[i],
      style: `rgb(${data[i * 4]},${data[i * 4 + 1]},${data[i * 4 + 2]})`,
      next: first,
    };
  }
  return first;
}

function article(first) {
  const words = new Int32Array(WIDTH * HEIGHT);
  return inFlight(
    (run) => onArray(words, run),
    (progress) => {
      const out = 4 * progress * (1 - progress);
      words.fill(0xff000000);
      for (let particle = first; particle; particle = particle.next) {
        const x = (particle.x + particle.burstX * out) | 0;
        const y = (particle.y + particle.burstY * out) | 0;
        if (x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT) words[y * WIDTH + x] = particle.color;
      }
    },
  );
}

function skia(context, first) {
  return inFlight(
    (run) => onSkia(context, run),
    (progress) => {
      const out = 4 * progress * (1 - progress);
      context.fillStyle = '#000';
      context.fillRect(0, 0, WIDTH, HEIGHT);
      for (let particle = first; particle; particle = particle.next) {
        context.fillStyle = particle.style;
        context.fillRect(
          (particle.x + particle.burstX * out) | 0,
          (particle.y + particle.burstY * out) | 0,
          1,
          1,
        );
      }
    },
  );
}

const pair = () => [opaque(SIDE, SIDE), opaque(SIDE, SIDE, 2)];
const againstCopy = (name, images, options) => ({
  name,
  targets: {},
  create: (studio) => ({
    blitfx: ours(
      studio,
      new Morph(...images(), { preset: 'classic', fromAt: FROM_AT, ...options }),
    ),
    copy: frameCopy(),
  }),
});

const nothing = () => ({ width: 0, height: 0, data: new Uint8ClampedArray() });
const cloud = (preset, makeTo, release) => ({
  ...againstCopy(`Morph, \`${preset}\`, 250,000 particles`, () => [opaque(500, 500), makeTo()], {
    preset,
    fromAt: { x: 710, y: 290 },
  }),
  targets: { release },
});

const building = (name, makeImages) => ({
  name,
  targets: { sort: { cost: 1 }, release: { cost: 1 } },
  create() {
    const images = makeImages();
    const doubles = new Float64Array(SIDE * SIDE).map(Math.random);
    const sorted = new Float64Array(doubles.length);
    const sort = () => {
      sorted.set(doubles);
      sorted.sort();
    };
    return { blitfx: { run: () => new Morph(...images) }, sort: { run: sort } };
  },
});

/** Each build has a new seed, as when a game kills many different things. */
const buildingSprites = {
  name: 'Building 100 dissolves of a 16-pixel sprite',
  targets: { release: { cost: 1 } },
  create() {
    const sprite = blob(16, 16);
    const run = () => {
      for (let seed = 0; seed < 100; seed++) new Morph(sprite, nothing(), { preset: 'dust', seed });
    };
    return { blitfx: { run } };
  },
};

export const MORPH_ROWS = [
  {
    name: 'Morph, a million particles, with the clear',
    targets: { Skia: { faster: 120 }, release: { cost: 1 } },
    tolerance: 0,
    create(studio) {
      const [from, to] = pair();
      const morph = new Morph(from, to, { preset: 'classic', fromAt: FROM_AT });
      const particles = linkedParticles(from, morph.options.scatter);
      return {
        blitfx: ours(studio, morph),
        Skia: skia(studio.context(), particles),
        article: article(particles),
        copy: frameCopy(),
      };
    },
  },
  againstCopy('Morph, a million translucent particles', () => [
    translucent(SIDE, SIDE),
    translucent(SIDE, SIDE, 3),
  ]),
  againstCopy('Morph, a million particles into a soft oval of 280,000', () => [
    opaque(SIDE, SIDE),
    blob(600, 600),
  ]),
  againstCopy('Morph, 250,000 blocks of 2×2', pair, { particleSize: 2 }),
  cloud('stardust', () => opaque(500, 500, 2), { cost: 1.5 }),
  cloud('dust', nothing, {}),
  cloud('embers', nothing, {}),
  building('Building a morph of a million particles', pair),
  // Images of one outline share their order, and these cannot.
  building('Building a morph of a million particles, into an oval', () => [
    opaque(SIDE, SIDE),
    blob(1100, 1100),
  ]),
  buildingSprites,
];
