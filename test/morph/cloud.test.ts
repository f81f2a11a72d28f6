// Facts about the look of the cloud, and about the parts of it that hosts use.
import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { surfaceOf } from '../../src/cpu/bitmap/bitmap-data.js';
import { drawMorphOn } from '../../src/effects/morph/cpu/draw.js';
import { restingOutline } from '../../src/effects/morph/model/outline.js';
import { BitmapData, Matrix, Morph } from '../../src/index.js';
import { expectSameBytes, largestDifference, paint, storedBytes } from '../support/pictures.js';
import { dotsOf, frameOf, mean, solid } from './support.js';

const YELLOW = [250, 205, 50, 255];
const BLUE = [50, 160, 235, 255];
const NOTHING = solid(0, 0);
const CENTRED = new Matrix(1, 0, 0, 1, 80, 80);
const SEEDS = [0, 1, 2, 3];

function frameIn(mode, morph, progress, width, height) {
  const target = new BitmapData(width, height, true, 0);
  drawMorphOn(surfaceOf(target, 'target'), morph, progress, new Matrix(), mode);
  const bytes = storedBytes(target);
  target.dispose();
  return bytes;
}

describe('stardust', () => {
  const squares = (from, to, given) => new Morph(solid(80, 80, from), solid(80, 80, to), given);

  it.each(SEEDS)('keeps moving, and keeps its colours pure, with seed %i', (seed) => {
    const morph = squares(YELLOW, BLUE, { seed, stagger: 0 });
    const changeAt = (progress) => {
      const [before, after] = [0, 0.01].map(
        (step) => frameOf(morph, progress + step, 240, 240, CENTRED).data,
      );
      return mean(Float32Array.from(before, (level, at) => Math.abs(level - after[at])));
    };
    const changes = [0.2, 0.4, 0.45, 0.5, 0.55, 0.6, 0.8].map(changeAt);
    expect(Math.min(...changes)).toBeGreaterThan(0.4 * Math.max(...changes));
    const saturations = dotsOf(morph, 0.5, 160)
      .filter(({ color }) => color[3] > 100)
      .map(({ color: [r, g, b] }) => 1 - Math.min(r, g, b) / Math.max(r, g, b));
    expect(mean(saturations)).toBeGreaterThan(0.55);
  });

  it('blooms and burns only where the ink is light', () => {
    const glowOf = (color) => {
      const [without, full] = [0, 1].map((glow) =>
        dotsOf(squares(color, color, { glow, glints: 0 }), 0.5, 160),
      );
      const whitest = Math.max(...full.map((dot) => dot.color[2]));
      return { growth: full.length / without.length, whitest };
    };
    const [light, dark] = [glowOf(YELLOW), glowOf([30, 30, 40, 255])];
    expect(light.growth).toBeGreaterThan(1.3);
    expect(light.whitest).toBeGreaterThan(200);
    expect(dark.growth).toBeLessThan(1.02);
    expect(dark.whitest).toBeLessThan(70);
  });

  it('gives a valid premultiplied picture, which suits any backdrop', () => {
    const dots = dotsOf(squares(YELLOW, BLUE, { glow: 1, heat: 0.5 }), 0.5, 160);
    expect(dots.filter(({ color }) => Math.max(...color) > color[3])).toEqual([]);
  });

  it('draws the same cloud when the target shows only a part of it', () => {
    const morph = squares(YELLOW, BLUE);
    const whole = frameOf(morph, 0.5, 240, 240, CENTRED).data;
    const part = frameOf(morph, 0.5, 41, 1, new Matrix(1, 0, 0, 1, -21, -40)).data;
    const start = 4 * (120 * 240 + 101);
    expect(largestDifference(part, whole.subarray(start, start + part.length))).toBeLessThan(3);
    expect(Math.max(...part)).toBeGreaterThan(100);
  });

  it('lights a seam where a flat shape comes loose', () => {
    const disc = paint(80, 80, (x, y) => (Math.hypot(x - 40, y - 40) < 40 ? BLUE : [0, 0, 0, 0]));
    const lit = dotsOf(new Morph(disc, disc), 0.1).filter(({ color }) => color[0] > 1.5 * BLUE[0]);
    expect(lit.length).toBeGreaterThan(100);
  });

  it('lets the pointer clear a hole in the cloud', () => {
    const morph = squares(YELLOW, YELLOW, { glow: 0, pointerRadius: 40 });
    const nearPointer = () =>
      dotsOf(morph, 0.5).filter(({ x, y }) => Math.hypot(x - 40, y - 40) < 9).length;
    const before = nearPointer();
    morph.pointer = { x: 40, y: 40 };
    expect(nearPointer()).toBeLessThan(before / 10);
  });
});

