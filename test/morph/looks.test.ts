import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BitmapData, drawMorph, Matrix, Morph, morphBounds } from '../../src/index.js';
import { expectGolden } from '../support/golden.js';
import { expectSameBytes, flag, largestDifference, paint } from '../support/pictures.js';
import { dotsOf, frameOf, image, mean, options, PRESETS, solid } from './support.js';

const NOTHING = solid(0, 0);
const BLUE = [30, 110, 230, 255];
const disc = (side, color = BLUE) =>
  paint(side, side, (x, y) =>
    Math.hypot(x - side / 2, y - side / 2) < side / 2 ? color : [0, 0, 0, 0],
  );
const inkOf = (dots) => dots.reduce((sum, { color }) => sum + color[3] / 255, 0);

it('holds all that it draws within morphBounds, in every look', () => {
  const check = (from, to, given, traits) => {
    const morph = new Morph(from, to, {
      ...given,
      ...traits,
      particleSize: Math.min(given.particleSize ?? 1, 7),
    });
    fc.pre(morph.count > 0);
    const { x, y, width, height } = morphBounds(morph);
    const target = new BitmapData(width + 8, height + 8, true, 0);
    for (let step = 0; step <= 30; step++) {
      drawMorph(target, morph, step / 30, new Matrix(1, 0, 0, 1, 4 - x, 4 - y));
    }
    const touched = target.getColorBoundsRect(0xff000000, 0, false);
    target.dispose();
    const margins = [touched.x, touched.y, width + 8 - touched.right, height + 8 - touched.bottom];
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(4);
  };
  const end = fc.constantFrom(0, 1);
  const traits = fc.record({ variation: end, streaks: end, glints: end, glow: end });
  fc.assert(fc.property(image, image, options, traits, check), { numRuns: 80 });
});

describe.each(PRESETS)('%s', (preset) => {
  it('seeks to what playing shows, and gives each step of a chain its own cloud', () => {
    const make = () => new Morph(disc(30), [disc(30), disc(30)], { preset });
    const played = make();
    for (const progress of [0.1, 0.9, 0.6]) frameOf(played, progress, 50, 50);
    const first = frameOf(played, 0.25, 50, 50).data;
    expectSameBytes(first, frameOf(make(), 0.25, 50, 50).data);
    expect(largestDifference(first, frameOf(played, 0.75, 50, 50).data)).toBeGreaterThan(100);
  });
});

describe('stardust', () => {
  const cloudOf = (side, given, color = BLUE) =>
    dotsOf(new Morph(disc(side, color), disc(side, color), given), 0.5, 2 * side);

  it('is stronger than classic, and as strong with twice the pixels', () => {
    const ink = inkOf(cloudOf(130));
    expect(ink / inkOf(cloudOf(130, { preset: 'classic' }))).toBeGreaterThan(1.2);
    expect(inkOf(cloudOf(260)) / 4 / ink).toBeGreaterThan(0.95);
  });

  it.each([16, 64, 1024])(
    'neither loses nor swells blocks of %i with clear centres',
    (particleSize) => {
      const frame = paint(64, 64, (x, y) =>
        x % 16 < 4 || y % 16 < 4 ? (x < 30 ? BLUE : [0, 0, 0, 0]) : [0, 0, 0, 0],
      );
      const morph = new Morph(frame, frame, { particleSize, shrink: 0, scatter: 20 });
      const ratio = inkOf(dotsOf(morph, 0.5, 200)) / inkOf(dotsOf(morph, 0, 200));
      expect(ratio).toBeGreaterThan(0.4);
      expect(ratio).toBeLessThan(2);
    },
  );

  it('stays within its bounds when squashed', () => {
    const morph = new Morph(disc(80), disc(80), { scatter: 10 });
    const { y, bottom } = morphBounds(morph);
    const target = new BitmapData(200, 80, true, 0);
    drawMorph(target, morph, 0.5, new Matrix(2, 0, 0, 0.25, 20, 30));
    const touched = target.getColorBoundsRect(0xff000000, 0, false);
    expect(touched.y).toBeGreaterThanOrEqual(Math.floor(30 + y / 4));
    expect(touched.bottom).toBeLessThanOrEqual(Math.ceil(30 + bottom / 4));
  });

  it('keeps a black logo black, so that it reads on white', () => {
    const levels = cloudOf(60, { glow: 1, glints: 1 }, [0, 0, 0, 255]).map(({ color }) => color[2]);
    expect(new Set(levels)).toEqual(new Set([0]));
  });

  it.each(['turbulence', 'roundness', 'variation', 'streaks', 'glints', 'glow', 'heat'])(
    'shows %s',
    (trait) => {
      const [without, full] = [0, 1].map(
        (level) => frameOf(new Morph(disc(60), disc(60), { [trait]: level }), 0.3, 80, 80).data,
      );
      expect(largestDifference(without, full)).toBeGreaterThan(40);
    },
  );
});

describe('dust', () => {
  const morph = new Morph(solid(120, 60), NOTHING, { preset: 'dust' });

  it('leaves the far side whole while the near side goes', () => {
    const { data } = frameOf(morph, 0.2, 120, 60);
    const gapsIn = (x) =>
      Array.from({ length: 60 }, (_, y) => data[(y * 120 + x) * 4 + 3]).filter(
        (alpha) => alpha < 255,
      ).length;
    expect(gapsIn(8)).toBeGreaterThan(15);
    expect(gapsIn(112)).toBe(0);
  });

  it('keeps its mass, then goes out grain by grain until the last twentieth', () => {
    const inks = [0.7, 0.8, 0.9, 0.95].map((progress) => inkOf(dotsOf(morph, progress, 200)));
    expect(inks[0]).toBeGreaterThan(0.9 * 120 * 60);
    expect(inks).toEqual(inks.toSorted((a, b) => b - a));
    expect(inks[3]).toBeGreaterThan(10);
    expect(Math.max(...dotsOf(morph, 0.9, 200).map(({ color }) => color[3]))).toBeGreaterThan(200);
  });
});

it('burns embers from the top, and lets them rise', () => {
  const dots = dotsOf(new Morph(solid(60, 60, BLUE), NOTHING, { preset: 'embers' }), 0.3, 150);
  const heightOf = (test) => mean(dots.filter(({ color }) => test(color)).map(({ y }) => y));
  expect(heightOf(([red, , blue]) => red > 2 * blue + 40)).toBeLessThan(10);
  expect(heightOf((color) => `${color}` === `${BLUE}`)).toBeGreaterThan(35);
});

it.each([
  ['stardust', disc(56, [255, 120, 190, 255])],
  ['dust', NOTHING],
  ['embers', NOTHING],
])('matches its golden strip: %s', async (preset, to) => {
  const morph = new Morph(flag(64, 52), to, { preset });
  const strip = new BitmapData(560, 130, false, 0x14161f);
  for (const [i, progress] of [0.15, 0.3, 0.5, 0.75].entries()) {
    drawMorph(strip, morph, progress, new Matrix(1, 0, 0, 1, 140 * i + 35, 45));
  }
  await expectGolden(`morph-${preset}`, strip.toPixels());
});
