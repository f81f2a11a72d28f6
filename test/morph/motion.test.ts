import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EASINGS, ease } from '../../src/core/math/easing.js';
import { BitmapData, drawMorph, Matrix, Morph, morphBounds } from '../../src/index.js';
import { expectGolden } from '../support/golden.js';
import { expectSameBytes, flag, paint, speckle } from '../support/pictures.js';
import { dotsOf, frameOf, image, mean, options, STRAIGHT, solid } from './support.js';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const CLASSIC = { preset: 'classic' };
const DOT = solid(1, 1);
const steps = (count) => Array.from({ length: count + 1 }, (_, i) => i / count);
const placesOf = (dots) => dots.map(({ x, y }) => [x, y]);

/** Where a morph's only particle is, to an eighth of a pixel. */
function follow(morph, progress) {
  const { x, y, width, height } = morphBounds(morph);
  const view = new Matrix(8, 0, 0, 8, -8 * x, -8 * y);
  const at = frameOf(morph, progress, width * 8, height * 8, view).data.indexOf(255) >> 2;
  return { x: x + (at % (width * 8)) / 8, y: y + Math.floor(at / (width * 8)) / 8 };
}

it('bursts, slows to a standstill, then gathers, with no jump in speed', () => {
  const morph = new Morph(DOT, DOT, {
    ...CLASSIC,
    scatter: 60,
    stagger: 0,
    shrink: 0,
    toAt: { x: 20, y: 0 },
  });
  const path = steps(50).map((progress) => follow(morph, progress));
  const speeds = path.slice(1).map(({ x, y }, i) => Math.hypot(x - path[i].x, y - path[i].y));
  const fastest = Math.max(...speeds);
  expect(Math.max(...speeds.slice(0, 12))).toBeGreaterThan(fastest / 3);
  expect(Math.max(...speeds.slice(30, 45))).toBeGreaterThan(fastest / 3);
  expect(Math.max(speeds[23], speeds[24], speeds[49])).toBeLessThan(fastest / 10);
  for (const [i, speed] of speeds.entries())
    expect(Math.abs(speed - (speeds[i - 1] ?? 0))).toBeLessThan(fastest / 2);
});

it('goes straight and together with no scatter and no stagger', () => {
  const picture = speckle(16, 12, 3);
  const morph = new Morph(picture, picture, { ...STRAIGHT, toAt: { x: 61, y: 0 } });
  const start = dotsOf(morph, 0);
  const offsets = steps(10).map((progress) => {
    const dots = dotsOf(morph, progress);
    const offset = dots[0].x - start[0].x;
    expect(dots.map((dot) => ({ ...dot, x: dot.x - offset }))).toEqual(start);
    return offset;
  });
  expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
  expect([offsets[5], offsets[10]]).toEqual([30, 61]);
});

it.each(['burst', 'swirl', 'wind'])('flies out about as far as scatter, in a %s', (shape) => {
  const morph = new Morph(solid(20, 20), solid(20, 20), {
    ...CLASSIC,
    shape,
    scatter: 60,
    stagger: 0,
  });
  const dots = steps(12).flatMap((progress) => dotsOf(morph, progress));
  const outside = (value) => Math.max(0, -value, value - 19);
  const furthest = Math.max(...dots.map(({ x, y }) => Math.hypot(outside(x), outside(y))));
  expect(furthest).toBeGreaterThan(30);
  expect(furthest).toBeLessThan(61);
});

it('blows the way of the wind', () => {
  for (const [windAngle, axis, sign] of [
    [0, 'x', 1],
    [180, 'x', -1],
    [90, 'y', 1],
  ]) {
    const morph = new Morph(solid(21, 21), solid(21, 21), {
      shape: 'wind',
      windAngle,
      scatter: 60,
    });
    expect(sign * (mean(dotsOf(morph, 0.5).map((dot) => dot[axis])) - 10)).toBeGreaterThan(20);
  }
});