it('lifts dust as one cloud that spreads', () => {
  const morph = new Morph(solid(120, 60, BLUE), NOTHING, { preset: 'dust' });
  const dots = dotsOf(morph, 0.7, 200);
  expect(mean(dots.map(({ y }) => y))).toBeLessThan(10);
  // Nine tenths of the image lay within 108 columns.
  const xs = dots.map(({ x }) => x).sort((a, b) => a - b);
  const quantile = (share) => xs[Math.floor(share * xs.length)];
  expect(quantile(0.95) - quantile(0.05)).toBeGreaterThan(125);
});

it('makes the dust of thin strokes twice as heavy as the strokes', () => {
  const strokes = paint(200, 40, (x) => (x % 8 ? [0, 0, 0, 0] : BLUE));
  const morph = new Morph(strokes, NOTHING, { preset: 'dust' });
  const alphas = dotsOf(morph, 0.6, 250).map(({ color }) => color[3] / 255);
  expect(mean(alphas) * alphas.length).toBeGreaterThan(2 * 25 * 40);
});

it.each([
  ['dissolve', solid(80, 80, BLUE), NOTHING],
  ['assembly', NOTHING, solid(80, 80, BLUE)],
  ['morph', solid(80, 80, BLUE), solid(80, 80, BLUE)],
])('shows fire beside blue ink, and little grey, in a %s at half heat', (_, from, to) => {
  const morph = new Morph(from, to, { preset: 'embers', heat: 0.5, glow: 0 });
  const colors = [0.3, 0.5, 0.7]
    .flatMap((progress) => dotsOf(morph, progress, 160).map(({ color }) => color))
    .filter((color) => color[3] > 100);
  const shareOf = (test) => colors.filter(test).length / colors.length;
  expect(shareOf(([red, , blue]) => red > 2 * blue)).toBeGreaterThan(0.15);
  expect(shareOf(([red, , blue]) => blue > 2 * red)).toBeGreaterThan(0.15);
  expect(shareOf(([r, g, b]) => Math.min(r, g, b) > 0.7 * Math.max(r, g, b))).toBeLessThan(0.1);
});

it.each(SEEDS)('leaves no gap between embers and what they burn, with seed %i', (seed) => {
  const morph = new Morph(solid(120, 120, BLUE), NOTHING, { preset: 'embers', seed });
  const { data } = frameOf(morph, 0.3, 120, 120);
  for (let x = 10; x < 110; x++) {
    let y = 119;
    while (data[4 * (y * 120 + x)] === BLUE[0]) y--;
    const alphas = [0, 1, 2, 3, 4, 5, 6].map((above) => data[4 * ((y - above) * 120 + x) + 3]);
    expect(Math.min(...alphas)).toBeGreaterThan(200);
  }
});

it('leaves no gaps in the flames of a 16-pixel sprite', () => {
  const morph = new Morph(solid(16, 16, BLUE), NOTHING, { preset: 'embers', glow: 0 });
  const dots = dotsOf(morph, 0.3).filter(({ x, y }) => x >= 2 && x < 14 && y >= 4 && y < 16);
  expect(dots.filter(({ color }) => color[3] > 128)).toHaveLength(12 * 12);
});

describe('the outline of what is at rest', () => {
  function encloses(polygon, x, y) {
    let isInside = false;
    for (let at = 0; at < polygon.length; at += 2) {
      const [x0, y0, x1, y1] = [0, 1, 2, 3].map((i) => polygon[(at + i) % polygon.length]);
      if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) isInside = !isInside;
    }
    return isInside;
  }

  it.each([
    ['from', 0.2, {}],
    ['to', 0.8, { pairing: 'random' }],
    ['from', 0.3, { preset: 'dust' }],
    ['from', 0.25, { sweep: 'outward', ragged: 1 }],
  ])('stands in for the pixels of %s at %f, under the loose ones', (end, progress, given) => {
    const morph = new Morph(solid(90, 80, BLUE), solid(90, 80, BLUE), given);
    const polygon = restingOutline(morph, progress, end, 5);
    const [all, loose] = ['all', 'loose'].map((mode) => frameIn(mode, morph, progress, 90, 80));
    const errors = [];
    let enclosed = 0;
    for (let i = 0; i < 90 * 80; i++) {
      const isAtRest = encloses(polygon, (i % 90) + 0.5, Math.floor(i / 90) + 0.5);
      enclosed += isAtRest;
      errors.push(Math.abs((isAtRest ? 255 : loose[4 * i + 3]) - all[4 * i + 3]));
    }
    expect(enclosed).toBeGreaterThan(1000);
    expect(enclosed).toBeLessThan(6200);
    expect(mean(errors)).toBeLessThan(1.5);
  });

  it('is whole at one end and empty at the other, and absent with no cloud', () => {
    const morph = new Morph(solid(30, 20), solid(30, 20));
    const whole = restingOutline(morph, 0, 'from', 5);
    expect([encloses(whole, -4, -4), encloses(whole, 34, 24)]).toEqual([true, true]);
    expect(restingOutline(morph, 1, 'from')).toEqual([]);
    expect(frameIn('loose', morph, 0, 30, 20).some(Boolean)).toBe(false);
    const classic = new Morph(solid(30, 20), solid(30, 20), { preset: 'classic' });
    expect(restingOutline(classic, 0.1, 'from')).toBeNull();
  });
});

it.each(['stardust', 'classic'])("cross-fades the current leg's opaque images in %s", (preset) => {
  const [red, green, blue] = [0, 1, 2].map((c) => solid(3, 3, [0, 0, 0, 255].with(c, 200)));
  const morph = new Morph(red, [green, blue], { preset });
  expectSameBytes(frameIn('cross-fade', morph, 0.625, 3, 3), solid(3, 3, [0, 150, 50, 255]).data);
});

function runWithGc(program) {
  const flags = ['--expose-gc', '--input-type=module'];
  return JSON.parse(execFileSync(process.execPath, flags, { input: program }));
}

it('lets the morphs of a synchronous loop be collected', () => {
  const held = runWithGc(`
    import { BitmapData, drawMorph, Morph } from 'blitfx';
    const target = new BitmapData(8, 8);
    const image = { width: 300, height: 300, data: new Uint8ClampedArray(36e4).fill(255) };
    for (let seed = 0; seed < 10; seed++) {
      const morph = new Morph(image, image, { seed });
      for (const progress of [0.1, 0.2]) drawMorph(target, morph, progress);
    }
    gc();
    gc();
    console.log(process.memoryUsage().arrayBuffers);
  `);
  // Each morph has 3.5 MB of arrays.
  expect(held).toBeLessThan(10e6);
});

it('returns its kernel memory once it has been collected', () => {
  const program = `
    import { setTimeout } from 'node:timers/promises';
    import { BitmapData, drawMorph, Morph } from 'blitfx';
    import { bytesInUse } from './dist/cpu/wasm/heap.js';
    const target = new BitmapData(400, 300);
    (() => {
      const photo = { width: 1600, height: 1200, data: new Uint8ClampedArray(768e4).fill(255) };
      const morph = new Morph(photo, photo);
      for (const progress of [0.1, 0.2]) drawMorph(target, morph, progress);
    })();
    const held = bytesInUse();
    for (let round = 0; round < 50 && bytesInUse() > 2 ** 20; round++) {
      await setTimeout(5);
      gc();
    }
    console.log(JSON.stringify([held, bytesInUse(), target.width]));
  `;
  const [held, left] = runWithGc(program);
  expect(held).toBeGreaterThan(25 * 2 ** 20);
  expect(left).toBeLessThan(2 ** 20);
});