it('swirls clockwise', () => {
  const redTop = paint(41, 41, (x, y) => (y < 8 && Math.abs(x - 20) < 6 ? RED : BLUE));
  const reds = dotsOf(new Morph(redTop, redTop, { shape: 'swirl' }), 0.5).filter(
    ({ color }) => color[0] > color[2],
  );
  expect(mean(reds.map(({ x }) => x))).toBeGreaterThan(32);
});

it.each([
  ['right', [2, 30], [57, 30]],
  ['left', [57, 30], [2, 30]],
  ['down', [30, 2], [30, 57]],
  ['up', [30, 57], [30, 2]],
  ['outward', [30, 30], [2, 2]],
  ['inward', [2, 2], [30, 30]],
])('sweeps %s', (sweep, early, late) => {
  const morph = new Morph(solid(60, 60, RED), solid(60, 60, BLUE), { sweep, scatter: 0 });
  const { data } = frameOf(morph, 0.5, 60, 60);
  const blueAt = ([x, y]) => data[(y * 60 + x) * 4 + 2];
  expect(blueAt(early)).toBeGreaterThan(220);
  expect(blueAt(late)).toBeLessThan(35);
});

it('gathers by the chosen easing', () => {
  for (const [easing, curve] of Object.entries(EASINGS)) {
    const morph = new Morph(DOT, DOT, { ...STRAIGHT, easing, toAt: { x: 80, y: 0 } });
    for (const progress of [0.25, 0.8]) {
      expect(Math.abs(follow(morph, progress).x - 80 * ease(curve, progress))).toBeLessThan(0.1);
    }
  }
  const quarters = Object.values(EASINGS).map((curve) => Number(ease(curve, 0.75).toFixed(3)));
  expect(quarters).toEqual([0.896, 0.75, 0.633, 0.984, 1.116]);
});

it('blends colour early, gradually or late', () => {
  const colorAt = (colorBlend) =>
    dotsOf(new Morph(solid(1, 1, RED), solid(1, 1, BLUE), { ...STRAIGHT, colorBlend }), 0.5)[0]
      .color;
  expect(colorAt('early')).toEqual(BLUE);
  expect(colorAt('gradual')).toEqual([128, 0, 128, 255]);
  expect(colorAt('late')[0]).toBeGreaterThan(250);
});

it('shrinks and fades in the cloud only as asked', () => {
  const ink = (given) => {
    const morph = new Morph(solid(24, 24), solid(24, 24), {
      ...CLASSIC,
      particleSize: 6,
      scatter: 160,
      ...given,
    });
    return dotsOf(morph, 0.5, 200).reduce((sum, { color }) => sum + color[3] / 255, 0) / 24 ** 2;
  };
  expect(ink({ shrink: 0 })).toBeGreaterThan(0.85);
  expect(ink({ shrink: 1 })).toBeLessThan(0.5);
  expect(ink({ shrink: 0, fade: 1 })).toBeLessThan(0.7);
});

it('leaves no square outline around a photograph', () => {
  for (const seed of [0, 1, 2, 3]) {
    const dots = dotsOf(new Morph(solid(61, 61), solid(61, 61), { ...CLASSIC, seed }), 0.5);
    const radii = dots.map(({ x, y }) => [
      Math.hypot(x - 30, y - 30),
      Math.abs(Math.abs(x - 30) / Math.abs(y - 30) - 1) < 0.5,
    ]);
    const edge = (isDiagonal) => {
      const sorted = radii
        .filter(([, diagonal]) => diagonal === isDiagonal)
        .map(([radius]) => radius)
        .sort((a, b) => a - b);
      return sorted[Math.floor(sorted.length * 0.95)];
    };
    // The square itself gives 1.17.
    expect(edge(true) / edge(false)).toBeLessThan(1.1);
  }
});

it('draws the same frame for a seed, whatever came before, and another for another seed', () => {
  const make = (seed) => new Morph(flag(30, 30), speckle(20, 20), { seed });
  const played = make(5);
  for (const progress of [0.9, 0.1, 1]) frameOf(played, progress, 40, 40);
  expectSameBytes(frameOf(played, 0.4, 40, 40).data, frameOf(make(5), 0.4, 40, 40).data);
  expect(frameOf(make(6), 0.4, 40, 40).data).not.toEqual(frameOf(played, 0.4, 40, 40).data);
});

it('has bounds that hold every particle, with little to spare', () => {
  const check = (from, to, given) => {
    const morph = new Morph(from, to, { ...given, ...CLASSIC, particleSize: 1, fade: 0 });
    fc.pre(given.shape !== 'flow');
    const { x, y, width, height } = morphBounds(morph);
    const view = new Matrix(1, 0, 0, 1, 4 - x, 4 - y);
    const target = new BitmapData(width + 8, height + 8, true, 0);
    for (const progress of steps(60)) drawMorph(target, morph, progress, view);
    const touched = target.getColorBoundsRect(0xff000000, 0, false);
    target.dispose();
    const margins = [touched.x, touched.y, width + 8 - touched.right, height + 8 - touched.bottom];
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(4);
    expect(Math.max(...margins)).toBeLessThanOrEqual(7);
  };
  const opaque = image.map(({ width, height }) => solid(width, height));
  fc.assert(fc.property(opaque, opaque, options, check), { numRuns: 60 });
});

describe('pointer', () => {
  const make = () => new Morph(solid(61, 61), DOT, { pointerRadius: 20 });
  const distances = (dots) => dots.map(({ x, y }) => Math.hypot(x - 30, y - 30));
  const far = (dots) => placesOf(dots.filter(({ x, y }) => Math.hypot(x - 30, y - 30) > 21));

  it('clears a hole, leaves what is out of reach, and lets go', () => {
    const morph = make();
    const rest = dotsOf(morph, 0);
    morph.pointer = { x: 30, y: 30 };
    const pushed = dotsOf(morph, 0);
    expect(Math.min(...distances(pushed))).toBeGreaterThan(6);
    expect(far(pushed)).toEqual(far(rest));
    morph.pointer = { x: 30, y: 30, strength: 0 };
    expect(dotsOf(morph, 0)).toEqual(rest);
    morph.pointer = null;
    expect(dotsOf(morph, 0)).toEqual(rest);
  });

  it('belongs to one morph alone', () => {
    const [first, second] = [make(), make()];
    first.pointer = { x: 30, y: 30 };
    dotsOf(first, 0);
    expect(dotsOf(second, 0)).toHaveLength(61 * 61);
  });
});

it('keeps soft edges free of dark fringes in flight', () => {
  const mist = (size) => paint(size, size, (x) => [255, 255, 255, x * 8]);
  const target = new BitmapData(80, 80, false, 0xffffff);
  drawMorph(
    target,
    new Morph(mist(30), mist(18), { fade: 0.5 }),
    0.4,
    new Matrix(1, 0, 0, 1, 25, 25),
  );
  expect(Math.min(...target.toPixels().data)).toBe(255);
});

it.each([
  ['burst', {}],
  ['swirl', { shape: 'swirl', particleSize: 2 }],
  ['wind', { shape: 'wind', sweep: 'left' }],
])('matches its golden strip: %s', async (name, given) => {
  const morph = new Morph(
    flag(64, 52),
    paint(48, 48, (x, y) => [x * 5, 220, y * 5, 255 * (24 - Math.hypot(x - 23.5, y - 23.5))]),
    { ...CLASSIC, ...given },
  );
  const strip = new BitmapData(560, 130, false, 0x14161f);
  for (const [i, progress] of [0.15, 0.3, 0.5, 0.75].entries()) {
    drawMorph(strip, morph, progress, new Matrix(1, 0, 0, 1, 140 * i + 35, 40));
  }
  await expectGolden(`morph-${name}`, strip.toPixels());
});
